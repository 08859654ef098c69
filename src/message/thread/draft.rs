//! Gathering facts into one message, and checking that it agrees with itself.

use super::block::Block;
use super::listings::Listings;
use super::mentions::Mentions;
use super::terms::{Term, Terms};
use crate::game::{Heap, Position, Seat};
use crate::message::error::{ErrorKind, MessageError, Stated};
use crate::message::line::{Fact, Firmness, First, Rank};
use crate::message::replay::{ANY_RULES, Take, replay};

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
    /// The state is only some numbers below the move, which might be a date.
    pub is_state_loose: bool,
    /// Words after the move may take it back.
    pub is_doubted: bool,
    pub first: Option<Term<First>>,
    pub game_text: GameTextFacts,
}

impl Message {
    /// It sets up a game, and makes no move in it.
    pub fn is_challenge(&self) -> bool {
        self.moves.is_empty() && (self.start.is_some() || self.first.is_some())
    }
}

/// What only a game's text says.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameTextFacts {
    pub is_by_message: bool,
    pub winner: Option<Seat>,
}

#[derive(Default)]
pub struct Draft {
    piles: Listings,
    moves: Mentions,
    /// Whether the first firm move came below the state.
    moved_below_state: bool,
    terms: Terms,
    first: Option<Term<First>>,
    game_text: GameTextFacts,
    /// It may be only chat.
    loose_state: Option<Block>,
    unread: Option<MessageError>,
    fault: Option<MessageError>,
}

impl Draft {
    /// Whether this is a message at all, and not only chat.
    pub fn has_content(&self) -> bool {
        self.has_firm_content() || self.moves.has(Firmness::Remark)
    }

    /// Whether it is more than a remark that may be a move.
    pub fn has_firm_content(&self) -> bool {
        !self.piles.is_empty() || self.moves.has(Firmness::Plain) || self.fault.is_some()
    }

    pub fn awaits_state(&self) -> bool {
        self.moves.has(Firmness::Labelled) && self.piles.is_empty()
    }

    fn has_state(&self) -> bool {
        !self.piles.state.sizes.is_empty()
    }

    /// Whether `fact` cannot belong to this message, and so begins the next one.
    pub fn is_ended_by(&self, fact: &Fact) -> bool {
        let is_complete = self.has_state() && !self.is_state_the_start();
        match fact {
            Fact::Link => !self.piles.is_empty() || self.moves.has(Firmness::Labelled),
            Fact::StartHeading => !self.piles.is_empty(),
            _ if self.is_above(fact) => true,
            Fact::StateHeading | Fact::Piles(_) => is_complete,
            Fact::Pile(heap, _) => is_complete && self.piles.state.is_begun_again_by(*heap),
            Fact::Move(take, Firmness::Plain | Firmness::Labelled) => {
                let is_new = self.moves.last().is_some_and(|last| last.value.and(*take).is_err());
                self.has_state() && self.moves.has(Firmness::Plain) && is_new
            }
            _ => false,
        }
    }

    /// Whether this is only a move in words, and `fact` the move of a message below it.
    pub fn is_above(&self, fact: &Fact) -> bool {
        let (Fact::Move(take, Firmness::Labelled), Some(own)) = (fact, self.moves.last()) else {
            return false;
        };
        let is_bare = self.piles.is_empty() && !self.moves.has(Firmness::Labelled);
        is_bare && self.moves.has(Firmness::Terse) && own.value.and(*take).is_err()
    }

    /// Piles, a move, and piles again are a before and an after, whatever their headings.
    fn is_state_the_start(&self) -> bool {
        self.moved_below_state && self.piles.start.sizes.is_empty()
    }

    pub fn add(&mut self, fact: Fact, line: usize) {
        if let Err(kind) = self.try_add(fact, line) {
            self.fault.get_or_insert(kind.at(line));
        }
    }

    fn try_add(&mut self, fact: Fact, line: usize) -> Result<(), ErrorKind> {
        match fact {
            Fact::Link => {}
            Fact::Unread(kind) => _ = self.unread.get_or_insert(kind.at(line)),
            Fact::ByMessage => self.game_text.is_by_message = true,
            Fact::Wins(seat) => self.game_text.winner = Some(seat),
            Fact::Error(kind) => return Err(kind),

            Fact::StartHeading => self.piles.in_start = true,
            Fact::StateHeading => self.piles.in_start = false,
            Fact::Pile(heap, size) => {
                if self.is_state_the_start() && self.piles.state.is_begun_again_by(heap) {
                    self.piles.start = std::mem::take(&mut self.piles.state);
                }
                self.piles.add(heap, Stated { value: size, line })?;
            }
            Fact::Piles(position) => {
                for (heap, size) in position.heaps() {
                    self.try_add(Fact::Pile(heap, size), line)?;
                }
            }
            Fact::LoosePile(heap, Some(size)) | Fact::ChangedPile(heap, size)
                if self.piles.is_continued_by(heap) =>
            {
                self.piles.add(heap, Stated { value: size, line })?;
            }
            // Further down it is a signature, as in `D: 01 632 960 001`.
            Fact::LoosePile(heap, _)
                if !self.piles.is_continued_by(heap) || line > self.piles.last_line + 2 => {}
            Fact::LoosePile(heap, _) | Fact::UnreadablePile(heap) => {
                self.piles.strays.push((Stated { value: heap, line }, None));
            }
            Fact::UnletteredPile => {
                self.unread.get_or_insert(ErrorKind::NumberedPiles.at(line));
                if let Some(heap) = Heap::all().find(|&heap| self.piles.is_continued_by(heap)) {
                    self.try_add(Fact::LoosePile(heap, None), line)?;
                }
            }
            Fact::ChangedPile(heap, size) => {
                self.piles.strays.push((Stated { value: heap, line }, Some(size)))
            }
            // A blank line may come between the two.
            Fact::LoosePiles(position)
                if self.moves.last().is_some_and(|mv| line <= mv.line + 2) =>
            {
                self.loose_state.get_or_insert(Block { position, lines: [line; _] });
            }
            Fact::LoosePiles(_) => {}
            Fact::Total(total) => self.piles.set_total(Stated { value: total, line }),

            Fact::Move(take, firmness) => {
                if firmness >= Firmness::Plain && !self.moves.has(Firmness::Plain) {
                    self.moved_below_state = self.has_state();
                }
                self.moves.add(Stated { value: take, line }, firmness);
            }
            Fact::Leaves(left) => self.moves.leave(left)?,
            Fact::UnreadMove => self.moves.cast_doubt(ErrorKind::UnreadableMove.at(line)),
            Fact::Afterthought if self.moves.last().is_none() => {}
            Fact::Afterthought => self.moves.cast_doubt(ErrorKind::UncertainMove.at(line)),

            Fact::First(first) => {
                let first = Term { rank: Rank::Spoken, line, value: Ok(first) };
                Term::weigh(&mut self.first, Some(first), ErrorKind::TwoStarters);
            }
            Fact::Ending(ending, rank) => {
                let value = ending.ok_or(ErrorKind::UnreadableEnding);
                self.terms.add(Terms { ending: Some(Term { rank, line, value }), takes: None });
            }
            Fact::Takes(takes, rank) => {
                let value = takes.ok_or(ErrorKind::UnreadableLimit);
                self.terms.add(Terms { ending: None, takes: Some(Term { rank, line, value }) });
            }
        }
        Ok(())
    }

    pub fn into_terms(self) -> Terms {
        let sets_up_a_game = !self.piles.start.sizes.is_empty()
            || self.has_state() && !self.moves.has(Firmness::Terse);
        if sets_up_a_game {
            return self.terms;
        }
        let mut terms = self.terms.at_least(Rank::Doubtful);
        if let Some(term) = terms.takes.as_mut().filter(|term| term.rank == Rank::Doubtful) {
            term.value = Err(ErrorKind::UnreadableLimit);
        }
        terms
    }

    /// The piles as it lists them last.
    pub fn position(&self) -> Option<Position> {
        let (start, state) = self.piles.finish().ok()?;
        state.or(start).map(|block| block.position)
    }

    /// Why a draft with no content is more than chat.
    pub fn unread(&self) -> Option<MessageError> {
        self.piles.finish().err().or(self.moves.doubt.clone()).or(self.unread.clone())
    }

    pub fn finish(&self) -> Result<Message, MessageError> {
        self.fault.clone().map_or(Ok(()), Err)?;
        let (start, firm_state) = self.piles.finish()?;
        // A challenge that hands over the first move may show what one looks like.
        let is_example = match (&self.first, start, self.moves.last()) {
            (Some(Term { value: Ok(First::Reader), line, .. }), Some(start), Some(mv)) => {
                (start.lines[0]..=*line).contains(&mv.line) || !self.moves.has(Firmness::Terse)
            }
            _ => false,
        };
        let moves = match firm_state {
            None if is_example => Vec::new(),
            _ => self.moves.meant(start.is_some(), firm_state.is_some())?,
        };
        let state = firm_state.or(self.loose_state);
        Ok(Message {
            start: start.map(|block| block.position),
            end: start.map(|start| play_out(start, &moves, state)).transpose()?.or(state),
            moves,
            is_state_above_move: self.is_state_the_start(),
            is_state_loose: self.piles.is_empty() && state.is_some(),
            is_doubted: self.moves.doubt.is_some(),
            first: self.first.clone(),
            game_text: self.game_text,
        })
    }
}

/// The position that `takes` reach from `start`, which `state` must show if it is given.
fn play_out(
    start: Block,
    takes: &[Stated<Take>],
    state: Option<Block>,
) -> Result<Block, MessageError> {
    let (moves, position) = replay(ANY_RULES, start.position, takes)?;
    match state {
        Some(state) => state.must_show(&position, moves.last().copied()).map(|()| state),
        None => Ok(Block { position, ..start }),
    }
}
