//! What a lesson says of the learner's play. Ordinary games, and tests, get no remarks.

use super::lesson::Lesson;
use crate::game::{Ending, Game, Seat, Takes, Turn};
use crate::strategy::{Mark, Review, Solver};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    /// The side that the learner chose cannot win.
    WrongSide,
    /// The learner's last move threw the win away.
    Slipped,
    /// An earlier move did. This many were played before it.
    SlippedEarlier { keep: usize },
    /// The last move was the one that the lesson is about.
    KeyMove,
}

impl Remark {
    pub fn on(game: &Game) -> Option<Self> {
        Lesson::of(game.setup()).filter(|lesson| !lesson.is_test())?;
        let review = Review::of(game);
        if review.who_was_winning.first() == Some(&Seat::Opponent) {
            return Some(Self::WrongSide);
        }
        let own = Vec::from_iter(review.moves.iter().filter(|mv| mv.turn.seat == Seat::Owner));
        let last = own.last()?;
        match own.iter().find(|mv| mv.mark == Mark::ThrewItAway) {
            Some(slip) if slip.number == last.number => Some(Self::Slipped),
            Some(slip) => Some(Self::SlippedEarlier { keep: slip.number - 1 }),
            None => is_key(game, &last.turn, own.len() == 1).then_some(Self::KeyMove),
        }
    }
}

/// The first move, and under Lose last the one where pairing stops, if another move would have lost.
fn is_key(game: &Game, turn: &Turn, is_first: bool) -> bool {
    let rules = game.setup().rules;
    let leaves_only_singles = turn.before.heaps_over(1) == 1 && turn.after.heaps_over(1) == 0;
    let is_twist =
        (rules.ending, rules.takes) == (Ending::Misere, Takes::Any) && leaves_only_singles;
    (is_first || is_twist) && Solver::new(rules).has_losing_move(&turn.before)
}
