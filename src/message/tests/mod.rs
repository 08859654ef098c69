mod encodings;
mod pasted;
mod properties;
mod refusals;
mod samples;
mod takes;

use super::{Cause, Fault, Reading, Received, receive};
use crate::game::{Game, Heap, Move, Position, Setup};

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
fn pasted(text: &str) -> Result<Received, Fault> {
    receive(&game_after(&["D3"]), text)
}

/// Where the text, taken alone, says that the game stands.
fn position(text: &str) -> Result<String, Fault> {
    let reading = Reading::of(text)?;
    Ok(reading.position(reading.rules())?.to_string())
}

fn refused<T>(line: usize, cause: Cause) -> Result<T, Fault> {
    Err(cause.at(line))
}
