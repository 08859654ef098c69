//! Bounds the memory held by responses that their clients have not read.

use axum::body::{Body, Bytes};
use axum::response::{IntoResponse, Response};
use http_body_util::BodyExt;
use tokio::sync::{Semaphore, SemaphorePermit};

use crate::web::http::WebError;

/// Every board is smaller than this once compressed, so a browser at play is never refused.
const LARGE_RESPONSE: usize = 16 * 1024;

/// A permit for each byte of the large responses.
static BUDGET: Semaphore = Semaphore::const_new(4 * 1024 * 1024);

pub async fn limit(response: Response) -> Response {
    let (head, body) = response.into_parts();
    // This runs the compressor to its end, which frees the page and the compressor's own memory.
    let Ok(mut bytes) = body.collect().await.map(|body| body.to_bytes()) else {
        return WebError::Internal.into_response();
    };
    if bytes.len() > LARGE_RESPONSE {
        let Ok(permit) = BUDGET.try_acquire_many(bytes.len() as u32) else {
            tracing::warn!("too many large responses are unread");
            return WebError::Busy.into_response();
        };
        // The copy is no larger than its content, which a page's growing buffer may be.
        bytes = Bytes::from_owner(Counted { bytes: bytes.to_vec(), _permit: permit });
    }
    Response::from_parts(head, Body::from(bytes))
}

/// Bytes that give their permits back when the last of them has been sent.
struct Counted {
    bytes: Vec<u8>,
    _permit: SemaphorePermit<'static>,
}

impl AsRef<[u8]> for Counted {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}
