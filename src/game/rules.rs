//! Which moves are legal, and who wins when the stones run out.

use std::fmt;

use super::{Heap, Keyword, Move, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Taking the last stone wins.
    Normal,
    /// Taking the last stone loses.
    Misere,
}

impl Keyword for Ending {
    const ALL: &[Self] = &[Self::Normal, Self::Misere];

    fn keyword(self) -> &'static str {
        match self {
            Self::Normal => "normal",
            Self::Misere => "misere",
        }
    }
}

/// The most stones that one move may take: from one to a full heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TakeLimit(u32);

impl TakeLimit {
    pub fn new(most: u32) -> Option<Self> {
        (1..=Position::MAX_STONES).contains(&most).then_some(Self(most))
    }

    pub fn get(self) -> u32 {
        self.0
    }
}

impl fmt::Display for TakeLimit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub ending: Ending,
    pub max_take: Option<TakeLimit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalMove {
    GameOver,
    NoSuchHeap(Heap),
    TakesNothing,
    TooFewStones { heap: Heap, has: u32 },
    OverLimit(TakeLimit),
}

impl Rules {
    /// An ending with no take limit.
    pub const fn plain(ending: Ending) -> Self {
        Self { ending, max_take: None }
    }

    /// The most that one move may take from any heap.
    pub fn most(self) -> u32 {
        self.max_take.map_or(Position::MAX_STONES, TakeLimit::get)
    }

    pub fn moves(self, position: &Position) -> impl Iterator<Item = Move> + use<> {
        position.heaps().flat_map(move |(heap, size)| {
            (1..=size.min(self.most())).map(move |amount| Move { heap, amount })
        })
    }

    /// Every legal move, with the position that it leaves.
    pub fn options(self, position: &Position) -> impl Iterator<Item = (Move, Position)> + use<> {
        let position = *position;
        self.moves(&position).filter_map(move |mv| Some((mv, self.apply(&position, mv).ok()?)))
    }

    /// The position after a move, or the first rule that the move breaks.
    pub fn apply(self, position: &Position, mv: Move) -> Result<Position, IllegalMove> {
        let Move { heap, amount } = mv;
        let has = position.size(heap).ok_or(IllegalMove::NoSuchHeap(heap))?;
        if amount == 0 {
            return Err(IllegalMove::TakesNothing);
        }
        let after = has.checked_sub(amount).and_then(|left| position.with(heap, left));
        let after = after.ok_or(IllegalMove::TooFewStones { heap, has })?;
        match self.max_take {
            Some(limit) if amount > limit.get() => Err(IllegalMove::OverLimit(limit)),
            _ => Ok(after),
        }
    }

    /// On an empty table, whether the side that would move next is the winner.
    pub fn mover_has_won(self, position: &Position) -> Option<bool> {
        (position.total() == 0).then_some(self.ending == Ending::Misere)
    }

    /// The same for correspondents, who under Lose last stop at one stone and leave it lying.
    pub fn mover_has_won_by_message(self, position: &Position) -> Option<bool> {
        match (self.ending, position.total()) {
            (Ending::Misere, 1) => Some(false),
            _ => self.mover_has_won(position),
        }
    }
}
