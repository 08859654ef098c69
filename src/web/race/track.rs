//! The numbered track, with every number in reach as a radio button.

use askama::Template;
use askama::filters::HtmlSafe;

use super::reason::traps;
use crate::game::{Ending, Heap, Move, Position, Race, Turn};
use crate::web::i18n::{Catalogue, seat_class};
use crate::web::ui::numbers_across;

#[derive(Template)]
#[template(path = "race/track.html")]
pub struct Track<'a> {
    t: &'a Catalogue,
    race: Race,
    position: Position,
    /// The moves that colour it.
    pub turns: &'a [Turn],
    /// Whether a move can be chosen.
    pub is_live: bool,
    /// The previewed move.
    pub chosen: Option<Move>,
    pub focuses_chosen: bool,
    /// The numbers to ring.
    traps: Vec<u32>,
}

impl HtmlSafe for Track<'_> {}

impl<'a> Track<'a> {
    pub fn new(t: &'a Catalogue, race: Race, position: Position) -> Self {
        let (turns, traps) = (&[], Vec::new());
        Self { t, race, position, turns, is_live: false, chosen: None, focuses_chosen: true, traps }
    }

    pub fn with_traps(self) -> Self {
        Self { traps: traps(self.race), ..self }
    }

    /// For the table that it lies on.
    pub fn classes(&self) -> String {
        let across = self.across();
        format!("race in-{across}s rows-{}", self.race.target().div_ceil(across))
    }

    fn across(&self) -> u32 {
        numbers_across(self.race.target())
    }

    fn reached(&self) -> u32 {
        self.race.number(&self.position)
    }

    /// The move that goes to this number, if it can be chosen.
    fn move_to(&self, number: &u32) -> Option<Move> {
        let amount = number.checked_sub(self.reached())?;
        let is_offered = self.is_live && self.race.rules.takes.allows(amount);
        is_offered.then_some(Move { heap: Heap::FIRST, amount })
    }

    fn number_classes(&self, &number: &u32) -> String {
        let turn = self.turns.iter().find(|turn| self.race.number(&turn.after) >= number);
        let colour = turn.map(|turn| format!("by-{}", seat_class(turn.seat)));
        let is_target = number == self.race.target();
        let states = [
            ("passed", number <= self.reached()),
            ("said", turn.is_some_and(|turn| self.race.number(&turn.after) == number)),
            ("latest", turn.is_some() && turn == self.turns.last()),
            ("here", number == self.reached()),
            ("trap", self.traps.contains(&number)),
            ("goal", is_target && self.race.rules.ending == Ending::Normal),
            ("danger", is_target && self.race.rules.ending == Ending::Misere),
        ];
        let states = states.iter().filter(|(_, is)| *is).map(|(class, _)| *class);
        Vec::from_iter(colour.as_deref().into_iter().chain(states)).join(" ")
    }
}
