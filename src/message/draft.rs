//! Gathering facts into one message, and checking that it agrees with itself.

use super::block::{Block, Piles};
use super::facts::{Fact, Firmness, First};
use super::fault::{Cause, Fault, Stated};
use super::replay::{ANY_RULES, Take, replay};
use super::terms::Terms;
use crate::game::{Heap, Position};

/// One message that agrees with itself. It has a move, a position, or both.
#[derive(Clone, Debug)]
pub struct Message {
    /// The position before all of `moves`, if given. Without it there is at most one move.
    pub start: Option<Position>,
    pub moves: Vec<Stated<Take>>,
    /// The position after them, if given or implied by `start`.
    pub end: Option<Block>,
    /// If so, only a game can tell whether the state is from before the move or after it.
    pub is_state_above_move: bool,
    pub first: Option<Stated<First>>,
}

#[derive(Default)]
pub struct Draft {
    pub terms: Terms,
    start: Piles,
    state: Piles,
    moves: Vec<(Stated<Take>, Firmness)>,
    /// The firmness of the firmest move.
    firmest: Option<Firmness>,
    first: Option<Stated<First>>,
    /// Whether the next pile belongs to the starting position.
    in_start: bool,
    /// Whether the first firm move came below the state.
    moved_below_state: bool,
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
                let is_new =
                    self.moves.last().is_some_and(|(last, _)| last.value.and(*mv).is_err());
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
            Fact::LoosePiles(position) => {
                // A blank line may come between.
                let follows_move = self.moves.last().is_some_and(|(mv, _)| line <= mv.line + 2);
                if follows_move && self.state.is_empty() {
                    self.in_start = false;
                    return self.try_add(Fact::Piles(position), line);
                }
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
            Fact::Leaves(left) => {
                if let Some((Stated { value: take, .. }, _)) = self.moves.last_mut() {
                    *take = take.and(Take::leaving(take.heap, left))?;
                }
            }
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
        Ok(Message {
            start: start.map(|block| block.position),
            moves,
            end,
            is_state_above_move: self.is_state_the_start(),
            first: self.first,
        })
    }

    /// Only a game's text, with its start and a label on each, may hold several moves.
    fn moves(&self, has_start: bool) -> Result<Vec<Stated<Take>>, Fault> {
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
        let rival = if self.state.is_empty() { Firmness::Terse } else { Firmness::Plain };
        let floor = self.firmest.unwrap_or(Firmness::Remark).min(rival);
        let mut moves = at_least(floor);
        let Some(mut one) = moves.next() else { return Ok(Vec::new()) };
        for other in moves {
            one.value = one.value.and(other.value).map_err(|cause| cause.at(other.line))?;
        }
        Ok(vec![one])
    }
}

/// The position that `takes` reach from `start`, which `state` must show if it is given.
fn play_out(start: Block, takes: &[Stated<Take>], state: Option<Block>) -> Result<Block, Fault> {
    let (moves, position) = replay(ANY_RULES, start.position, takes)?;
    match state {
        Some(state) => state.must_show(&position, moves.last().copied()).map(|()| state),
        None => Ok(Block { position, ..start }),
    }
}
