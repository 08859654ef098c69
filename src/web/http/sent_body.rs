//! A request's body, for an extractor that must look at it and leave it for the handler.

use axum::body::Bytes;

/// `layers::limits` puts it among the request's extensions.
#[derive(Clone)]
pub struct SentBody(pub Bytes);
