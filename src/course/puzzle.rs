//! Numbered puzzles.

use std::num::NonZeroU32;

use super::level::Level;
use crate::game::{Dice, Ending, IllegalMove, Keyword, Move, Position, Rules, Seat, Turn};
use crate::strategy::{Hint, Solver};

/// A position that the mover can win, and can also get wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub number: NonZeroU32,
    pub level: Level,
    pub rules: Rules,
    pub position: Position,
}

#[derive(Clone, Copy)]
pub enum Attempt {
    /// No move has been tried.
    Open,
    Solved(Turn),
    /// The move tried, and the computer's reply.
    Refuted(Turn, Turn),
}

impl Puzzle {
    /// Numbers cycle through the three levels under Win last, then the three under Lose last.
    pub fn numbered(number: NonZeroU32) -> Self {
        let index = number.get() as usize - 1;
        let level = Level::ALL[index % 3];
        let rules = Rules::plain(Ending::ALL[index / 3 % 2]);
        let solver = Solver::new(rules);
        let position = level.deal(&mut Dice::new(number.get().into()), |position| {
            (1..rules.moves(position).count()).contains(&solver.winning_moves(position).len())
        });
        Self { number, level, rules, position }
    }

    /// Plays a move. If it does not win, the computer refutes it.
    pub fn attempt(&self, mv: Move) -> Result<Attempt, IllegalMove> {
        let play = |seat, before: Position, mv| {
            Ok(Turn { seat, before, mv, after: self.rules.apply(&before, mv)? })
        };
        let own = play(Seat::Owner, self.position, mv)?;
        match Hint::at(self.rules, &own.after).filter(|refutation| refutation.wins) {
            Some(refutation) => {
                Ok(Attempt::Refuted(own, play(Seat::Opponent, own.after, refutation.mv)?))
            }
            None => Ok(Attempt::Solved(own)),
        }
    }

    /// The lowest number with this level and ending.
    pub fn first_number(level: Level, ending: Ending) -> u32 {
        1 + level as u32 + 3 * ending as u32
    }

    /// The next number with the same level and ending.
    pub fn next_number(&self) -> u32 {
        self.number
            .get()
            .checked_add(6)
            .unwrap_or(Self::first_number(self.level, self.rules.ending))
    }
}
