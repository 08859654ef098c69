//! One move of a race, as a review pictures it.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::game::{Race, Turn};
use crate::web::i18n::seat_class;

#[derive(Template)]
#[template(path = "race/step.html")]
pub struct Step {
    from: u32,
    to: u32,
    seat: &'static str,
}

impl HtmlSafe for Step {}

impl Step {
    pub fn new(race: &Race, turn: &Turn) -> Self {
        let (from, to) = (race.number(&turn.before), race.number(&turn.after));
        Self { from, to, seat: seat_class(turn.seat) }
    }
}
