//! A player's animal, as a large button that switches to them.

use askama::Template;
use askama::filters::HtmlSafe;

use super::animal_picture::AnimalPicture;
use crate::web::i18n::Markup;
use crate::web::request::{Animal, PageContext};

#[derive(Template)]
#[template(path = "ui/player_tile.html")]
pub struct PlayerTile<'a> {
    t: &'a PageContext,
    animal: Animal,
    label: Markup,
    /// Where to go in place of the front page.
    page: Option<&'a str>,
}

impl HtmlSafe for PlayerTile<'_> {}

impl<'a> PlayerTile<'a> {
    pub fn new(t: &'a PageContext, animal: Animal) -> Self {
        Self { t, animal, label: t.name_of(animal), page: None }
    }

    pub fn labelled(self, label: Markup) -> Self {
        Self { label, ..self }
    }

    pub fn leading_to(self, page: &'a str) -> Self {
        Self { page: Some(page), ..self }
    }
}
