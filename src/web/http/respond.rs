//! What a handler returns.

use askama::Template;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::http::{HeaderName, HeaderValue, StatusCode};
use axum::response::{Html, IntoResponse, Redirect, Response};

use super::error::WebError;

pub type HandlerResult = Result<Response, WebError>;

/// Room for a board in any language. A template's own estimate leaves out its words and views.
const USUAL_PAGE_BYTES: usize = 10 * 1024;

pub fn page(template: &impl Template) -> HandlerResult {
    let mut html = String::with_capacity(USUAL_PAGE_BYTES);
    template.render_into(&mut html)?;
    Ok(Html(html).into_response())
}

/// A page that answers a form, and may show a problem beside what was entered. It has that status.
///
/// The browser may keep it, or else Back to it would be an error page.
pub fn page_with(problem: Option<&WebError>, template: &impl Template) -> HandlerResult {
    let mut page = page(template)?;
    page.headers_mut().insert(CACHE_CONTROL, HeaderValue::from_static("private, max-age=0"));
    Ok(match problem {
        Some(problem) => problem.mark(page),
        None => page,
    })
}

/// For a page that Back must load afresh, unless it refuses a form.
pub fn page_or_refusal(problem: Option<&WebError>, template: &impl Template) -> HandlerResult {
    if problem.is_some() { page_with(problem, template) } else { page(template) }
}

/// Tells a program which `revision` to send with its next action.
pub fn with_revision(revision: i64, response: impl IntoResponse) -> Response {
    let mut response = response.into_response();
    response
        .headers_mut()
        .insert(const { HeaderName::from_static("nim-revision") }, revision.into());
    response
}

/// A 303, so that a reload repeats nothing.
pub fn redirect(url: &str) -> HandlerResult {
    Ok(Redirect::to(url).into_response())
}

/// Whether a response is a page, or leads to one.
pub fn is_page(response: &Response) -> bool {
    let content_type = response.headers().get(CONTENT_TYPE);
    response.status() == StatusCode::SEE_OTHER
        || content_type.is_some_and(|value| value.as_bytes().starts_with(b"text/html"))
}
