//! A text as it was pasted or posted, which is read once however many games it is tried in.

use std::sync::OnceLock;

use super::text::legible;
use super::thread::Parsed;
use crate::game::Position;

pub struct Paste {
    text: String,
    /// These differ, since with one heap a move needs no letter. Each is read only if it is needed.
    for_one_heap: OnceLock<Parsed>,
    for_several: OnceLock<Parsed>,
}

impl Paste {
    pub fn new(text: &str) -> Self {
        Self { text: legible(text), for_one_heap: OnceLock::new(), for_several: OnceLock::new() }
    }

    /// The line with this number, counted from one. Blank if there is none.
    pub fn line(&self, number: usize) -> &str {
        number.checked_sub(1).and_then(|index| self.text.lines().nth(index)).unwrap_or_default()
    }

    pub fn contains(&self, words: &str) -> bool {
        self.text.contains(words)
    }

    /// Where its latest message says that the game stands, and then where the one before that does.
    /// Either may have faults.
    pub fn latest_positions(&self) -> &[Position] {
        let positions = &self.alone().positions;
        &positions[..positions.len().min(2)]
    }

    pub(super) fn in_game_of(&self, heaps: usize) -> &Parsed {
        let parsed = if heaps == 1 { &self.for_one_heap } else { &self.for_several };
        parsed.get_or_init(|| Parsed::of(&self.text, heaps == 1))
    }

    /// With no game to say how many heaps there are, the text's own piles do.
    pub(super) fn alone(&self) -> &Parsed {
        let as_several = self.in_game_of(Position::MAX_HEAPS);
        let most_piles = as_several.positions.iter().map(Position::heap_count).max();
        most_piles.map_or(as_several, |heaps| self.in_game_of(heaps))
    }
}
