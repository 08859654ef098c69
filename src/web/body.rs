//! Request bodies, bounded in size and in time.

use axum::body::{Body, Bytes, HttpBody};
use axum::extract::FromRequestParts;
use axum::http::header::CONTENT_TYPE;
use axum::http::request::Parts;
use http_body_util::{BodyExt, LengthLimitError, Limited};
use serde::de::DeserializeOwned;
use tokio::time::timeout;

use super::problem::Problem;

pub const MAX_BODY: usize = 256 * 1024;

/// The body as it came, whatever its content type. `Site` reads it before any handler runs, so
/// that no refusal leaves half a request on a connection that the client means to use again.
#[derive(Clone, Default)]
pub struct Raw(pub Bytes);

impl Raw {
    pub async fn read(body: Body) -> Result<Self, Problem> {
        if body.size_hint().lower() > MAX_BODY as u64 {
            return Err(Problem::TooLarge);
        }
        match timeout(super::PATIENCE, Limited::new(body, MAX_BODY).collect()).await {
            Ok(Ok(collected)) => Ok(Self(collected.to_bytes())),
            Ok(Err(error)) if error.is::<LengthLimitError>() => Err(Problem::TooLarge),
            Ok(Err(_)) => Err(Problem::Malformed),
            Err(_) => Err(Problem::TooSlow),
        }
    }
}

impl<S: Sync> FromRequestParts<S> for Raw {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        Ok(parts.extensions.remove().unwrap_or_default())
    }
}

/// A submitted form. Its fields are all text, so that a bad value can be shown back with a reason.
pub struct Form<T>(pub T);

impl<S: Sync, T: DeserializeOwned> FromRequestParts<S> for Form<T> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
        // Any bytes parse as a form, so JSON or multipart would pass for one left blank.
        let content_type =
            parts.headers.get(CONTENT_TYPE).map(|value| value.as_bytes().to_ascii_lowercase());
        if content_type.is_some_and(|name| !name.starts_with(b"application/x-www-form-urlencoded"))
        {
            return Err(Problem::NotAForm);
        }
        let Raw(bytes) = Raw::from_request_parts(parts, state).await?;
        serde_urlencoded::from_bytes(&bytes).map(Self).map_err(|_| Problem::Malformed)
    }
}
