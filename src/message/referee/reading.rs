//! A message taken alone, with no game to check it against.

use crate::game::{Ending, IllegalMove, Move, Position, Rules, Seat, Setup, Takes};
use crate::message::error::{ErrorKind, MessageError, Stated};
use crate::message::line::{First, Rank};
use crate::message::paste::Paste;
use crate::message::replay::{ANY_RULES, Take, replay};
use crate::message::thread::{Block, GameTextFacts, Message, Term, Terms};

/// As much of a game as a message tells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The earliest position that the message gives or implies.
    pub start: Position,
    moves: Vec<Stated<Take>>,
    pub terms: Terms,
    pub next: Next,
    /// It sets up a new game, and makes no move in it.
    pub is_challenge: bool,
    /// It gives a starting position, with moves or without.
    pub has_start: bool,
    pub game_text: GameTextFacts,
    /// What a person should look at before going by this.
    pub warning: Option<MessageError>,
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
    pub fn of(paste: &Paste) -> Result<Self, MessageError> {
        let thread = paste.alone().thread.as_ref().map_err(Clone::clone)?;
        let unread = thread.new_text.filter(|_| thread.is_history);
        let unread = unread.map(|line| ErrorKind::UnreadableMove.at(line));
        if let Some(fault) = unread.clone().filter(|_| thread.hides_a_move) {
            return Err(fault);
        }
        let (message, quoted_position) = (latest(&thread.messages)?, thread.quoted_position);
        // A reply keeps the terms of the history that it quotes. A challenge begins afresh.
        let has_moved = !message.moves.is_empty();
        let (is_challenge, is_afresh) =
            (message.is_challenge(), message.start.is_some() && !has_moved);
        let quoted_terms = if is_afresh { Terms::default() } else { thread.quoted_terms.clone() };
        let terms = settled(thread.terms.clone(), quoted_terms, has_moved);
        let mut takes = message.moves;
        let start = match (message.start, message.end, takes.first().copied()) {
            (Some(start), ..) => start,
            (None, _, Some(mv)) if message.is_state_above_move => {
                return Err(ErrorKind::StateAboveMove.at(mv.line));
            }
            (None, Some(end), Some(take)) => before(&end, take)?.unwrap_or_else(|| {
                takes.clear();
                end.position
            }),
            (None, Some(end), None) => end.position,
            (None, None, _) => quoted_position.ok_or(ErrorKind::NoPosition)?,
        };
        if message.is_state_loose && quoted_position != Some(start) {
            return Err(ErrorKind::NoPosition.into());
        }
        let mut grown = None;
        if let (Some(end), Some(quoted), false) = (message.end, quoted_position, is_afresh) {
            let changes = end.changes_from(&quoted);
            // The one skipped pile that a list cannot show by itself is the last.
            if start.sizes().eq(quoted.sizes().take(start.heap_count())) {
                changes.clone()?;
            }
            let change = changes.unwrap_or_default().into_iter().find(|(_, was, is)| was < is);
            grown =
                change.map(|(heap, was, _)| ErrorKind::PileGrew { heap, was }.at(end.line(heap)));
        }
        let first = message.first.filter(|_| message.start.is_some() || !has_moved);
        let next = match first.map(|first| first.get()).transpose()? {
            Some(Stated { value: First::Seat(seat), .. }) => Next::Seat(seat.after(takes.len())),
            Some(Stated { value: First::Sender, line }) if !has_moved => Next::Sender(line),
            _ => Next::Reader,
        };
        replay(ANY_RULES, start, &takes)?;
        // Beside a whole message, a number and a letter are chat.
        let likely_move = thread.likely_move.filter(|_| !has_moved && !is_challenge);
        Ok(Self {
            start,
            moves: takes,
            terms,
            next,
            is_challenge,
            has_start: message.start.is_some(),
            game_text: message.game_text,
            warning: grown.or(unread).or(likely_move.map(|at| ErrorKind::UnreadableMove.at(at))),
        })
    }

    /// The rules that are given, else the message's, else the standard ones.
    pub fn rules(
        &self,
        ending: Option<Ending>,
        takes: Option<Takes>,
    ) -> Result<Rules, MessageError> {
        let standard = Setup::standard_by_message().rules;
        let ending = ending.map_or_else(|| or_standard(&self.terms.ending, standard.ending), Ok)?;
        Ok(Rules {
            ending,
            takes: takes.map_or_else(|| or_standard(&self.terms.takes, standard.takes), Ok)?,
        })
    }

    /// The moves, and where they leave the game. Fails if `rules` forbid one.
    pub fn play(&self, rules: Rules) -> Result<(Vec<Move>, Position), MessageError> {
        replay(rules, self.start, &self.moves)
    }
}

fn or_standard<T: Copy + PartialEq>(
    term: &Option<Term<T>>,
    standard: T,
) -> Result<T, MessageError> {
    term.as_ref().map_or(Ok(standard), |term| Ok(term.get()?.value))
}

/// Each term from whichever ranks higher. Stated rules with no limit outrank chat about one, though
/// only quoted rules outrank a whole sentence on it.
fn settled(mut own: Terms, quoted: Terms, has_moved: bool) -> Terms {
    let is_stated =
        |terms: &Terms| terms.ending.as_ref().is_some_and(|term| term.rank == Rank::Stated);
    let (says_so, quotes_so) = (is_stated(&own), is_stated(&quoted));
    own.takes.take_if(|term| {
        let is_chat = says_so && term.rank != Rank::Doubtful && term.value.is_err();
        has_moved && term.rank < Rank::Stated && (quotes_so || is_chat)
    });
    Terms {
        ending: [quoted.ending, own.ending].into_iter().flatten().max_by_key(|term| term.rank),
        takes: [quoted.takes, own.takes].into_iter().flatten().max_by_key(|term| term.rank),
    }
}

/// Of several messages, the one that all the others lead up to.
fn latest(messages: &[Message]) -> Result<Message, MessageError> {
    let stones = |message: &Message| message.end.map_or(u32::MAX, |end| end.position.total());
    let latest = messages.iter().min_by_key(|message| (stones(message), message.moves.is_empty()));
    let latest = latest.ok_or(ErrorKind::NothingFound)?;
    for other in messages {
        let is_same_stage = other.end.is_none() || stones(other) == stones(latest);
        if let (Some(end), Some(other)) = (latest.end, other.end) {
            let leads_up = end
                .changes_from(&other.position)
                .is_ok_and(|changes| changes.iter().all(|(_, was, is)| was > is));
            if !leads_up {
                return Err(ErrorKind::TwoPositions.at(end.lines[0].max(other.lines[0])));
            }
        }
        match (latest.moves.last(), other.moves.last()) {
            (Some(mv), Some(other)) if is_same_stage => {
                mv.value.and(other.value).map_err(|kind| kind.at(mv.line.max(other.line)))?;
            }
            // Piles with no move, below a whole message, may be only what would happen next.
            (None, Some(other)) => return Err(ErrorKind::TwoPositions.at(other.line)),
            _ => {}
        }
    }
    Ok(latest.clone())
}

/// The position that a move was made in. `None` if it says only what it leaves.
fn before(after: &Block, take: Stated<Take>) -> Result<Option<Position>, MessageError> {
    let (Take { heap, amount, leaves }, line) = (take.value, take.line);
    let no_such_heap = ErrorKind::Illegal(IllegalMove::NoSuchHeap(heap));
    let shows = after.position.size(heap).ok_or(no_such_heap.at(line))?;
    match (amount, leaves) {
        (Some(amount), _) => {
            let before = after.position.with(heap, shows.saturating_add(amount));
            before.map(Some).ok_or(ErrorKind::TooManyStones.at(line))
        }
        (None, Some(has)) if has != shows => {
            Err(ErrorKind::PileDisagrees { heap, has, shows }.at(after.line(heap)))
        }
        (None, _) => Ok(None),
    }
}
