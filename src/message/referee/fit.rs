//! Which game a text is about. Only its piles and its rules count, so its words may be any.

use super::reading::Reading;
use super::receive::moves_to;
use crate::game::{Game, Heap, Position, Rules};
use crate::message::thread::{Term, positions_shown};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// The text is no game by itself, and this one waits for an answer.
    Possible,
    /// It shows the game as it once stood, or is an answer with one slip.
    Near,
    /// It shows a game under way as it stands, or one move on.
    Exact,
}

/// What a text tells of its game.
pub struct Clues<'a> {
    positions: Vec<Position>,
    /// `None` if the text cannot be taken alone.
    reading: Option<&'a Reading>,
}

impl<'a> Clues<'a> {
    pub fn of(text: &str, reading: Option<&'a Reading>) -> Self {
        Self { positions: positions_shown(text), reading }
    }

    pub fn fit(&self, game: &Game) -> Option<Fit> {
        let (setup, now, is_over) = (game.setup(), game.position(), game.winner().is_some());
        let has_rules = self.reading.is_none_or(|reading| allows(reading, setup.rules));
        if let Some(challenge) = self.reading.filter(|reading| reading.is_challenge) {
            return (has_rules && challenge.start == setup.start && !is_over).then_some(Fit::Near);
        }
        let latest = self.positions.first().filter(|_| has_rules);
        let is_next = |shown| setup.rules.options(&now).any(|(_, after)| after == shown);
        let is_current =
            latest.is_some_and(|&shown| shown == now || game.opponent_can_move() && is_next(shown));
        let is_earlier = latest.is_some_and(|shown| moves_to(game, shown).is_some());
        match self.reading {
            // Many games begin alike, so one that is over fits only its last messages.
            _ if is_over => is_current.then_some(Fit::Near),
            _ if is_current => Some(Fit::Exact),
            _ if is_earlier => Some(Fit::Near),
            _ if !game.awaits_answer() => None,
            _ if self.positions.contains(&now) => Some(Fit::Near),
            Some(reading) => has_one_slip(reading, &now, has_rules).then_some(Fit::Near),
            None => Some(Fit::Possible),
        }
    }
}

/// Whether the message gives no clear ending or limit that is not one of `rules`.
fn allows(reading: &Reading, rules: Rules) -> bool {
    fn agrees<T: PartialEq>(term: Option<&Term<T>>, with: T) -> bool {
        term.and_then(|term| term.value.as_ref().ok()).is_none_or(|value| *value == with)
    }
    agrees(reading.terms.ending.as_ref(), rules.ending)
        && agrees(reading.terms.takes.as_ref(), rules.takes)
}

/// Whether the message would follow from `position`, but for one pile or for its rules.
fn has_one_slip(reading: &Reading, position: &Position, has_rules: bool) -> bool {
    let differs = |heap: &Heap| reading.start.size(*heap) != position.size(*heap);
    let slips = Heap::all().filter(differs).count() + usize::from(!has_rules);
    // Where no move is given, one of the piles that differ is the move.
    slips <= 1 || !reading.has_moves() && slips == 2 && position.heap_count() > 2
}
