//! What a player has learnt: the lessons won, and their place among the puzzles.

use std::num::NonZeroU32;

use super::error::PlayError;
use super::service::{Play, Player};
use crate::course::{Lesson, Level, Puzzle};
use crate::game::{Ending, Keyword};
use crate::store::Record;

/// The puzzles of one level under one ending.
pub struct Series {
    pub level: Level,
    pub ending: Ending,
    /// The puzzle last tried, or the next if that one is done with.
    pub place: u32,
    pub solved: usize,
}

impl Series {
    fn new(level: Level, ending: Ending, tried: &[Record]) -> Self {
        let first = Puzzle::first_number(level, ending);
        let own = tried.iter().filter(|record| Puzzle::are_of_one_series(record.number, first));
        let place = |record: &Record| match record.won {
            None => Some(record.number),
            Some(_) => Some(Puzzle::numbered(NonZeroU32::new(record.number)?).next_number()),
        };
        Self {
            level,
            ending,
            place: own
                .clone()
                .max_by_key(|record| record.played_at)
                .and_then(place)
                .unwrap_or(first),
            solved: own.filter(|record| record.won == Some(true)).count(),
        }
    }
}

impl Play {
    pub async fn lessons_won(&self, player: &Player) -> Result<Vec<Lesson>, PlayError> {
        let won = self.store.lessons_won(player.id).await?;
        Ok(won.iter().filter_map(|won| Lesson::numbered(won.number.try_into().ok()?)).collect())
    }

    pub async fn puzzle_series(&self, player: &Player) -> Result<Vec<Series>, PlayError> {
        let tried = &self.store.puzzles_tried(player.id).await?;
        let under_both =
            |&level| Ending::ALL.iter().map(move |&ending| Series::new(level, ending, tried));
        Ok(Level::ALL.iter().flat_map(under_both).collect())
    }

    /// `won` is `None` after a wrong move, and false once the answer is shown.
    pub async fn remember_puzzle(
        &self,
        player: &Player,
        puzzle: &Puzzle,
        won: Option<bool>,
    ) -> Result<(), PlayError> {
        self.limiter.allow_new_game(player.address)?;
        let record = Record { number: puzzle.number.get(), won, game: None, played_at: player.now };
        Ok(self.store.record_puzzle(player.id, record).await?)
    }
}
