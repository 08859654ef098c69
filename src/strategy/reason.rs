//! Why a position is a trap, or how to leave one, in the simplest terms that are true of it.
//!
//! A reason carries every number that its words speak of, so that the tests can check each.

use super::hint::Hint;
use super::solver::{Solver, Summary};
use crate::game::{Ending, Heap, Keyword, Move, Position, Rules, Takes};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    pub counting: Counting,
    /// What each heap counts for.
    pub worths: Vec<u32>,
    pub pattern: Pattern,
    /// `None` in a trap.
    pub win: Option<Win>,
}

/// What a heap counts for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counting {
    Stones,
    /// Some heap is over the take limit.
    ExtraStones,
    /// Under a take set.
    Values,
}

impl Keyword for Counting {
    const ALL: &[Self] = &[Self::Stones, Self::ExtraStones, Self::Values];

    fn keyword(self) -> &'static str {
        match self {
            Self::Stones => "stones",
            Self::ExtraStones => "extra",
            Self::Values => "values",
        }
    }
}

/// What there is to see in the heaps' worths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// One heap, which a single move decides.
    OnlyHeap,
    /// One heap over the take limit. Under Lose last, `count` leaves out the last stone.
    OneHeapInRows { count: u32, extra: u32 },
    /// Several heaps, and not one extra stone. Only under Win last.
    FullRows,
    /// No heap is worth more than one, and this many are worth one.
    Singles(u32),
    /// Only this heap is worth more than one.
    OneBigHeap(Heap),
    /// The worths come in equal pairs.
    Twins,
    /// Two heaps of 2 under Lose last, where no move may be copied.
    TwoTwos,
    /// Heaps of 1, 2 and 3, small enough to see through without groups.
    OneTwoThree,
    /// The groups that are alone add up to this. In a trap it is 0.
    Groups { nim_sum: u32 },
    /// With a take set and one heap, or under Lose last, there is only working backwards.
    WorkedBackwards,
}

/// The hint's move, and what it leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win {
    pub mv: Move,
    pub after: Position,
    /// The stones in the move's heap, and what they count for.
    pub left: u32,
    pub worth_left: u32,
    /// How many heaps are then worth one.
    pub singles_left: u32,
}

impl Reason {
    pub fn of(rules: Rules, position: &Position) -> Self {
        let solver = Solver::new(rules);
        let counting = match rules.takes {
            Takes::Only(_) => Counting::Values,
            _ if rules.limit_matters(position) => Counting::ExtraStones,
            Takes::UpTo(_) | Takes::Any => Counting::Stones,
        };
        let worths = Vec::from_iter(position.sizes().map(|size| solver.worth(size)));
        let pattern = pattern(&solver, position, counting, &worths);
        Self { counting, worths, pattern, win: win(&solver, position) }
    }
}

fn pattern(solver: &Solver, position: &Position, counting: Counting, worths: &[u32]) -> Pattern {
    let Summary { nim_sum, big, singles } = solver.summary(position);
    let is_lose_last = solver.rules.ending == Ending::Misere;
    let has_one_heap = position.heaps_over(0) == 1;
    let has_twin = |worth| worths.iter().filter(|&other| other == worth).count() % 2 == 0;
    let big_heap = Heap::all().zip(worths).find(|&(_, &worth)| worth > 1);
    match (counting, big_heap) {
        (Counting::Values, _) if has_one_heap || is_lose_last => Pattern::WorkedBackwards,
        (Counting::Values, _) => Pattern::Groups { nim_sum },

        (Counting::ExtraStones, _) if has_one_heap => {
            let count = position.total() - u32::from(is_lose_last);
            Pattern::OneHeapInRows { count, extra: solver.worth(count) }
        }
        (Counting::ExtraStones, None) if is_lose_last => Pattern::Singles(singles),
        (Counting::ExtraStones, None) if singles == 0 => Pattern::FullRows,
        (Counting::ExtraStones, Some((heap, _))) if is_lose_last && big == 1 => {
            Pattern::OneBigHeap(heap)
        }

        (Counting::Stones, None) => Pattern::Singles(singles),
        (Counting::Stones, _) if has_one_heap => Pattern::OnlyHeap,
        (Counting::Stones, Some((heap, _))) if big == 1 => Pattern::OneBigHeap(heap),
        (Counting::Stones, _) if is_lose_last && big == 2 && position.total() == 4 => {
            Pattern::TwoTwos
        }

        _ if worths.iter().filter(|&&worth| worth > 0).all(has_twin) => Pattern::Twins,
        // The only six stones that have no group alone, and no twins.
        (Counting::Stones, _) if nim_sum == 0 && position.total() == 6 => Pattern::OneTwoThree,
        _ => Pattern::Groups { nim_sum },
    }
}

fn win(solver: &Solver, position: &Position) -> Option<Win> {
    let mv = Hint::winning_move(solver, position)?;
    let after = solver.rules.apply(position, mv).ok()?;
    let left = after.size(mv.heap)?;
    let singles_left = solver.summary(&after).singles;
    Some(Win { mv, after, left, worth_left: solver.worth(left), singles_left })
}

/// The heaps that one move can leave of a heap, the biggest first.
pub fn one_move_from(takes: Takes, size: u32) -> Vec<u32> {
    takes.amounts(size).map(|amount| size - amount).collect()
}
