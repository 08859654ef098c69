//! Reads a request's body, within limits of size and time.
//!
//! It is read before any handler runs, so that no refusal leaves half a request on a connection
//! that the client means to use again.

use std::time::Duration;

use axum::body::{Body, HttpBody};
use axum::extract::Request;
use axum::http::header::CONNECTION;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use http_body_util::BodyExt;
use tokio::time::timeout;

use crate::web::error::Problem;

const MAX_BYTES: usize = 256 * 1024;
const BODY_TIMEOUT: Duration = Duration::from_secs(10);

pub async fn read_whole(request: Request, next: Next) -> Response {
    if request.body().is_end_stream() {
        return next.run(request).await;
    }
    let (head, body) = request.into_parts();
    match timeout(BODY_TIMEOUT, read(body)).await.unwrap_or(Err(Problem::TooSlow)) {
        Ok(bytes) => next.run(Request::from_parts(head, bytes.into())).await,
        Err(problem) => ([(CONNECTION, "close")], problem).into_response(),
    }
}

/// Copies each frame as it comes. `collect` would keep them all, and a frame may be one byte.
async fn read(mut body: Body) -> Result<Vec<u8>, Problem> {
    let too_large = Problem::TooLarge { max_bytes: MAX_BYTES };
    if body.size_hint().lower() > MAX_BYTES as u64 {
        return Err(too_large);
    }
    let mut bytes = Vec::with_capacity(body.size_hint().lower() as usize);
    while let Some(frame) = body.frame().await {
        let data = frame.map_err(|_| Problem::Malformed)?.into_data().unwrap_or_default();
        if bytes.len() + data.len() > MAX_BYTES {
            return Err(too_large);
        }
        bytes.extend_from_slice(&data);
    }
    Ok(bytes)
}
