//! Numbered puzzles.

use std::collections::HashSet;
use std::iter::successors;
use std::num::NonZeroU32;

use super::level::{Level, sorted};
use crate::game::{
    Dice, Ending, IllegalMove, Keyword, Kind, Move, Opponent, Position, Rules, Seat, Setup, Turn,
};
use crate::strategy::{Pattern, Reason, Solver};

/// How many of a series' latest positions count as just seen.
const JUST_SEEN: usize = 10;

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
    pub const SERIES: u32 = 6;

    pub fn numbered(number: NonZeroU32) -> Self {
        let index = number.get() as usize - 1;
        let level = Level::ALL[index % 3];
        let rules = Rules::plain(Ending::ALL[index / 3 % 2]);
        let solver = Solver::new(rules);
        let position = level.deal(&mut Dice::new(number.get().into()), |position| {
            solver.mover_wins(position) && solver.has_losing_move(position)
        });
        Self { number, level, rules, position }
    }

    /// Plays a move. If it does not win, the computer refutes it.
    pub fn attempt(&self, mv: Move) -> Result<Attempt, IllegalMove> {
        let own = self.rules.turn(Seat::Owner, self.position, mv)?;
        Ok(match plainest_win(self.rules, &own.after) {
            Some(refutation) => {
                Attempt::Refuted(own, self.rules.turn(Seat::Opponent, own.after, refutation)?)
            }
            None => Attempt::Solved(own),
        })
    }

    /// The game against Optimal that plays it out.
    pub fn setup(&self) -> Setup {
        Setup {
            start: self.position,
            rules: self.rules,
            opponent: Opponent::OPTIMAL,
            kind: Kind::Puzzle(self.number),
            ..Setup::default()
        }
    }

    /// Every puzzle has one.
    pub fn answer(&self) -> Option<Move> {
        plainest_win(self.rules, &self.position)
    }

    /// The lowest number with this level and ending.
    pub fn first_number(level: Level, ending: Ending) -> u32 {
        1 + level as u32 + 3 * ending as u32
    }

    /// The same for all numbers with one level and ending.
    pub fn series_of(number: u32) -> u32 {
        number % Self::SERIES
    }

    /// The next number with the same level and ending, past those that the player has `finished`
    /// and any position that has just been seen.
    pub fn next_number(&self, finished: &HashSet<u32>) -> u32 {
        let heaps = |number: NonZeroU32| sorted(&Self::numbered(number).position);
        let earlier =
            |number: &NonZeroU32| NonZeroU32::new(number.get().checked_sub(Self::SERIES)?);
        let seen =
            Vec::from_iter(successors(Some(self.number), earlier).take(JUST_SEEN).map(heaps));
        let first = Self::first_number(self.level, self.rules.ending);
        let from = |number| (number..=u32::MAX).step_by(Self::SERIES as usize);
        let later = from(self.number.get()).chain(from(first));
        let mut open =
            later.filter(|number| !finished.contains(number)).filter_map(NonZeroU32::new);
        open.find(|&number| !seen.contains(&heaps(number))).map_or(first, NonZeroU32::get)
    }
}

/// A winning move, and if there is a choice, one that can be explained without groups.
fn plainest_win(rules: Rules, position: &Position) -> Option<Move> {
    let needs_groups = |&mv: &Move| {
        let after = rules.apply(position, mv);
        after.is_ok_and(|after| Reason::of(rules, &after).pattern == Pattern::Groups { nim_sum: 0 })
    };
    Solver::new(rules).winning_moves(position).into_iter().min_by_key(needs_groups)
}
