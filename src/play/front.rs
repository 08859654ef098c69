//! What a player finds when they come back.

use super::daily::FirstTries;
use super::error::PlayError;
use super::lessons::LessonsPlayed;
use super::load::Unsaved;
use super::service::{Play, Player};
use super::start::new_id;
use crate::game::{Opponent, Strength};
use crate::learning::Climb;
use crate::store::StoredGame;

/// How long the end of a game stays on the front page.
const MINUTES_OF_AN_END: u64 = 10;

/// How far a player has come.
pub struct Standing {
    pub lessons: LessonsPlayed,
    pub tries: FirstTries,
    /// The one that they were last in, or else that of their course.
    pub climb: Climb,
}

impl Play {
    /// The game last played, unless that has been over for a while. Otherwise a fresh board.
    pub async fn front_board(
        &self,
        player: &Player,
        standing: Option<&Standing>,
    ) -> Result<StoredGame, PlayError> {
        let fresh = |strength| player.unsaved_game(new_id(), Unsaved::FreshBoard(strength));
        let Some(standing) = standing else { return Ok(fresh(Strength::Easy)) };
        // After a fast clock is put right, a game's time may lie far in the future.
        let is_recent = |stored: &StoredGame| {
            player.now.minutes_since(stored.played_at).unsigned_abs() < MINUTES_OF_AN_END
        };
        match self.store.latest(player.id).await? {
            Some(latest) if latest.game.winner().is_none() || is_recent(&latest) => Ok(latest),
            _ => Ok(fresh(self.strength_reached(player, &standing.tries).await?)),
        }
    }

    /// The next computer after the strongest that the player has beaten. The daily game is left out,
    /// since a beginner can win it with one lesson's trick.
    async fn strength_reached(
        &self,
        player: &Player,
        tries: &FirstTries,
    ) -> Result<Strength, PlayError> {
        let scores = self.scores(player).await?;
        let wins = |strength| {
            let score = scores.iter().find(|score| score.opponent == Opponent::Computer(strength));
            score.map_or(0, |score| score.won as usize)
        };
        Ok(if wins(Strength::Medium) > 0 || wins(Strength::Optimal) > tries.wins() {
            Strength::Optimal
        } else if wins(Strength::Easy) > 0 {
            Strength::Medium
        } else {
            Strength::Easy
        })
    }

    /// `None` for someone who has not played.
    pub async fn standing(&self, player: &Player) -> Result<Option<Standing>, PlayError> {
        if !self.store.has_anything(player.id).await? {
            return Ok(None);
        }
        let lessons = self.lessons_played(player).await?;
        let course = self.store.last_climbed(player.id).await?.unwrap_or(lessons.course());
        let climb = self.climb(player, course).await?.climb;
        Ok(Some(Standing { lessons, tries: self.first_tries(player).await?, climb }))
    }
}
