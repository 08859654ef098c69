//! Moves as a message words them, and what they come to in a position.

use super::error::{ErrorKind, MessageError, Stated};
use crate::game::{Ending, Heap, IllegalMove, Move, Position, Rules};

/// A move by how many it takes (`2 from B`), by how many it leaves (`all of B`), or by both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Take {
    pub heap: Heap,
    pub amount: Option<u32>,
    pub leaves: Option<u32>,
}

impl Take {
    pub fn leaving(heap: Heap, leaves: u32) -> Self {
        Self { heap, amount: None, leaves: Some(leaves) }
    }

    /// The move, if it takes no position to tell.
    pub fn as_move(self) -> Option<Move> {
        self.amount.map(|amount| Move { heap: self.heap, amount })
    }

    /// Two wordings as one. Fails if they cannot be of the same move.
    pub fn and(self, other: Self) -> Result<Self, ErrorKind> {
        let agree = |a: Option<u32>, b: Option<u32>| a.zip(b).is_none_or(|(a, b)| a == b);
        match (self.as_move(), other.as_move()) {
            (Some(first), Some(second)) if first != second => {
                Err(ErrorKind::TwoMoves(first, second))
            }
            _ if self.heap != other.heap || !agree(self.leaves, other.leaves) => {
                Err(ErrorKind::UncertainMove)
            }
            _ => Ok(Self {
                heap: self.heap,
                amount: self.amount.or(other.amount),
                leaves: self.leaves.or(other.leaves),
            }),
        }
    }

    /// The move that this is in `position`, and the position after it.
    pub fn play(self, rules: Rules, position: &Position) -> Result<(Move, Position), ErrorKind> {
        let heap = self.heap;
        let has = position.size(heap).ok_or(ErrorKind::Illegal(IllegalMove::NoSuchHeap(heap)))?;
        let amount = self.amount.or(self.leaves.filter(|&left| left < has).map(|left| has - left));
        let amount = amount.ok_or(ErrorKind::Illegal(IllegalMove::TooFewStones { heap, has }))?;
        let mv = Move { heap, amount };
        let after = rules.apply(position, mv).map_err(ErrorKind::Illegal)?;
        match (self.leaves, after.size(heap)) {
            (Some(shows), Some(leaves)) if shows != leaves => {
                Err(ErrorKind::StateDisagrees { mv, leaves, shows })
            }
            _ => Ok((mv, after)),
        }
    }
}

/// Rules that ask only whether a move fits the heaps, which is the same under either ending.
pub const ANY_RULES: Rules = Rules::plain(Ending::Normal);

/// The moves and the position after them, or the line of the first that cannot be played.
pub fn replay(
    rules: Rules,
    start: Position,
    takes: &[Stated<Take>],
) -> Result<(Vec<Move>, Position), MessageError> {
    let (mut moves, mut position) = (Vec::new(), start);
    for take in takes {
        let (mv, after) = take.value.play(rules, &position).map_err(|kind| kind.at(take.line))?;
        moves.push(mv);
        position = after;
    }
    Ok((moves, position))
}
