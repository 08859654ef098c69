//! Gathering facts into one message, and checking that it agrees with itself.

use super::block::{Block, Piles};
use super::facts::{Fact, Firmness, First};
use super::fault::{Cause, Fault, Stated};
use super::terms::Terms;
use crate::game::{Ending, Heap, Move, Position, Rules};

/// One message that agrees with itself. It has a move, a position, or both.
#[derive(Clone, Debug)]
pub struct Message {
    /// The position before all of `moves`, if given. Without it there is at most one move.
    pub start: Option<Position>,
    pub moves: Vec<Stated<Move>>,
    /// The position after them, if given or implied by `start`.
    pub end: Option<Block>,
    /// What the last move is said to leave in its pile.
    pub leaves: Option<Stated<u32>>,
    /// If so, only a game can tell whether the state is from before the move or after it.
    pub is_state_above_move: bool,
    pub first: Option<Stated<First>>,
}

impl Message {
    /// Fails if the message says that its move leaves anything but this.
    pub fn must_leave(&self, after: &Position, mv: Move) -> Result<(), Fault> {
        match (self.leaves, after.size(mv.heap)) {
            (Some(Stated { value: shows, line }), Some(leaves)) if shows != leaves => {
                Err(Cause::StateDisagrees { mv, leaves, shows }.at(line))
            }
            _ => Ok(()),
        }
    }
}

#[derive(Default)]
pub struct Draft {
    pub terms: Terms,
    start: Piles,
    state: Piles,
    moves: Vec<(Stated<Move>, Firmness)>,
    /// The firmness of the firmest move.
    firmest: Option<Firmness>,
    first: Option<Stated<First>>,
    /// Whether the next pile belongs to the starting position.
    in_start: bool,
    /// Whether the first firm move came below the state.
    moved_below_state: bool,
    leaves: Option<Stated<u32>>,
    /// The first line that may be a move, or may alter one.
    doubt: Option<Fault>,
    unreadable_piles: Vec<Stated<Heap>>,
    fault: Option<Fault>,
}

impl Draft {
    /// Whether this is a message at all, and not only chat.
    pub fn has_content(&self) -> bool {
        self.has_piles() || self.firmest.is_some() || self.fault.is_some()
    }

    /// Whether it is more than a remark that may be a move.
    pub fn has_firm_content(&self) -> bool {
        self.has_piles() || self.has_firm_move() || self.fault.is_some()
    }

    fn has_piles(&self) -> bool {
        !self.start.is_empty() || !self.state.is_empty()
    }

    fn has_firm_move(&self) -> bool {
        self.firmest >= Some(Firmness::Plain)
    }

    /// Whether `fact` cannot belong to this message, and so begins the next one.
    pub fn is_ended_by(&self, fact: &Fact) -> bool {
        let is_complete = !self.state.is_empty() && !self.is_state_the_start();
        match fact {
            Fact::Link => self.has_piles() || self.firmest == Some(Firmness::Labelled),
            Fact::StartHeading => self.has_piles(),
            Fact::StateHeading | Fact::Piles(_) => is_complete,
            Fact::Pile(heap, _) => is_complete && self.state.is_begun_again_by(*heap),
            Fact::Move(mv, firmness) => {
                let is_new = self.moves.last().is_some_and(|(last, _)| last.value != *mv);
                !self.state.is_empty()
                    && self.has_firm_move()
                    && *firmness >= Firmness::Plain
                    && is_new
            }
            _ => false,
        }
    }

    /// Piles, a move, and piles again are a before and an after, whatever their headings.
    fn is_state_the_start(&self) -> bool {
        self.moved_below_state && self.start.is_empty()
    }

    pub fn add(&mut self, fact: Fact, line: usize) {
        if let Err(cause) = self.try_add(fact, line) {
            self.fault.get_or_insert(cause.at(line));
        }
    }

    fn try_add(&mut self, fact: Fact, line: usize) -> Result<(), Cause> {
        let mut terms = Terms::default();
        match fact {
            Fact::Link => {}
            Fact::StartHeading => self.in_start = true,
            Fact::StateHeading => self.in_start = false,
            Fact::Pile(heap, size) => {
                if self.is_state_the_start() && self.state.is_begun_again_by(heap) {
                    self.start = std::mem::take(&mut self.state);
                }
                self.in_start &= !self.start.is_begun_again_by(heap);
                let piles = if self.in_start { &mut self.start } else { &mut self.state };
                piles.add(heap, Stated { value: size, line })?;
            }
            Fact::Piles(position) => {
                return position
                    .heaps()
                    .try_for_each(|(heap, size)| self.try_add(Fact::Pile(heap, size), line));
            }
            Fact::LoosePile(heap, size) => {
                let piles = if self.in_start { &self.start } else { &self.state };
                if piles.is_continued_by(heap) {
                    return self.try_add(
                        size.map_or(Fact::UnreadablePile(heap), |size| Fact::Pile(heap, size)),
                        line,
                    );
                }
            }
            Fact::Leaves(left) => self.leaves = Some(Stated { value: left, line }),
            Fact::UnreadMove => _ = self.doubt.get_or_insert(Cause::UnreadableMove.at(line)),
            Fact::Afterthought if self.moves.is_empty() => {}
            Fact::Afterthought => _ = self.doubt.get_or_insert(Cause::UncertainMove.at(line)),
            Fact::UnreadablePile(heap) => self.unreadable_piles.push(Stated { value: heap, line }),
            Fact::Total(total) => {
                let piles = if self.state.is_empty() { &mut self.start } else { &mut self.state };
                piles.set_total(Stated { value: total, line });
            }
            Fact::Move(mv, firmness) => {
                if firmness >= Firmness::Plain && !self.has_firm_move() {
                    self.moved_below_state = !self.state.is_empty();
                }
                self.firmest = self.firmest.max(Some(firmness));
                self.moves.push((Stated { value: mv, line }, firmness));
            }
            Fact::First(first) => {
                if self.first.get_or_insert(Stated { value: first, line }).value != first {
                    terms.fault = Some(Cause::TwoStarters.at(line));
                }
            }
            Fact::Ending(ending) => terms.ending = Some(Stated { value: ending, line }),
            Fact::MaxTake(limit) => terms.max_take = Some(Stated { value: limit, line }),
            Fact::Fault(cause @ (Cause::DeniedEnding | Cause::UnreadableLimit)) => {
                terms.fault = Some(cause.at(line));
            }
            Fact::Fault(cause) => return Err(cause),
        }
        self.terms.add(terms);
        Ok(())
    }

    /// Why a draft with no content is more than chat.
    pub fn unread(&self) -> Option<Fault> {
        self.unreadable_pile().or_else(|| self.doubt.clone())
    }

    /// A pile line that could not be read, unless it was chat about a pile that is listed too.
    fn unreadable_pile(&self) -> Option<Fault> {
        let is_listed =
            |heap| if self.state.is_empty() { &self.start } else { &self.state }.has(heap);
        let pile = self.unreadable_piles.iter().find(|pile| !is_listed(pile.value))?;
        Some(Cause::UnreadablePile(pile.value).at(pile.line))
    }

    pub fn finish(&self) -> Result<Message, Fault> {
        if let Some(fault) = self.fault.clone().or_else(|| self.unreadable_pile()) {
            return Err(fault);
        }
        let (start, state) = (self.start.finish()?, self.state.finish()?);
        let moves = self.moves(start.is_some())?;
        let end = match start {
            Some(start) => Some(play_out(start, &moves, state)?),
            None => state,
        };
        let message = Message {
            start: start.map(|block| block.position),
            moves,
            end,
            leaves: self.leaves,
            is_state_above_move: self.is_state_the_start(),
            first: self.first,
        };
        if let (Some(end), Some(mv)) = (end, message.moves.last()) {
            message.must_leave(&end.position, mv.value)?;
        }
        Ok(message)
    }

    /// Only a game's text, with its start and a label on each, may hold several moves.
    fn moves(&self, has_start: bool) -> Result<Vec<Stated<Move>>, Fault> {
        let at_least = |floor| {
            self.moves.iter().filter(move |(_, firmness)| *firmness >= floor).map(|(mv, _)| *mv)
        };
        if has_start && at_least(Firmness::Labelled).count() > 1 {
            return Ok(at_least(Firmness::Labelled).collect());
        }
        // With no state to confirm it, a move must be beyond doubt.
        if self.state.is_empty() {
            // A challenge may well explain how to take from a pile.
            if let Some(doubt) = self.doubt.clone().filter(|_| self.firmest.is_some()) {
                return Err(doubt);
            }
            if let (Some(Firmness::Remark), Some((remark, _))) = (self.firmest, self.moves.first())
            {
                return Err(Cause::UncertainMove.at(remark.line));
            }
        }
        let floor = self.firmest.unwrap_or(Firmness::Remark).min(Firmness::Plain);
        let mut moves = at_least(floor);
        let Some(first) = moves.next() else { return Ok(Vec::new()) };
        match moves.find(|other| other.value != first.value) {
            Some(other) => Err(Cause::TwoMoves(first.value, other.value).at(other.line)),
            None => Ok(vec![first]),
        }
    }
}

/// The position that `moves` reach from `start`, which `state` must show if it is given.
fn play_out(start: Block, moves: &[Stated<Move>], state: Option<Block>) -> Result<Block, Fault> {
    // Whether a move fits the heaps is the same under either ending.
    let position = replay(Rules::plain(Ending::Normal), start.position, moves)?;
    match state {
        Some(state) => state.must_show(&position, moves.last().map(|mv| mv.value)).map(|()| state),
        None => Ok(Block { position, ..start }),
    }
}

/// The position after `moves`, or the line of the first that is illegal.
pub fn replay(rules: Rules, start: Position, moves: &[Stated<Move>]) -> Result<Position, Fault> {
    moves.iter().try_fold(start, |position, mv| {
        rules.apply(&position, mv.value).map_err(|illegal| Cause::Illegal(illegal).at(mv.line))
    })
}
