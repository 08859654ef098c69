mod encodings;
mod ordinary_mail;
mod pasted;
mod properties;
mod refusals;
mod samples;
mod takes;
mod unread;

use super::{ErrorKind, MessageError, Paste, Reading, Received};
use crate::game::{Game, Heap, Move, Position, Rules, Setup};

const STATE: &str = "Pile A: 2\nPile B: 5\nPile C: 1\nPile D: 6\n";

fn quoted(text: &str) -> String {
    text.lines().map(|line| format!("> {line}\n")).collect()
}

fn sample(name: &str) -> String {
    let path = format!("{}/tests/fixtures/messages/{name}.txt", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap()
}

fn mv(text: &str) -> Move {
    Move::parse(text).unwrap()
}

fn heap(letter: &str) -> Heap {
    Heap::parse(letter).unwrap()
}

/// Lose last from 2/5/7/9. The owner starts.
fn game_after(moves: &[&str]) -> Game {
    let setup = Setup { start: Position::of([2, 5, 7, 9]), ..Setup::standard_by_message() };
    Game::replay(setup, moves.iter().map(|text| mv(text))).unwrap()
}

/// The text, pasted into a game that waits at 2/5/7/6.
fn pasted(text: &str) -> Result<Received, MessageError> {
    receive(&game_after(&["D3"]), text)
}

fn read(text: &str) -> Result<Reading, MessageError> {
    Reading::of(&Paste::new(text))
}

/// Where the text, taken alone, says that the game stands.
fn position(text: &str) -> Result<String, MessageError> {
    let reading = read(text)?;
    Ok(reading.play(reading.rules(None, None)?)?.1.to_string())
}

fn rules(text: &str) -> Result<Rules, MessageError> {
    read(text)?.rules(None, None)
}

fn moves(text: &str) -> Vec<Move> {
    read(text).unwrap().play(rules(text).unwrap()).unwrap().0
}

/// As `action=receive` takes it, whether or not a state confirms the move.
fn receive(game: &Game, text: &str) -> Result<Received, MessageError> {
    match super::receive(game, &Paste::new(text))? {
        Received::Unconfirmed(mv) => Ok(Received::Move(mv.value)),
        received => Ok(received),
    }
}

fn refused<T>(line: usize, kind: ErrorKind) -> Result<T, MessageError> {
    Err(kind.at(line))
}
