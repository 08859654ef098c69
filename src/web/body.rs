//! Request bodies, bounded in size and in time.

use axum::body::{Bytes, HttpBody};
use axum::extract::{FromRequest, Request};
use http_body_util::{BodyExt, LengthLimitError, Limited};
use serde::de::DeserializeOwned;
use tokio::time::timeout;

use super::problem::Problem;
use super::server::PATIENCE;

pub const MAX_BODY: usize = 256 * 1024;

/// The body as it came, whatever its content type.
pub struct Raw(pub Bytes);

impl<S: Sync> FromRequest<S> for Raw {
    type Rejection = Problem;

    async fn from_request(request: Request, _: &S) -> Result<Self, Problem> {
        let body = request.into_body();
        if body.size_hint().lower() > MAX_BODY as u64 {
            return Err(Problem::TooLarge);
        }
        match timeout(PATIENCE, Limited::new(body, MAX_BODY).collect()).await {
            Ok(Ok(collected)) => Ok(Self(collected.to_bytes())),
            Ok(Err(error)) if error.is::<LengthLimitError>() => Err(Problem::TooLarge),
            Ok(Err(_)) => Err(Problem::Malformed),
            Err(_) => Err(Problem::TooSlow),
        }
    }
}

/// A submitted form. Its fields are all text, so that a bad value can be shown back with a reason.
pub struct Form<T>(pub T);

impl<S: Sync, T: DeserializeOwned> FromRequest<S> for Form<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, state: &S) -> Result<Self, Problem> {
        let Raw(bytes) = Raw::from_request(request, state).await?;
        serde_urlencoded::from_bytes(&bytes).map(Self).map_err(|_| Problem::Malformed)
    }
}
