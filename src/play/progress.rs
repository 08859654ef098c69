//! What a game adds to its player's progress.

use super::service::Player;
use crate::game::{Kind, Seat};
use crate::learning::Day;
use crate::store::{Progress, StoredGame, TryResult};

impl Player {
    /// For a game that is about to be stored, new or changed.
    pub(super) fn progress_in(&self, stored: &StoredGame) -> Option<Progress> {
        match (stored.game.setup().kind, stored.game.winner()) {
            (Kind::Lesson(number) | Kind::Test(number), Some(Seat::Owner)) => {
                Some(Progress::LessonWon(number))
            }
            (Kind::FirstTry(day), Some(winner)) => {
                let result = if winner == Seat::Owner { TryResult::Won } else { TryResult::Lost };
                Some(Progress::TryEnded { day, result })
            }
            (Kind::FirstTry(day), None) if stored.last_change.is_none() => {
                let is_on_time = Day(day) == self.today();
                Some(Progress::TryBegun { day, game: stored.id, is_on_time })
            }
            _ => None,
        }
    }
}
