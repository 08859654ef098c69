//! Making a game, once however often its form is sent.

use uuid::Uuid;

use super::extract::Visit;
use super::problem::Problem;
use crate::course::Lesson;
use crate::game::{Game, Setup};
use crate::store::{Inserted, Stored};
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

impl Visit {
    /// A lesson or the default game, ready to play.
    pub fn unsaved(&self, id: Uuid, lesson: Option<Lesson>) -> Stored {
        self.prepare(id, Game::new(lesson.map_or_else(Setup::default, Lesson::setup)))
    }

    fn prepare(&self, id: Uuid, mut game: Game) -> Stored {
        strategy::play_computer_turn(&mut game, seed(id));
        let (player, played_at) = (self.player, self.now);
        Stored { id, player, game, revision: UNSAVED, last_change: String::new(), played_at }
    }

    /// Stores `game` and returns its id. The same `id` and game always give the same answer.
    pub async fn start(&self, id: Uuid, game: Game) -> Result<Uuid, Problem> {
        // A stored game does not say how many of its moves it began with, so its id does.
        let mut id = Uuid::from_u128(id.as_u128() ^ game.turns().len() as u128);
        loop {
            match self.app.store.game(id).await? {
                Some(there) if there.player == self.player && grew_from(&there.game, &game) => {
                    return Ok(id);
                }
                // Back, edit and submit. The next id is derived, so that a double click there
                // makes one game too.
                Some(_) => id = Uuid::new_v5(&id, format!("{}{game:?}", self.player.0).as_bytes()),
                None => {
                    let new = Stored { revision: UNSAVED + 1, ..self.prepare(id, game.clone()) };
                    if self.insert(&new).await? {
                        return Ok(id);
                    }
                }
            }
        }
    }

    /// False if the id has been taken meanwhile.
    pub async fn insert(&self, new: &Stored) -> Result<bool, Problem> {
        self.app.limiter.allow_new_game(self.address)?;
        match self.app.store.insert(new).await? {
            Inserted::Yes => Ok(true),
            Inserted::IdTaken => Ok(false),
            Inserted::PlayerFull => Err(Problem::TooManyGames),
        }
    }
}

fn grew_from(stored: &Game, new: &Game) -> bool {
    stored.setup() == new.setup() && stored.turns_with_undone().starts_with(new.turns())
}
