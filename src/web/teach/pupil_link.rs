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
        let code = short_code::write(assignment, t.tag_for_pupils());
        let path = match code {
            Some(_) => t.urls.code_form() + "/",
            None => t.for_pupils(t.urls.assignment(assignment)),
        };
        Self { address: t.shareable(&path), code }
    }

    pub fn whole(&self) -> String {
        [&self.address, self.code.as_deref().unwrap_or_default()].concat()
    }

    /// Four characters at a time are easier to carry from a screen to a keyboard.
    fn halves(&self) -> Option<(&str, &str)> {
        self.code.as_ref()?.split_at_checked(4)
    }
}
