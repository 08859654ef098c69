//! A message taken alone, with no game to check it against.

use crate::game::{Ending, IllegalMove, Move, Position, Rules, Seat, Setup, Takes};
use crate::message::fault::{Cause, Fault, Stated};
use crate::message::line::First;
use crate::message::replay::{Take, replay};
use crate::message::thread::{Block, Message, Thread};

/// As much of a game as a message tells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The earliest position that the message gives or implies.
    pub start: Position,
    stated_moves: Vec<Stated<Take>>,
    /// What those come to.
    moves: Vec<Move>,
    pub ending: Option<Ending>,
    /// `None` if the message names no limit or set.
    pub takes: Option<Takes>,
    pub next: Next,
}

/// Who moves next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    Reader,
    /// A challenge whose sender keeps the first move, on this line.
    Sender(usize),
    /// A game's text, which names the seats.
    Seat(Seat),
}

impl Reading {
    pub fn of(text: &str) -> Result<Self, Fault> {
        let Thread { messages, mut terms, quoted_position, quoted_terms } = Thread::read(text)?;
        let message = latest(messages)?;
        // A reply keeps the terms of the history that it quotes. A challenge begins afresh.
        let has_moved = !message.moves.is_empty();
        let is_challenge = message.start.is_some() && !has_moved;
        if !is_challenge {
            if let Some(fault) = quoted_terms.fault.filter(|_| terms.ending.is_none()) {
                return Err(fault);
            }
            terms.ending = terms.ending.or(quoted_terms.ending);
            terms.takes = terms.takes.or(quoted_terms.takes);
        }
        let mut takes = message.moves;
        let start = match (message.start, message.end, takes.first().copied()) {
            (Some(start), ..) => start,
            (None, _, Some(mv)) if message.is_state_above_move => {
                return Err(Cause::StateAboveMove.at(mv.line));
            }
            (None, Some(end), Some(take)) => before(&end, take)?.unwrap_or_else(|| {
                takes.clear();
                end.position
            }),
            (None, Some(end), None) => end.position,
            (None, None, _) => quoted_position.ok_or(Cause::NoPosition)?,
        };
        if message.is_state_loose && quoted_position != Some(start) {
            return Err(Cause::NoPosition.into());
        }
        // The one skipped pile that a list cannot show by itself is the last.
        if let (Some(end), Some(quoted)) = (message.end, quoted_position)
            && !is_challenge
            && start.sizes().eq(quoted.sizes().take(start.heap_count()))
        {
            end.changes_from(&quoted)?;
        }
        let next = match message.first {
            Some(Stated { value: First::Seat(seat), .. }) => Next::Seat(seat.after(takes.len())),
            Some(Stated { value: First::Sender, line }) if !has_moved => Next::Sender(line),
            _ => Next::Reader,
        };
        let mut reading = Self {
            start,
            stated_moves: takes,
            moves: Vec::new(),
            ending: terms.ending.map(|ending| ending.value),
            takes: terms.takes.map(|takes| takes.value).filter(|&takes| takes != Takes::Any),
            next,
        };
        (reading.moves, _) = replay(reading.rules(), start, &reading.stated_moves)?;
        Ok(reading)
    }

    /// The rules as stated, with the standard ending if none is.
    pub fn rules(&self) -> Rules {
        let standard = Setup::standard_by_message().rules.ending;
        Rules { ending: self.ending.unwrap_or(standard), takes: self.takes.unwrap_or(Takes::Any) }
    }

    pub fn moves(&self) -> impl ExactSizeIterator<Item = Move> {
        self.moves.iter().copied()
    }

    /// Where the game stands. Fails if `rules` forbid one of the moves.
    pub fn position(&self, rules: Rules) -> Result<Position, Fault> {
        replay(rules, self.start, &self.stated_moves).map(|(_, position)| position)
    }
}

/// Of several messages, the one that all the others lead up to.
fn latest(messages: Vec<Message>) -> Result<Message, Fault> {
    let stones = |message: &Message| message.end.map_or(u32::MAX, |end| end.position.total());
    let latest = messages.iter().min_by_key(|message| (stones(message), message.moves.is_empty()));
    let latest = latest.ok_or(Cause::NothingFound)?;
    for other in &messages {
        let is_same_stage = other.end.is_none() || stones(other) == stones(latest);
        if let (Some(end), Some(other)) = (latest.end, other.end) {
            let leads_up = end
                .changes_from(&other.position)
                .is_ok_and(|changes| changes.iter().all(|(_, was, is)| was > is));
            if !leads_up {
                return Err(Cause::TwoPositions.at(end.lines[0].max(other.lines[0])));
            }
        }
        match (latest.moves.last(), other.moves.last()) {
            (Some(mv), Some(other)) if is_same_stage => {
                mv.value.and(other.value).map_err(|cause| cause.at(mv.line.max(other.line)))?;
            }
            // Piles with no move, below a whole message, may be only what would happen next.
            (None, Some(other)) => return Err(Cause::TwoPositions.at(other.line)),
            _ => {}
        }
    }
    Ok(latest.clone())
}

/// The position that a move was made in. `None` if it says only what it leaves.
fn before(after: &Block, take: Stated<Take>) -> Result<Option<Position>, Fault> {
    let (Take { heap, amount, leaves }, line) = (take.value, take.line);
    let no_such_heap = Cause::Illegal(IllegalMove::NoSuchHeap(heap));
    let shows = after.position.size(heap).ok_or(no_such_heap.at(line))?;
    match (amount, leaves) {
        (Some(amount), _) => {
            let before = after.position.with(heap, shows.saturating_add(amount));
            before.map(Some).ok_or(Cause::TooManyStones.at(line))
        }
        (None, Some(has)) if has != shows => {
            Err(Cause::PileDisagrees { heap, has, shows }.at(after.line(heap)))
        }
        (None, _) => Ok(None),
    }
}
