//! What this server keeps about a player, and for how long.

use askama::Template;
use axum::extract::State;

use crate::web::http::{HandlerResult, respond};
use crate::web::request::{PageContext, cookie};
use crate::web::state::AppState;
use crate::web::urls::Urls;

#[derive(Template)]
#[template(path = "site/privacy.html")]
struct PrivacyPage<'a> {
    t: &'a PageContext,
    urls: &'a Urls,
}

pub async fn show(State(app): State<AppState>, t: PageContext) -> HandlerResult {
    respond::page(&PrivacyPage { t: &t, urls: &app.urls })
}
