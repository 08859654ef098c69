//! Making a game, once however often it is asked for.

use uuid::Uuid;

use super::error::PlayError;
use super::service::{Play, Player};
use crate::game::{
    self, BadHeaps, Dice, Game, Keyword, Kind, Opponent, Position, Seat, Setup, Takes,
};
use crate::learning::Day;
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
        last_change: None,
        played_at: player.now,
    }
}

impl Play {
    /// Stores `game` and returns its id. The same `asked_id` and game make only one.
    ///
    /// A game with no moves gets the id that was asked for. That may be taken, as after Back, edit
    /// and submit. Then, and for a game that a message began, the id is named after the game.
    pub async fn start(
        &self,
        player: &Player,
        asked_id: Uuid,
        game: Game,
    ) -> Result<Uuid, PlayError> {
        let named_id = id_named_after(player, asked_id, &game, game.setup().name(Seat::Opponent));
        let is_fresh = game.turns().is_empty() && game.setup().kind != Kind::Joined;
        let asked_id = is_fresh.then_some(asked_id);
        for id in asked_id.into_iter().chain([named_id, new_id()]) {
            // Asked each time, since another tab may begin it at the same moment.
            if let Some(under_way) = self.first_try_under_way(player, &game).await? {
                return Ok(under_way);
            }
            // An id that is named after the game is that game's, whatever has changed in it since.
            let there = self.store_unless_taken(player, id, &game).await?;
            if there.is_some_and(|there| id == named_id || was_made_from(there, game.setup())) {
                return Ok(id);
            }
        }
        // A new id is refused only for a first try whose day has had one meanwhile.
        Err(PlayError::Stale)
    }

    /// While a day's first try is under way there is no other.
    async fn first_try_under_way(
        &self,
        player: &Player,
        game: &Game,
    ) -> Result<Option<Uuid>, PlayError> {
        let Some(day) = game.setup().kind.day() else { return Ok(None) };
        Ok(self.first_tries(player).await?.under_way_on(Day(day)))
    }

    /// The setup of the player's game with this id: `game`, or one that was there already.
    /// `None` if they have none, since the id or the day's first try is taken.
    pub(super) async fn store_unless_taken(
        &self,
        player: &Player,
        id: Uuid,
        game: &Game,
    ) -> Result<Option<Setup>, PlayError> {
        let mut there = self.store.game(id).await?;
        if there.is_none() {
            let new = StoredGame { revision: UNSAVED + 1, ..unsaved(player, id, game.clone()) };
            if self.insert(player, &new).await? {
                return Ok(Some(game.setup().clone()));
            }
            there = self.store.game(id).await?;
        }
        let own = there.and_then(Result::ok).filter(|there| there.player == player.id);
        Ok(own.map(|there| there.game.setup().clone()))
    }

    /// False if another game has its id, or is its day's first try.
    pub(super) async fn insert(
        &self,
        player: &Player,
        new: &StoredGame,
    ) -> Result<bool, PlayError> {
        self.new_games.allow(player.address)?;
        match self.store.insert(new, player.progress_in(new)).await? {
            Inserted::Yes => Ok(true),
            Inserted::Taken => Ok(false),
            Inserted::PlayerFull => Err(PlayError::TooManyGames),
        }
    }
}

/// Whether the form that asks for `asked` is the one that made a game with this setup.
fn was_made_from(mut stored: Setup, asked: &Setup) -> bool {
    // By now the form might make another kind: practice, say.
    stored.kind = asked.kind;
    // A correspondent may have been given a name since.
    if asked.opponent == Opponent::Message && asked.opponent_name.is_none() {
        stored.opponent_name = None;
    }
    stored == *asked
}

/// It comes from the game's text, and from what that leaves out: whose game it is, who is playing,
/// and how.
pub(super) fn id_named_after(
    player: &Player,
    asked_id: Uuid,
    game: &Game,
    opponent_name: Option<&str>,
) -> Uuid {
    let setup = game.setup();
    let lines = [
        &player.id.0.to_string(),
        setup.opponent.keyword(),
        setup.counting.keyword(),
        setup.name(Seat::Owner).unwrap_or_default(),
        opponent_name.unwrap_or_default(),
        &format!("{} {} {:?}", setup.seating.keyword(), setup.has_hints, setup.seed),
        &write::record(write::PUBLISHED_RULES, game),
    ];
    Uuid::new_v5(&asked_id, lines.join("\n").as_bytes())
}
