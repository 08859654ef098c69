//! What monitors and crawlers read.

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};

use crate::web::extract::Visit;
use crate::web::respond;

pub async fn health(visit: Visit) -> Response {
    match visit.app.store.check().await {
        Ok(()) => respond::text("ok\n".to_owned()),
        Err(error) => {
            tracing::error!(cause = %error, "the health check failed");
            (StatusCode::SERVICE_UNAVAILABLE, "The database cannot be used.\n").into_response()
        }
    }
}

/// Keeps crawlers off the pages that are private, or that link on without end.
pub async fn robots(visit: Visit) -> Response {
    let routes = ["/analysis", "/games", "/learn/", "/new", "/puzzles/", "/worksheet"];
    let rules = routes.map(|route| format!("Disallow: {}\n", visit.app.urls.to(route)));
    respond::text(format!("User-agent: *\n{}", rules.concat()))
}
