//! What this server keeps about a player, and for how long.

use askama::Template;
use axum::extract::State;

use crate::web::cookie;
use crate::web::page_context::PageContext;
use crate::web::respond::{self, HandlerResult};
use crate::web::state::AppState;
use crate::web::urls::Urls;

#[derive(Template)]
#[template(path = "privacy.html")]
struct PrivacyPage<'a> {
    t: &'a PageContext,
    urls: &'a Urls,
}

pub async fn show(State(app): State<AppState>, t: PageContext) -> HandlerResult {
    respond::page(&PrivacyPage { t: &t, urls: &app.urls })
}
