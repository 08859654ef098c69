//! A button or a link, with a picture for those who cannot yet read its word.

use askama::Template;
use askama::filters::HtmlSafe;

use super::picture::Picture;
use crate::web::i18n::Markup;

#[derive(Template)]
#[template(path = "ui/button.html")]
pub struct Button {
    picture: Picture,
    label: Markup,
    target: Target,
    class: Option<&'static str>,
    is_disabled: bool,
}

impl HtmlSafe for Button {}

enum Target {
    /// Sends the form that it stands in, with this `action`.
    Action(&'static str),
    Link(String),
}

impl Button {
    pub fn action(picture: Picture, label: Markup, action: &'static str) -> Self {
        Self { picture, label, target: Target::Action(action), class: None, is_disabled: false }
    }

    pub fn link(picture: Picture, label: Markup, url: String) -> Self {
        Self { picture, label, target: Target::Link(url), class: None, is_disabled: false }
    }

    pub fn primary(self) -> Self {
        Self { class: Some("primary"), ..self }
    }

    pub fn switched_on(self) -> Self {
        Self { class: Some("on"), ..self }
    }

    pub fn disabled_if(self, is_disabled: bool) -> Self {
        Self { is_disabled, ..self }
    }
}
