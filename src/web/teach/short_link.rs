//! Leads from a short link to its assignment, or asks for the code again.

use askama::Template;
use serde::Deserialize;

use super::short_code;
use crate::game::typed;
use crate::web::forms::{FieldError, FieldErrors, filled};
use crate::web::http::{HandlerResult, WebError, respond};
use crate::web::request::{PageContext, Path, Query};
use crate::web::ui::Controls;
use crate::web::urls;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct CodeForm {
    code: String,
}

pub async fn from_path(t: PageContext, Path(code): Path<String>) -> HandlerResult {
    open(&t, &code)
}

pub async fn from_form(t: PageContext, Query(form): Query<CodeForm>) -> HandlerResult {
    open(&t, &form.code)
}

fn open(t: &PageContext, typed: &str) -> HandlerResult {
    if let Some((assignment, language)) = short_code::read(&code_in(typed)) {
        let url = t.urls.assignment(&assignment);
        return respond::redirect(&urls::in_language(url, language));
    }
    let errors = FieldErrors(Vec::from_iter(filled(typed).map(|_| ("code", FieldError::BadCode))));
    let page = CodePage { t, typed, controls: Controls::new(t, &errors) };
    respond::page_with(errors.first().and(Some(&WebError::NotFound)), &page)
}

/// A pupil may type the whole link into the field.
fn code_in(typed: &str) -> String {
    let typed = typed::in_ascii(typed);
    let path = typed.split(['?', '#']).next().unwrap_or_default();
    path.trim_end_matches('/').rsplit('/').next().unwrap_or_default().to_owned()
}

#[derive(Template)]
#[template(path = "teach/short_link.html")]
struct CodePage<'a> {
    t: &'a PageContext,
    typed: &'a str,
    controls: Controls<'a>,
}
