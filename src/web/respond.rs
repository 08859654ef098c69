//! The three kinds of answer: a page, plain text, or a redirect.

use askama::Template;
use axum::response::{Html, IntoResponse, Redirect, Response};

use super::problem::Problem;

pub type Answer = Result<Response, Problem>;

pub fn page(template: &impl Template) -> Answer {
    Ok(Html(template.render().map_err(Problem::internal)?).into_response())
}

/// A page that shows a problem itself, beside what the player had entered, under its status.
pub fn page_with(problem: Option<&Problem>, template: &impl Template) -> Answer {
    let page = page(template)?;
    Ok(match problem {
        Some(problem) => problem.label(page),
        None => page,
    })
}

pub fn text(body: String) -> Response {
    body.into_response()
}

/// A 303, so that a reload repeats nothing. `url` comes from [`Urls`](super::Urls).
pub fn see(url: impl ToString) -> Answer {
    Ok(Redirect::to(&url.to_string()).into_response())
}
