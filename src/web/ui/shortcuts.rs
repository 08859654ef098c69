//! A row of pictured links, each with a word on how far the player has come there.

use askama::Template;
use askama::filters::HtmlSafe;

use super::picture::Picture;
use crate::web::i18n::Markup;

#[derive(Template)]
#[template(path = "ui/shortcuts.html")]
pub struct Shortcuts {
    /// For a screen reader.
    pub name: Markup,
    pub links: [Shortcut; 3],
}

impl HtmlSafe for Shortcuts {}

pub struct Shortcut {
    pub picture: Picture,
    pub label: Markup,
    pub note: Markup,
    pub url: String,
}
