//! Leads from a short link to its assignment, or asks for the code again.

use askama::Template;
use serde::Deserialize;

use super::short_code;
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
    if let Some((assignment, language)) = short_code::read(typed) {
        let url = t.urls.assignment(&assignment);
        return respond::redirect(&urls::in_language(url, language));
    }
    let errors = FieldErrors(Vec::from_iter(filled(typed).map(|_| ("code", FieldError::BadCode))));
    let page = CodePage { t, typed, controls: Controls::new(t, &errors) };
    respond::page_with(errors.first().and(Some(&WebError::NotFound)), &page)
}

#[derive(Template)]
#[template(path = "teach/short_link.html")]
struct CodePage<'a> {
    t: &'a PageContext,
    typed: &'a str,
    controls: Controls<'a>,
}
