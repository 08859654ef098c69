//! The rules: a page for people, and Markdown for a correspondent or a program.

use askama::Template;

use crate::game::Layout;
use crate::web::Urls;
use crate::web::extract::Visit;
use crate::web::problem::Problem;
use crate::web::respond::{self, Answer};
use crate::web::words::Named;

#[derive(Template)]
#[template(path = "rules.html")]
struct Page<'a> {
    urls: &'a Urls,
}

#[derive(Template)]
#[template(path = "rules.md")]
struct Markdown<'a> {
    link: &'a str,
}

pub async fn page(visit: Visit) -> Answer {
    respond::page(&Page { urls: &visit.app.urls })
}

/// As plain text, since some browsers download `text/markdown` and do not show it.
pub async fn markdown(visit: Visit) -> Answer {
    let text =
        Markdown { link: visit.app.urls.rules_link() }.render().map_err(Problem::internal)?;
    Ok(respond::text(text + "\n"))
}
