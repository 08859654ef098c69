//! What a monitor reads.

use axum::extract::State;
use axum::http::StatusCode;

use crate::web::state::AppState;

pub async fn check(State(app): State<AppState>) -> (StatusCode, &'static str) {
    match app.play.check().await {
        Ok(()) => (StatusCode::OK, "ok\n"),
        Err(cause) => {
            tracing::error!(%cause, "the health check failed");
            (StatusCode::SERVICE_UNAVAILABLE, "The database cannot be used.\n")
        }
    }
}
