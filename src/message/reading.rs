//! A message taken alone, with no game to check it against.

use super::Thread;
use super::draft::{Message, replay};
use super::facts::First;
use super::fault::{Cause, Fault, Stated};
use crate::game::{Ending, IllegalMove, Move, Position, Rules, Seat, Setup, TakeLimit};

/// As much of a game as a message tells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The earliest position that the message gives or implies.
    pub start: Position,
    moves: Vec<Stated<Move>>,
    pub ending: Option<Ending>,
    pub max_take: Option<TakeLimit>,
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
        let is_challenge = message.start.is_some() && message.moves.is_empty();
        if !is_challenge {
            if let Some(fault) = quoted_terms.fault.filter(|_| terms.ending.is_none()) {
                return Err(fault);
            }
            terms.ending = terms.ending.or(quoted_terms.ending);
            terms.max_take = terms.max_take.or(quoted_terms.max_take);
        }
        let start = match (message.start, message.end, message.moves.first()) {
            (Some(start), ..) => start,
            (None, _, Some(mv)) if message.is_state_above_move => {
                return Err(Cause::StateAboveMove.at(mv.line));
            }
            (None, Some(end), Some(mv)) => before(&end.position, mv)?,
            (None, Some(end), None) => end.position,
            (None, None, _) => quoted_position.ok_or(Cause::NoPosition)?,
        };
        // The one skipped pile that a list cannot show by itself is the last.
        if let (Some(end), Some(quoted)) = (message.end, quoted_position)
            && !is_challenge
            && start.sizes().eq(quoted.sizes().take(start.heap_count()))
        {
            end.changes_from(&quoted)?;
        }
        let next = match message.first {
            Some(Stated { value: First::Seat(seat), .. }) => {
                Next::Seat(seat.after(message.moves.len()))
            }
            Some(Stated { value: First::Sender, line }) if is_challenge => Next::Sender(line),
            _ => Next::Reader,
        };
        let reading = Self {
            start,
            moves: message.moves.clone(),
            ending: terms.ending.map(|ending| ending.value),
            max_take: terms.max_take.and_then(|limit| limit.value),
            next,
        };
        let position = reading.position(reading.rules())?;
        message.moves.last().map_or(Ok(()), |mv| message.must_leave(&position, mv.value))?;
        Ok(reading)
    }

    /// The rules as stated, with the standard ending if none is.
    pub fn rules(&self) -> Rules {
        let standard = Setup::standard_by_message().rules.ending;
        Rules { ending: self.ending.unwrap_or(standard), max_take: self.max_take }
    }

    pub fn moves(&self) -> impl ExactSizeIterator<Item = Move> {
        self.moves.iter().map(|mv| mv.value)
    }

    /// Where the game stands. Fails if `rules` forbid one of the moves.
    pub fn position(&self, rules: Rules) -> Result<Position, Fault> {
        replay(rules, self.start, &self.moves)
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
            (Some(mv), Some(other)) if is_same_stage && mv.value != other.value => {
                return Err(Cause::TwoMoves(mv.value, other.value).at(mv.line.max(other.line)));
            }
            // Piles with no move, below a whole message, may be only what would happen next.
            (None, Some(other)) => return Err(Cause::TwoPositions.at(other.line)),
            _ => {}
        }
    }
    Ok(latest.clone())
}

/// The position that a move was made in.
fn before(after: &Position, mv: &Stated<Move>) -> Result<Position, Fault> {
    let Move { heap, amount } = mv.value;
    let left = after.size(heap).ok_or(Cause::Illegal(IllegalMove::NoSuchHeap(heap)).at(mv.line))?;
    after.with(heap, left.saturating_add(amount)).ok_or(Cause::TooManyStones.at(mv.line))
}
