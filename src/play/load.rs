//! Finding a player's game. Nobody else may open it.

use uuid::Uuid;

use super::error::PlayError;
use super::service::{Play, Player};
use super::start::{UNSAVED, seed, unsaved};
use crate::game::{Game, Opponent, Setup, Strength};
use crate::learning::Lesson;
use crate::store::{DamagedGame, StoredGame};

/// How a form or a link names a game.
#[derive(Clone, Copy)]
pub struct GameRef {
    pub id: Uuid,
    /// The revision that the player saw.
    pub revision: Option<i64>,
    /// What it is, if it is not stored.
    pub unsaved: Unsaved,
}

/// A game that a page can show before anything is stored.
#[derive(Clone, Copy)]
pub enum Unsaved {
    Lesson(Lesson),
    /// The first visit's heaps, against this computer.
    FreshBoard(Strength),
}

impl Player {
    pub fn unsaved_game(&self, id: Uuid, which: Unsaved) -> StoredGame {
        let setup = match which {
            Unsaved::Lesson(lesson) => lesson.setup(seed(id)).unwrap_or_else(Setup::first_visit),
            Unsaved::FreshBoard(strength) => {
                Setup::first_visit().against(Opponent::Computer(strength))
            }
        };
        unsaved(self, id, Game::new(setup))
    }
}

impl Play {
    pub async fn game(&self, player: &Player, id: Uuid) -> Result<StoredGame, PlayError> {
        self.find(player, id).await?.ok_or(PlayError::NoSuchGame)
    }

    /// The stored game, or else the unsaved one that `game` describes.
    pub async fn load(&self, player: &Player, game: GameRef) -> Result<StoredGame, PlayError> {
        match self.find(player, game.id).await? {
            Some(stored) => Ok(stored),
            None if game.revision == Some(UNSAVED) => {
                Ok(player.unsaved_game(game.id, game.unsaved))
            }
            None => Err(PlayError::NoSuchGame),
        }
    }

    /// What the player last chose on New game, or else the first visit's settings. The names and the
    /// seating are those last chosen for two people, and a seed was for its own game alone.
    pub async fn remembered_setup(&self, player: &Player) -> Result<Setup, PlayError> {
        let setup_of = |stored: Option<StoredGame>| {
            stored.map_or_else(Setup::first_visit, |stored| stored.game.setup().clone())
        };
        let latest = setup_of(self.store.last_chosen(player.id).await?);
        let Setup { owner_name, opponent_name, seating, .. } =
            setup_of(self.store.last_chosen_between_people(player.id).await?);
        Ok(Setup { owner_name, opponent_name, seating, seed: None, ..latest })
    }

    /// `None` if nobody has a game with this id. Fails if somebody else has.
    pub(super) async fn find(
        &self,
        player: &Player,
        id: Uuid,
    ) -> Result<Option<StoredGame>, PlayError> {
        match self.store.game(id).await? {
            None => Ok(None),
            Some(Ok(stored)) if stored.player == player.id => Ok(Some(stored)),
            Some(Err(damaged)) if damaged.player == player.id => Err(PlayError::Damaged(id)),
            Some(Ok(StoredGame { player, .. }) | Err(DamagedGame { player, .. })) => {
                Err(PlayError::OtherPlayersGame(player))
            }
        }
    }
}
