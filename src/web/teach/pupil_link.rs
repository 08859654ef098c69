//! The link that pupils type, which is a short one wherever there is a code.

use askama::Template;
use askama::filters::HtmlSafe;

use super::short_code;
use crate::web::request::PageContext;
use crate::web::urls::Assignment;

#[derive(Template)]
#[template(path = "teach/pupil_link.html")]
pub struct PupilLink {
    /// All of it but the code.
    address: String,
    code: Option<String>,
}

impl HtmlSafe for PupilLink {}

impl PupilLink {
    pub fn new(t: &PageContext, assignment: &Assignment) -> Self {
        match short_code::write(assignment, t.tag_for_pupils()) {
            Some(code) => {
                Self { address: t.shareable(&t.urls.code_form()) + "/", code: Some(code) }
            }
            None => Self::to_page(t, t.urls.assignment(assignment)),
        }
    }

    pub fn to_page(t: &PageContext, url: String) -> Self {
        Self { address: t.shareable(&t.for_pupils(url)), code: None }
    }

    pub fn whole(&self) -> String {
        [&self.address, self.code.as_deref().unwrap_or_default()].concat()
    }

    /// Four characters at a time are easier to carry from a screen to a keyboard.
    fn halves(&self) -> Option<(&str, &str)> {
        self.code.as_ref()?.split_at_checked(4)
    }
}
