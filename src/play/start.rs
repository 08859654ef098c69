//! Making a game, once however often it is asked for.

use uuid::Uuid;

use super::error::PlayError;
use super::service::{Play, Player};
use crate::game::{self, BadHeaps, Dice, Game, Keyword, Position, Seat, Takes};
use crate::message::write;
use crate::store::{Inserted, StoredGame};
use crate::strategy;

/// The revision of a game that is on a page and not in the database. Its first Take stores it.
pub const UNSAVED: i64 = 0;

/// Ordered by time, so that the games now being played sit together in the file.
pub fn new_id() -> Uuid {
    Uuid::now_v7()
}

/// What the computer's choices and a random deal come from.
pub fn seed(id: Uuid) -> u64 {
    let (high, low) = id.as_u64_pair();
    high ^ low
}

/// Random heaps, the same each time that they are asked for with one seed.
pub fn deal(heaps: usize, takes: Takes, seed: u64) -> Result<Position, BadHeaps> {
    game::deal(heaps, takes, &mut Dice::new(seed))
}

/// The game as its player first sees it, with the computer's opening move if it has one.
pub(super) fn unsaved(player: &Player, id: Uuid, mut game: Game) -> StoredGame {
    strategy::play_computer_turn(&mut game, seed(id));
    StoredGame {
        id,
        player: player.id,
        game,
        revision: UNSAVED,
        last_change: String::new(),
        played_at: player.now,
    }
}

impl Play {
    /// Stores `game` and returns its id. The same `asked_id` and game make only one.
    ///
    /// A game with no moves gets the id that was asked for. That may be taken, as after Back, edit
    /// and submit. Then, and for a game that begins with moves, the id is named after the game.
    pub async fn start(
        &self,
        player: &Player,
        asked_id: Uuid,
        game: Game,
    ) -> Result<Uuid, PlayError> {
        self.start_by(player, asked_id, game, "").await
    }

    /// The same for a game from somebody's message, which needs no invitation.
    pub async fn join(
        &self,
        player: &Player,
        asked_id: Uuid,
        game: Game,
    ) -> Result<Uuid, PlayError> {
        self.start_by(player, asked_id, game, "join").await
    }

    async fn start_by(
        &self,
        player: &Player,
        asked_id: Uuid,
        game: Game,
        change: &str,
    ) -> Result<Uuid, PlayError> {
        if game.turns().is_empty() && self.start_as(player, asked_id, &game, change).await? {
            return Ok(asked_id);
        }
        let mut id = Uuid::new_v5(&asked_id, describe(player, &game).as_bytes());
        while !self.start_as(player, id, &game, change).await? {
            id = new_id();
        }
        Ok(id)
    }

    /// Whether `id` is now this game, by being stored here or by having been stored before.
    async fn start_as(
        &self,
        player: &Player,
        id: Uuid,
        game: &Game,
        change: &str,
    ) -> Result<bool, PlayError> {
        let mut there = self.store.game(id).await?;
        if there.is_none() {
            let new = StoredGame {
                revision: UNSAVED + 1,
                last_change: change.to_owned(),
                ..unsaved(player, id, game.clone())
            };
            if self.insert(player, &new).await? {
                return Ok(true);
            }
            there = self.store.game(id).await?;
        }
        let is_same =
            |there: StoredGame| there.player == player.id && there.game.setup() == game.setup();
        Ok(there.and_then(Result::ok).is_some_and(is_same))
    }

    /// False if the id has been taken meanwhile.
    pub(super) async fn insert(
        &self,
        player: &Player,
        new: &StoredGame,
    ) -> Result<bool, PlayError> {
        self.limiter.allow_new_game(player.address)?;
        match self.store.insert(new).await? {
            Inserted::Yes => Ok(true),
            Inserted::IdTaken => Ok(false),
            Inserted::PlayerFull => Err(PlayError::TooManyGames),
        }
    }
}

/// The game's text, with what that leaves out: whose game it is, who is playing, and how.
fn describe(player: &Player, game: &Game) -> String {
    let setup = game.setup();
    let lines = [
        &player.id.0.to_string(),
        setup.opponent.keyword(),
        setup.name(Seat::Owner).unwrap_or_default(),
        setup.name(Seat::Opponent).unwrap_or_default(),
        &format!("{} {} {:?}", setup.seating.keyword(), setup.has_hints, setup.seed),
        &write::record(write::PUBLISHED_RULES, game),
    ];
    lines.join("\n")
}
