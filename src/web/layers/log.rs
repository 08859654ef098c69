//! Logs a line for each request, under `--log debug`.

use axum::extract::Request;
use axum::middleware::Next;
use axum::response::Response;

pub fn is_wanted() -> bool {
    tracing::enabled!(tracing::Level::DEBUG)
}

pub async fn each_request(request: Request, next: Next) -> Response {
    let (method, uri) = (request.method().clone(), request.uri().clone());
    let response = next.run(request).await;
    tracing::debug!(%method, path = ?uri.path(), status = response.status().as_u16());
    response
}
