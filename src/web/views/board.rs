//! The heaps, with every legal move as a radio button.

use std::iter;

use askama::Template;

use crate::game::{Game, Heap, Move, Position, Rules, Turn};
use crate::web::words;

/// The most that stands upright on a small phone with 44 px stones.
const UPRIGHT_HEAPS: usize = 6;
const UPRIGHT_STONES: u32 = 9;
/// Past this many stones the board is several screens long.
const LARGE: u32 = 60;

#[derive(Template)]
#[template(path = "views/board.html")]
pub struct Board<'a> {
    pub start: Position,
    pub position: Position,
    pub rules: Rules,
    /// The moves to show as stones just gone, the earliest first.
    pub recent: &'a [Turn],
    /// Whether a move can be chosen.
    pub is_live: bool,
    /// The previewed move.
    pub chosen: Option<Move>,
    pub focuses_chosen: bool,
    /// A heap that a hint points at.
    pub marked: Option<Heap>,
}

impl<'a> Board<'a> {
    /// The game as it stands, with its last two moves.
    pub fn of(game: &'a Game) -> Self {
        Self {
            start: game.setup().start,
            position: game.position(),
            rules: game.setup().rules,
            recent: &game.turns()[game.turns().len().saturating_sub(2)..],
            is_live: game.awaits_take(),
            chosen: None,
            focuses_chosen: true,
            marked: None,
        }
    }

    /// The preview that a heap's button asks for: its first stone.
    pub fn first_stone(letter: &str) -> Option<Move> {
        Heap::parse(letter).map(|heap| Move { heap, amount: 1 })
    }

    /// Previews a move, if it can be played.
    pub fn choosing(self, mv: Option<Move>) -> Self {
        let chosen = mv.filter(|&mv| self.is_live && self.rules.apply(&self.position, mv).is_ok());
        Self { chosen, ..self }
    }

    /// Decided by the start, so that the board keeps its shape all game.
    fn is_upright(&self) -> bool {
        self.start.heap_count() <= UPRIGHT_HEAPS && self.start.tallest() <= UPRIGHT_STONES
    }

    fn is_large(&self) -> bool {
        !self.is_upright() && self.start.total() > LARGE
    }

    /// How many of a heap's stones can be chosen.
    fn choices(&self, size: u32) -> u32 {
        if self.is_live { size.min(self.rules.most()) } else { 0 }
    }

    /// A class for each place that a stone has left, in the order that they went.
    fn gaps(&self, heap: Heap) -> impl Iterator<Item = &'static str> {
        let before_recent = self.recent.first().map_or(self.position, |turn| turn.before);
        let long_gone = self.start.size(heap).unwrap_or(0) - before_recent.size(heap).unwrap_or(0);
        let long_gone = if self.is_large() { 0 } else { long_gone };
        let just_gone = self.recent.iter().filter(move |turn| turn.mv.heap == heap);
        iter::repeat_n("gone", long_gone as usize).chain(
            just_gone.flat_map(|turn| {
                iter::repeat_n(words::seat_class(turn.seat), turn.mv.amount as usize)
            }),
        )
    }

    fn is_chosen(&self, heap: Heap, amount: u32) -> bool {
        self.chosen == Some(Move { heap, amount })
    }
}
