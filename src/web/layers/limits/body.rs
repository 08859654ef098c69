//! Reads a request's body, within limits of size, time and number.
//!
//! It is read before any handler runs, so that no refusal leaves half a request on a connection
//! that the client means to use again.

use std::time::Duration;

use axum::body::{Body, Bytes, HttpBody};
use http_body_util::BodyExt;
use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::time::timeout;

use crate::web::http::{LARGE_BODY, WebError};

const MAX_BODY: usize = 256 * 1024;
/// For the body to arrive, and before that for a large one's permit.
const BODY_TIMEOUT: Duration = Duration::from_secs(10);

/// A large body, or one of no stated size, is left unread until it has a permit.
static LARGE_BODIES: Semaphore = Semaphore::const_new(4);

/// With a large body comes its permit, to be held until the request is answered.
pub async fn read_whole(body: Body) -> Result<(Bytes, Option<SemaphorePermit<'static>>), WebError> {
    if body.is_end_stream() {
        return Ok((Bytes::new(), None));
    }
    let permit = match body.size_hint().exact() {
        Some(size) if size > MAX_BODY as u64 => {
            return Err(WebError::TooLarge { max_bytes: MAX_BODY });
        }
        Some(size) if size <= LARGE_BODY as u64 => None,
        _ => match timeout(BODY_TIMEOUT, LARGE_BODIES.acquire()).await {
            Ok(permit) => permit.ok(),
            Err(_) => {
                tracing::warn!("too many large requests are waiting");
                return Err(WebError::Busy);
            }
        },
    };
    let bytes = timeout(BODY_TIMEOUT, read(body)).await.map_err(|_| WebError::TooSlow)??;
    Ok((bytes.into(), permit))
}

/// Copies each frame as it comes. `collect` would keep them all, and a frame may be one byte.
async fn read(mut body: Body) -> Result<Vec<u8>, WebError> {
    let mut bytes = Vec::with_capacity(body.size_hint().lower() as usize);
    while let Some(frame) = body.frame().await {
        let data = frame.map_err(|_| WebError::Malformed)?.into_data().unwrap_or_default();
        if bytes.len() + data.len() > MAX_BODY {
            return Err(WebError::TooLarge { max_bytes: MAX_BODY });
        }
        bytes.extend_from_slice(&data);
    }
    Ok(bytes)
}
