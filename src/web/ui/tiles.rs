//! A group of radio buttons, each drawn as a tile with a picture.

use askama::Template;
use askama::filters::HtmlSafe;

use super::controls::Field;
use super::miniature::Miniature;
use super::picture::Picture;
use crate::game::{Ending, Keyword, Opponent, Seat};
use crate::web::i18n::{Catalogue, Markup};

#[derive(Template)]
#[template(path = "ui/tiles.html")]
pub struct Tiles<'a> {
    name: &'static str,
    legend: Markup,
    chosen: &'a str,
    pub tiles: Vec<Tile>,
    /// Boxes that belong to a tile, and stand in the same row.
    pub fields: Vec<Field<'a>>,
}

impl HtmlSafe for Tiles<'_> {}

pub struct Tile {
    value: String,
    label: Markup,
    note: Option<Markup>,
    picture: Option<Picture>,
    miniature: Option<Miniature>,
}

impl Tile {
    pub fn new(value: &str, label: Markup) -> Self {
        Self { value: value.to_owned(), label, note: None, picture: None, miniature: None }
    }

    pub fn noted(self, note: Markup) -> Self {
        Self { note: Some(note), ..self }
    }

    pub fn pictured(self, picture: Picture) -> Self {
        Self { picture: Some(picture), ..self }
    }

    pub fn showing(self, miniature: Miniature) -> Self {
        Self { miniature: Some(miniature), ..self }
    }
}

impl<'a> Tiles<'a> {
    pub fn new(name: &'static str, legend: Markup, chosen: &'a str, tiles: Vec<Tile>) -> Self {
        Self { name, legend, chosen, tiles, fields: Vec::new() }
    }

    pub fn endings(t: &Catalogue, chosen: &'a str) -> Self {
        let tile = |&ending: &Ending| {
            let tile = Tile::new(ending.keyword(), t.ending(ending));
            tile.noted(t.ending_meaning(ending)).pictured(Picture::Ending(ending))
        };
        Self::new("ending", t.field_ending(), chosen, Ending::ALL.iter().map(tile).collect())
    }

    pub fn opponents(t: &Catalogue, chosen: &'a str) -> Self {
        let tile = |&kind: &Opponent| {
            let tile = Tile::new(kind.keyword(), t.opponent(kind));
            tile.noted(t.opponent_note(kind)).pictured(Picture::of_opponent(kind))
        };
        Self::new("opponent", t.field_opponent(), chosen, Opponent::ALL.iter().map(tile).collect())
    }

    pub fn seats(t: &Catalogue, name: &'static str, legend: Markup, chosen: &'a str) -> Self {
        let tiles = vec![
            Tile::new(Seat::Owner.keyword(), t.label_you()).noted(t.name_player_a()),
            Tile::new(Seat::Opponent.keyword(), t.field_your_opponent()).noted(t.name_player_b()),
        ];
        Self::new(name, legend, chosen, tiles)
    }

    fn is_chosen(&self, tile: &Tile) -> bool {
        self.chosen.eq_ignore_ascii_case(&tile.value)
    }
}
