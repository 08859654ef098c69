//! What a crawler reads.

use axum::extract::State;

use crate::web::state::AppState;

/// The pages that are private, or that link on without end.
const DISALLOWED: [&str; 8] =
    ["/analysis", "/chart", "/daily/", "/games", "/learn/", "/new", "/puzzles/", "/worksheet"];

pub async fn show(State(app): State<AppState>) -> String {
    let rules = DISALLOWED.map(|route| format!("Disallow: {}\n", app.urls.at(route)));
    format!("User-agent: *\n{}", rules.concat())
}
