//! Who is playing whom, with the score between them where there is one to show.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::game::{Opponent, Seat, Setup, Strength};
use crate::store::Score;
use crate::web::words::{Catalogue, Markup, Sides};

#[derive(Template)]
#[template(path = "views/players.html")]
pub struct Players<'a> {
    t: &'a Catalogue,
    sides: Sides<'a>,
    /// A lesson or a day, which is named in place of the players.
    title: Option<Markup>,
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
        Self { t, sides: Sides::new(t, setup), title: t.game_title(setup), stars, score: None }
    }

    pub fn with_score(self, score: Option<Score>) -> Self {
        Self { score, ..self }
    }
}
