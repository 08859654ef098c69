//! A pasted message, checked against the game that it answers.

use crate::game::{Game, IllegalMove, Move, Position, Seat};
use crate::message::error::{ErrorKind, MessageError, Stated};
use crate::message::line::Rank;
use crate::message::paste::Paste;
use crate::message::replay::{ANY_RULES, Take};
use crate::message::thread::{Block, Message, Parsed, Thread};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Received {
    /// The opponent's next move, which is legal, and which the message's state confirms.
    Move(Move),
    /// A legal move with no state, which may be misread, or have been pasted before.
    Unconfirmed(Stated<Move>),
    /// Nothing new: the game as it stood after this many moves.
    Known(usize),
}

pub fn receive(game: &Game, paste: &Paste) -> Result<Received, MessageError> {
    let parsed = paste.in_game_of(game.position().heap_count());
    let received = match &parsed.thread {
        Ok(thread) => check(game, thread),
        // A resignation is never played: a person accepts it, and is told if they should not.
        Err(fault) if fault.is_resignation() && is_of_another(game, parsed) => {
            Err(MessageError { line: fault.line, kind: ErrorKind::ResignsAnotherGame })
        }
        Err(fault) => Err(fault.clone()),
    };
    match received {
        _ if game.winner().is_none() => received,
        // Many games begin alike, so a finished one knows only each side's last move. An earlier
        // message is more likely a rematch.
        Ok(Received::Known(moves)) if moves > 0 && moves + 1 >= game.turns().len() => received,
        Ok(Received::Move(_) | Received::Unconfirmed(_)) => received,
        _ => Err(ErrorKind::AfterTheEnd.into()),
    }
}

fn is_of_another(game: &Game, parsed: &Parsed) -> bool {
    parsed.positions.first().is_some_and(|position| moves_to(game, position).is_none())
}

fn check(game: &Game, thread: &Thread) -> Result<Received, MessageError> {
    let (rules, terms) = (game.setup().rules, thread.terms.clone().at_least(Rank::Stated));
    if let Some(term) = terms.ending.filter(|term| term.value != Ok(rules.ending)) {
        return Err(ErrorKind::OtherEnding(rules.ending).at(term.get()?.line));
    }
    if let Some(term) = terms.takes.filter(|term| term.value != Ok(rules.takes)) {
        return Err(ErrorKind::OtherTakes(rules.takes).at(term.get()?.line));
    }

    let (mut known, mut fresh) = (0, Vec::new());
    for message in &thread.messages {
        match place_in(game, message, thread.quoted_position) {
            Some(moves) => known = known.max(moves),
            None => fresh.push(message),
        }
    }
    // Beside a whole message that is not taken back, a move in words is chat.
    if fresh
        .iter()
        .any(|message| message.end.is_some() && !message.moves.is_empty() && !message.is_doubted)
    {
        fresh.retain(|message| message.end.is_some());
    }
    let mut new = None::<Stated<Move>>;
    for message in &fresh {
        let mv = next_move(game, message)?;
        if let Some(other) = new.replace(mv).filter(|other| other.value != mv.value) {
            return Err(ErrorKind::TwoMoves(other.value, mv.value).at(mv.line));
        }
    }
    let is_our_last = known == game.turns().len() && game.opponent_can_move();
    match (new, thread.likely_move.or(thread.new_text)) {
        (Some(mv), _) if fresh.iter().any(|message| message.end.is_some()) => {
            Ok(Received::Move(mv.value))
        }
        (Some(mv), _) => Ok(Received::Unconfirmed(mv)),
        (None, Some(line)) if is_our_last || thread.hides_a_move => {
            Err(ErrorKind::UnreadableMove.at(line))
        }
        (None, _) => Ok(Received::Known(known)),
    }
}

/// After how many moves the game stood at `position`.
fn moves_to(game: &Game, position: &Position) -> Option<usize> {
    // Every move takes a stone, so the totals fall and can be searched by halves.
    let moves = game.turns().partition_point(|turn| turn.before.total() > position.total());
    let there = game.turns().get(moves).map_or(game.position(), |turn| turn.before);
    (there == *position).then_some(moves)
}

/// After how many moves the game was as `message` tells it, if it ever was.
fn place_in(game: &Game, message: &Message, quoted: Option<Position>) -> Option<usize> {
    let mv = message.moves.last().map(|mv| mv.value);
    let moves = match (message.end, quoted.and_then(|position| moves_to(game, &position))) {
        (Some(end), _) => moves_to(game, &end.position)?,
        // A move alone is placed by the history that it quotes.
        (None, Some(quoted)) if game.setup().starter.after(quoted) == Seat::Opponent => quoted + 1,
        // With none, it is new whenever the opponent is to move: the same move can come twice.
        (None, _) if game.opponent_can_move() => return None,
        (None, _) => game.turns().len(),
    };
    match moves.checked_sub(1) {
        Some(_) if message.is_challenge() => None,
        Some(last) => {
            let turn = game.turns().get(last)?;
            let is_it =
                |take: Take| take.play(ANY_RULES, &turn.before).is_ok_and(|(mv, _)| mv == turn.mv);
            mv.is_none_or(is_it).then_some(moves)
        }
        None => mv.is_none().then_some(0),
    }
}

fn next_move(game: &Game, message: &Message) -> Result<Stated<Move>, MessageError> {
    let position = game.position();
    let stated = message.moves.last().copied();
    let line = stated.map(|mv| mv.line).or(message.end.map(|end| end.lines[0]));
    if message.is_challenge() {
        return Err(ErrorKind::StartsAnotherGame.into());
    }
    if !game.opponent_can_move() {
        return Err(MessageError { line, kind: ErrorKind::NotTheirTurn });
    }
    let Stated { value: take, line } = match (stated, &message.end) {
        (Some(take), _) => take,
        (None, Some(end)) => difference(&position, end)?,
        (None, None) => return Err(ErrorKind::NothingFound.into()),
    };
    let (mv, after) = take.play(game.setup().rules, &position).map_err(|kind| kind.at(line))?;
    message.end.map_or(Ok(()), |end| end.must_show(&after, Some(mv)))?;
    Ok(Stated { value: mv, line })
}

/// The one move that turns `position` into `shown`.
fn difference(position: &Position, shown: &Block) -> Result<Stated<Take>, MessageError> {
    match shown.changes_from(position)?[..] {
        [(heap, has, shows)] if shows < has => {
            Ok(Stated { value: Take::leaving(heap, shows), line: shown.line(heap) })
        }
        [(heap, has, shows)] => {
            Err(ErrorKind::PileDisagrees { heap, has, shows }.at(shown.line(heap)))
        }
        [(first, ..), (second, ..), ..] => {
            Err(ErrorKind::TwoPilesChanged(first, second).at(shown.line(second)))
        }
        [] => Err(ErrorKind::Illegal(IllegalMove::TakesNothing).into()),
    }
}
