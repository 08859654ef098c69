//! Which moves are legal, and who wins when there are none.

use super::{Heap, Keyword, Move, Position, Seat, TakeLimit, TakeSet, Takes, Turn};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub ending: Ending,
    pub takes: Takes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalMove {
    GameOver,
    NoSuchHeap(Heap),
    TakesNothing,
    TooFewStones { heap: Heap, has: u32 },
    OverLimit(TakeLimit),
    NotInSet(TakeSet),
}

/// Why heaps and rules that are each in order do not make a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unplayable {
    /// Every heap is smaller than the smallest take, which is this.
    NoMove { least: u32 },
    /// Lose last with a take set is solved only by search, which stops at two heaps.
    TooManyHeapsToSearch,
}

impl Rules {
    pub const MAX_SEARCHED_HEAPS: usize = 2;

    /// An ending, with any amount allowed.
    pub const fn plain(ending: Ending) -> Self {
        Self { ending, takes: Takes::Any }
    }

    /// Whether the game is explained by the heaps' Grundy values.
    pub fn goes_by_values(self) -> bool {
        self.takes.set().is_some() && self.ending == Ending::Normal
    }

    /// Under a take limit: a take and the answer that fills its row, which is the limit and one more.
    pub fn full_row(self) -> u32 {
        self.takes.round()
    }

    /// What a heap has over its full rows. With no limit, that is all of it.
    pub fn extra_stones(self, size: u32) -> u32 {
        size % self.full_row()
    }

    /// Whether some heap is over a take limit. If none is, the game goes as it would with no limit.
    pub fn limit_matters(self, position: &Position) -> bool {
        self.takes.limit().is_some_and(|most| position.tallest() > most)
    }

    /// The most heaps that these rules can be played and explained with.
    pub fn max_heaps(self) -> usize {
        match (self.ending, self.takes) {
            (Ending::Misere, Takes::Only(_)) => Self::MAX_SEARCHED_HEAPS,
            _ => Position::MAX_HEAPS,
        }
    }

    /// Whatever is given to the solver has passed this.
    pub fn check_heap_count(self, position: &Position) -> Result<(), Unplayable> {
        if position.heap_count() > self.max_heaps() {
            return Err(Unplayable::TooManyHeapsToSearch);
        }
        Ok(())
    }

    pub fn check_start(self, start: &Position) -> Result<(), Unplayable> {
        self.check_heap_count(start)?;
        if !self.has_move(start) {
            return Err(Unplayable::NoMove { least: self.takes.least() });
        }
        Ok(())
    }

    pub fn has_move(self, position: &Position) -> bool {
        position.tallest() >= self.takes.least()
    }

    /// Whether stones are left that no allowed amount can take.
    pub fn is_stuck(self, position: &Position) -> bool {
        position.total() > 0 && !self.has_move(position)
    }

    pub fn moves(self, position: &Position) -> impl Iterator<Item = Move> + use<> {
        position.heaps().flat_map(move |(heap, size)| {
            self.takes.amounts(size).map(move |amount| Move { heap, amount })
        })
    }

    /// The smallest take from a heap, which may not have that many.
    pub fn least_take(self, heap: Heap) -> Move {
        Move { heap, amount: self.takes.least() }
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
        match self.takes {
            Takes::UpTo(limit) if amount > limit.get() => Err(IllegalMove::OverLimit(limit)),
            Takes::Only(set) if !self.takes.allows(amount) => Err(IllegalMove::NotInSet(set)),
            _ => Ok(after),
        }
    }

    /// A move as one side's turn, or the first rule that it breaks.
    pub fn turn(self, seat: Seat, before: Position, mv: Move) -> Result<Turn, IllegalMove> {
        Ok(Turn { seat, before, mv, after: self.apply(&before, mv)? })
    }

    /// Once no move is left, whether the side that would move next is the winner.
    pub fn mover_has_won(self, position: &Position) -> Option<bool> {
        (!self.has_move(position)).then_some(self.ending == Ending::Misere)
    }

    /// Under Lose last that is to leave one stone, which is also where correspondents stop.
    pub fn wins_at_once(self, position: &Position, mv: Move) -> bool {
        let after = self.apply(position, mv);
        after.is_ok_and(|after| self.mover_has_won_by_message(&after) == Some(false))
    }

    /// Who has won between correspondents, who under Lose last stop at one stone and leave it lying.
    pub fn mover_has_won_by_message(self, position: &Position) -> Option<bool> {
        let must_take_the_last = self.ending == Ending::Misere && position.total() == 1;
        self.mover_has_won(position).or(must_take_the_last.then_some(false))
    }
}
