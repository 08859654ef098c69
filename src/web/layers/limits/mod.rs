//! Bounds the memory and the time that a request can take from the other players.

mod body;
mod large_responses;

use axum::extract::Request;
use axum::http::header::CONNECTION;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use crate::web::http::{SentBody, heavy_work};

pub async fn enforce(request: Request, next: Next) -> Response {
    let (mut head, body) = request.into_parts();
    let (body, _permit) = match body::read_whole(body).await {
        Ok(read) => read,
        Err(error) => return ([(CONNECTION, "close")], error).into_response(),
    };
    let length = head.uri.query().unwrap_or_default().len() + body.len();
    if !body.is_empty() {
        head.extensions.insert(SentBody(body.clone()));
    }
    let response = next.run(Request::from_parts(head, body.into()));
    heavy_work::set_aside(length, async { large_responses::limit(response.await).await }).await
}
