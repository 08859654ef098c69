//! What this server keeps about a player, and for how long.

use askama::Template;

use crate::web::http::{HandlerResult, respond};
use crate::web::request::{PageContext, cookie};

#[derive(Template)]
#[template(path = "site/privacy.html")]
struct PrivacyPage<'a> {
    t: &'a PageContext,
}

pub async fn show(t: PageContext) -> HandlerResult {
    respond::page(&PrivacyPage { t: &t })
}
