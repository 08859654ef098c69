//! Leads from a short link to its assignment, or asks for the code again.

use askama::Template;
use axum::extract::State;
use serde::Deserialize;

use super::short_code;
use crate::web::forms::{FieldError, FieldErrors, filled};
use crate::web::http::{HandlerResult, WebError, respond};
use crate::web::request::{PageContext, Path, Query};
use crate::web::state::AppState;
use crate::web::ui::Controls;
use crate::web::urls::{self, Urls};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct CodeForm {
    code: String,
}

pub async fn from_path(
    State(app): State<AppState>,
    t: PageContext,
    Path(code): Path<String>,
) -> HandlerResult {
    open(&t, &app.urls, &code)
}

pub async fn from_form(
    State(app): State<AppState>,
    t: PageContext,
    Query(form): Query<CodeForm>,
) -> HandlerResult {
    open(&t, &app.urls, &form.code)
}

fn open(t: &PageContext, urls: &Urls, typed: &str) -> HandlerResult {
    if let Some((assignment, language)) = short_code::read(typed) {
        let url = urls.assignment(&assignment);
        return respond::redirect(&urls::in_language(url, language));
    }
    let errors = FieldErrors(Vec::from_iter(filled(typed).map(|_| ("code", FieldError::BadCode))));
    let page = CodePage { t, urls, typed, controls: Controls::new(t, &errors) };
    respond::page_with(errors.first().and(Some(&WebError::NotFound)), &page)
}

#[derive(Template)]
#[template(path = "teach/short_link.html")]
struct CodePage<'a> {
    t: &'a PageContext,
    urls: &'a Urls,
    typed: &'a str,
    controls: Controls<'a>,
}
