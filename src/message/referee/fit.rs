//! Which game a text is about. Only its piles and its rules count, so its words may be any.

use super::reading::Reading;
use super::receive::moves_to;
use crate::game::{Game, Heap, Position, Rules, Seat, Turn};
use crate::message::thread::{Term, positions_shown};

/// From the worst to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// The text is no game by itself, and this one is not over.
    UnderWay,
    /// The text is no game by itself, and this one waits for an answer.
    Waiting,
    /// The text answers the game, but one side has made a slip.
    Slip,
    /// It is an old message of the game.
    Earlier,
    /// It shows the game as it stands.
    Current,
    /// It shows the game one move on.
    Next,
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
            let is_same = has_rules && challenge.start == setup.start && !is_over;
            return is_same.then_some(Fit::Earlier);
        }
        let latest = self.positions.first().filter(|_| has_rules);
        let is_option = |shown| setup.rules.options(&now).any(|(_, after)| after == shown);
        let is_next = game.opponent_can_move() && latest.copied().is_some_and(is_option);
        match self.reading {
            // Many games begin alike, so one that is over fits only its last messages.
            _ if is_over => (is_next || latest == Some(&now)).then_some(Fit::Earlier),
            _ if is_next => Some(Fit::Next),
            _ if latest == Some(&now) => Some(Fit::Current),
            _ if latest.is_some_and(|shown| moves_to(game, shown).is_some()) => Some(Fit::Earlier),
            _ if game.awaits_answer() && self.positions.contains(&now) => Some(Fit::Slip),
            Some(reading) => has_slip(reading, game, has_rules).then_some(Fit::Slip),
            None if game.awaits_answer() => Some(Fit::Waiting),
            None => Some(Fit::UnderWay),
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

/// Whether the player has undone or mistaken a move since the one that this message answers, or
/// the message has one pile or its rules wrong.
fn has_slip(reading: &Reading, game: &Game, has_rules: bool) -> bool {
    let is_answered = |turn: &Turn| turn.seat == Seat::Owner && turn.after == reading.start;
    if has_rules && game.turns_with_undone().iter().any(is_answered) {
        return true;
    }
    let now = game.position();
    let differs = |heap: &Heap| reading.start.size(*heap) != now.size(*heap);
    let slips = Heap::all().filter(differs).count() + usize::from(!has_rules);
    // Where no move is given, one of the piles that differ is the move.
    let most = if reading.has_moves() || now.heap_count() <= 2 { 1 } else { 2 };
    game.awaits_answer() && slips <= most
}
