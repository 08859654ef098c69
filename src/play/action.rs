//! Acting on a game: load it, and do what the form asked for.

use uuid::Uuid;

use super::error::PlayError;
use super::follow_up::FollowUp;
use super::load::GameRef;
use super::outcome::Outcome;
use super::service::{Play, Player};
use crate::game::Change;
use crate::store::{Progress, TryResult};

#[derive(Clone, Copy)]
pub enum Action<'a> {
    Change(Change),
    /// A correspondent's message, as it was pasted. A move without the piles is previewed.
    Read(&'a str),
    /// A correspondent's message, whose move is played even if it comes without the piles.
    Receive(&'a str),
    /// Makes another game, which asks for this id.
    FollowUp(FollowUp, Uuid),
    Delete,
}

impl Play {
    /// Asking for the same action twice succeeds, and does nothing more.
    pub async fn act(
        &self,
        player: &Player,
        game: GameRef,
        action: Action<'_>,
    ) -> Result<Outcome, PlayError> {
        let load = || self.load(player, game);
        match action {
            Action::Change(change) => {
                self.make_change(player, load().await?, game.revision, change).await
            }
            Action::Read(text) => self.read(player, load().await?, game.revision, text).await,
            Action::Receive(text) => self.receive(player, load().await?, game.revision, text).await,
            Action::FollowUp(follow_up, id) => {
                let new = follow_up.game(&load().await?, game.revision, id)?;
                self.start(player, id, new).await.map(Outcome::Played)
            }
            Action::Delete => self.delete(player, game.id).await,
        }
    }

    async fn delete(&self, player: &Player, id: Uuid) -> Result<Outcome, PlayError> {
        match self.find(player, id).await {
            Ok(Some(_)) | Err(PlayError::Damaged(_)) => {}
            // A double click.
            Ok(None) => return Ok(Outcome::Deleted),
            Err(error) => return Err(error),
        }
        let day = self.first_tries(player).await?.under_way_in(id);
        let given_up = day.map(|day| Progress::TryEnded { day: day.0, result: TryResult::GivenUp });
        self.store.delete(player.id, id, given_up, player.now).await?;
        Ok(Outcome::Deleted)
    }

    pub async fn delete_all(&self, player: &Player) -> Result<(), PlayError> {
        Ok(self.store.delete_all(player.id).await?)
    }
}
