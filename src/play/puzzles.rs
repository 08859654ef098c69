//! A player's puzzles: which are counted, and their place in each series.

use std::collections::HashSet;

use super::error::PlayError;
use super::service::{Play, Player};
use crate::game::{Ending, Keyword};
use crate::learning::{Level, Puzzle};
use crate::store::{MAX_PUZZLES, PuzzlePlace};

/// The puzzles of one level under one ending.
pub struct Series {
    pub level: Level,
    pub ending: Ending,
    /// The puzzle to go on with.
    pub place: u32,
    pub solved: u32,
}

/// What a player has just done with a puzzle.
#[derive(Clone, Copy, PartialEq)]
pub enum PuzzleAction {
    Solved,
    Missed,
    SawAnswer,
    Skipped,
}

/// Whether a puzzle is counted as solved, and if it is not, why.
#[derive(Clone, Copy)]
pub enum Counted {
    Yes,
    AnswerWasShown,
    /// The player has as many puzzles as are remembered.
    NoRoom,
    /// No winning move has been posted with this player's cookie.
    NotYet,
}

impl Play {
    pub async fn puzzle_series(&self, player: &Player) -> Result<Vec<Series>, PlayError> {
        let places = self.store.puzzle_places(player.id).await?;
        let counts = self.store.puzzle_counts(player.id).await?;
        let finished = self.store.finished_puzzles(player.id).await?;
        let mut all = Vec::new();
        for &level in Level::ALL {
            for &ending in Ending::ALL {
                let place = place(&places, &finished, level, ending);
                let count = counts.iter().find(|count| count.series == Puzzle::series_of(place));
                let solved = count.map_or(0, |count| count.solved);
                all.push(Series { level, ending, place, solved });
            }
        }
        Ok(all)
    }

    pub async fn puzzle_after(&self, player: &Player, puzzle: &Puzzle) -> Result<u32, PlayError> {
        Ok(puzzle.next_number(&self.store.finished_puzzles(player.id).await?))
    }

    pub async fn has_solved(&self, player: &Player, puzzle: &Puzzle) -> Result<bool, PlayError> {
        Ok(self.store.puzzle_won(player.id, puzzle).await? == Some(true))
    }

    pub async fn how_counted(
        &self,
        player: &Player,
        puzzle: &Puzzle,
    ) -> Result<Counted, PlayError> {
        if let Some(won) = self.store.puzzle_won(player.id, puzzle).await? {
            return Ok(if won { Counted::Yes } else { Counted::AnswerWasShown });
        }
        let counts = self.store.puzzle_counts(player.id).await?;
        let tried: u32 = counts.iter().map(|count| count.tried).sum();
        Ok(if tried < MAX_PUZZLES { Counted::NotYet } else { Counted::NoRoom })
    }

    /// Only the puzzle at the player's place moves it on. An earlier or a shared one leaves it alone.
    pub async fn remember_puzzle(
        &self,
        player: &Player,
        puzzle: &Puzzle,
        action: PuzzleAction,
    ) -> Result<(), PlayError> {
        self.answers.allow(player.address)?;
        let won = match action {
            PuzzleAction::Solved => Some(true),
            PuzzleAction::SawAnswer => Some(false),
            PuzzleAction::Missed | PuzzleAction::Skipped => None,
        };
        let moves_place = action != PuzzleAction::Missed && self.is_at(player, puzzle).await?;
        Ok(self.store.record_puzzle(player.id, puzzle, won, moves_place, player.now).await?)
    }

    /// Whether this puzzle is the player's place in its series.
    async fn is_at(&self, player: &Player, puzzle: &Puzzle) -> Result<bool, PlayError> {
        let places = self.store.puzzle_places(player.id).await?;
        let finished = self.store.finished_puzzles(player.id).await?;
        Ok(place(&places, &finished, puzzle.level, puzzle.rules.ending) == puzzle.number.get())
    }
}

fn place(places: &[PuzzlePlace], finished: &HashSet<u32>, level: Level, ending: Ending) -> u32 {
    let first = Puzzle::first_number(level, ending);
    let series = Puzzle::series_of(first);
    match places.iter().find(|place| Puzzle::series_of(place.puzzle.get()) == series) {
        None => first,
        Some(place) if place.is_past => Puzzle::numbered(place.puzzle).next_number(finished),
        Some(place) => place.puzzle.get(),
    }
}
