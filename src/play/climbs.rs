//! A player's climbs. Each board is answered once, however often its form is sent.

use super::error::{ActionError, PlayError};
use super::service::{Play, Player};
use super::start::{UNSAVED, new_id, seed};
use crate::learning::{Climb, ClimbAnswer, Course};
use crate::store::{StoredClimb, Updated};

impl Play {
    pub async fn climb(&self, player: &Player, course: Course) -> Result<StoredClimb, PlayError> {
        let stored = self.store.climb(player.id, course).await?;
        Ok(stored.unwrap_or(StoredClimb { climb: Climb::first(course), revision: UNSAVED }))
    }

    /// `seen` is the revision that the player answered. Returns the one that holds the answer.
    pub async fn answer_climb(
        &self,
        player: &Player,
        course: Course,
        seen: i64,
        answer: ClimbAnswer,
    ) -> Result<i64, PlayError> {
        let StoredClimb { climb, revision } = self.climb(player, course).await?;
        if revision == seen {
            let next = climb.answered(answer, seed(new_id())).map_err(ActionError::IllegalMove)?;
            if self.save_climb(player, next, revision).await? == Updated::Yes {
                return Ok(revision.saturating_add(1));
            }
        }
        // The other half of a double tap may have stored this very answer.
        let now = self.climb(player, course).await?;
        let is_repeat = now.climb.last.is_some_and(|(_, last)| last == answer);
        if is_repeat && seen.checked_add(1) == Some(now.revision) {
            Ok(now.revision)
        } else {
            Err(PlayError::ClimbMovedOn)
        }
    }

    /// A form from an earlier revision begins nothing, so that an old tab cannot end a new climb.
    pub async fn restart_climb(
        &self,
        player: &Player,
        course: Course,
        seen: Option<i64>,
    ) -> Result<(), PlayError> {
        let StoredClimb { climb, revision } = self.climb(player, course).await?;
        if seen.is_none_or(|seen| seen == revision) {
            self.save_climb(player, climb.restarted(seed(new_id())), revision).await?;
        } else if climb.last.is_some() {
            return Err(PlayError::ClimbMovedOn);
        }
        Ok(())
    }

    async fn save_climb(
        &self,
        player: &Player,
        climb: Climb,
        after: i64,
    ) -> Result<Updated, PlayError> {
        self.answers.allow(player.address)?;
        let next = StoredClimb { climb, revision: after.saturating_add(1) };
        Ok(self.store.save_climb(player.id, next, player.now).await?)
    }
}
