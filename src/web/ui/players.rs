//! Who is playing whom, with the score between them where there is one to show.

use askama::Template;
use askama::filters::HtmlSafe;

use super::picture::Picture;
use crate::game::{Game, Opponent, Seat, Setup, Strength};
use crate::store::Score;
use crate::web::i18n::{Catalogue, Markup, Sides};

#[derive(Template)]
#[template(path = "ui/players.html")]
pub struct Players<'a> {
    t: &'a Catalogue,
    sides: Sides<'a>,
    /// A lesson or a day, which is named in place of the players.
    title: Option<Markup>,
    face: Option<Picture>,
    stars: Option<&'static str>,
    score: Option<Score>,
}

impl HtmlSafe for Players<'_> {}

impl<'a> Players<'a> {
    pub fn new(t: &'a Catalogue, setup: &'a Setup) -> Self {
        let stars = match setup.opponent {
            Opponent::Computer(Strength::Easy) => Some("★☆☆"),
            Opponent::Computer(Strength::Medium) => Some("★★☆"),
            Opponent::Computer(Strength::Optimal) => Some("★★★"),
            Opponent::Local | Opponent::Message => None,
        };
        let (sides, face) = (Sides::new(t, setup), Picture::face(setup.opponent, None));
        Self { t, sides, title: t.game_title(setup), face, stars, score: None }
    }

    pub fn of(t: &'a Catalogue, game: &'a Game, score: Option<Score>) -> Self {
        let face = Picture::face(game.setup().opponent, game.winner());
        Self { face, score, ..Self::new(t, game.setup()) }
    }
}
