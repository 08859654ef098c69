//! What a crawler reads.

use axum::extract::State;

use crate::web::state::AppState;

/// Games are private, and each analysis links on to more. What people share must stay open, since
/// some of the crawlers that make previews obey this list.
const DISALLOWED: [&str; 2] = ["/analysis", "/games"];

pub async fn show(State(app): State<AppState>) -> String {
    let rules = DISALLOWED.map(|route| format!("Disallow: {}\n", app.urls.at(route)));
    format!("User-agent: *\n{}", rules.concat())
}
