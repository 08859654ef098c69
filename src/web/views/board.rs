//! The heaps, with every legal move as a radio button.

use std::iter;

use askama::Template;
use askama::filters::HtmlSafe;

use crate::game::{Game, Heap, Move, Position, Rules, Turn};
use crate::web::words::{Catalogue, seat_class};

/// The most that stands upright on a small phone with 44 px stones.
const UPRIGHT_HEAPS: usize = 6;
const UPRIGHT_STONES: u32 = 9;
/// Past this many stones the board is several screens long.
const LARGE: u32 = 60;

#[derive(Template)]
#[template(path = "views/board.html")]
pub struct Board<'a> {
    t: &'a Catalogue,
    start: Position,
    pub position: Position,
    rules: Rules,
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

impl HtmlSafe for Board<'_> {}

struct DrawnHeap {
    letter: Heap,
    size: u32,
    /// How many of its stones can be chosen.
    choices: u32,
    is_marked: bool,
}

impl DrawnHeap {
    fn moves(&self) -> impl Iterator<Item = Move> {
        (1..=self.choices).map(|amount| Move { heap: self.letter, amount })
    }
}

impl<'a> Board<'a> {
    /// The board after `turns`, with the last two shown.
    pub fn new(t: &'a Catalogue, rules: Rules, start: Position, turns: &'a [Turn]) -> Self {
        Self {
            t,
            start,
            position: turns.last().map_or(start, |turn| turn.after),
            rules,
            recent: &turns[turns.len().saturating_sub(2)..],
            is_live: false,
            chosen: None,
            focuses_chosen: true,
            marked: None,
        }
    }

    pub fn of(t: &'a Catalogue, game: &'a Game) -> Self {
        let board = Self::new(t, game.setup().rules, game.setup().start, game.turns());
        Self { is_live: game.awaits_take(), ..board }
    }

    /// The preview that a heap's button asks for: its first stone.
    pub fn first_stone(letter: &str) -> Option<Move> {
        Heap::parse(letter).map(|heap| Move { heap, amount: 1 })
    }

    /// Previews a move, if it can be played.
    pub fn choose(&mut self, mv: Option<Move>) {
        self.chosen = mv.filter(|&mv| self.is_live && self.rules.apply(&self.position, mv).is_ok());
    }

    /// Decided by the start, so that the board keeps its shape all game.
    fn is_upright(&self) -> bool {
        self.start.heap_count() <= UPRIGHT_HEAPS && self.start.tallest() <= UPRIGHT_STONES
    }

    fn shape(&self) -> &'static str {
        if self.is_upright() { "upright" } else { "flat" }
    }

    fn is_large(&self) -> bool {
        !self.is_upright() && self.start.total() > LARGE
    }

    fn heaps(&self) -> impl Iterator<Item = DrawnHeap> {
        self.position.heaps().map(|(letter, size)| DrawnHeap {
            letter,
            size,
            choices: if self.is_live { size.min(self.rules.most()) } else { 0 },
            is_marked: self.marked == Some(letter),
        })
    }

    /// A class for each place that a stone has left, in the order that they went.
    fn gaps(&self, heap: Heap) -> impl Iterator<Item = &'static str> {
        let before_recent = self.recent.first().map_or(self.position, |turn| turn.before);
        let long_gone = self.start.size(heap).unwrap_or(0) - before_recent.size(heap).unwrap_or(0);
        let long_gone = if self.is_large() { 0 } else { long_gone };
        let just_gone = (self.recent.iter())
            .filter(move |turn| turn.mv.heap == heap)
            .flat_map(|turn| iter::repeat_n(seat_class(turn.seat), turn.mv.amount as usize));
        iter::repeat_n("gone", long_gone as usize).chain(just_gone)
    }

    fn is_chosen(&self, mv: &Move) -> bool {
        self.chosen == Some(*mv)
    }
}
