//! A player's lessons: starting one that asks who goes first, and how far they have come.

use uuid::Uuid;

use super::error::PlayError;
use super::service::{Play, Player};
use super::start::seed;
use crate::course::Lesson;
use crate::game::{Game, Seat, Setup};
use crate::store::StoredGame;

/// How many of the latest unlisted games a half-played lesson is looked for in.
const GAMES_SEARCHED: u32 = 200;

pub struct LessonsPlayed {
    won: Vec<i64>,
    /// The latest game of each lesson.
    games: Vec<StoredGame>,
}

impl LessonsPlayed {
    pub fn has_won(&self, lesson: Lesson) -> bool {
        self.won.contains(&lesson.number.into())
    }

    /// The lesson's latest game, if that is not over.
    pub fn half_played(&self, lesson: Lesson) -> Option<Uuid> {
        let latest = self.games.iter().find(|stored| stored.game.setup().kind == lesson.kind())?;
        latest.game.winner().is_none().then_some(latest.id)
    }
}

impl Play {
    pub async fn lessons_played(&self, player: &Player) -> Result<LessonsPlayed, PlayError> {
        let won = self.store.lessons_won(player.id).await?;
        let games = self.store.recent_lessons(player.id, GAMES_SEARCHED).await?;
        Ok(LessonsPlayed { won, games: games.into_iter().flatten().collect() })
    }

    /// A test's board is dealt from its id, and counts once. So the same id leads to the game that
    /// it has made, whichever side is asked for now.
    pub async fn start_lesson(
        &self,
        player: &Player,
        mut id: Uuid,
        lesson: Lesson,
        starter: Seat,
    ) -> Result<Uuid, PlayError> {
        let game = |id| Game::new(Setup { starter, ..lesson.setup(seed(id)) });
        if !lesson.is_test() {
            return self.start(player, id, game(id)).await;
        }
        loop {
            match self.store_unless_taken(player, id, &game(id)).await? {
                Some(there) if there.kind == lesson.kind() => return Ok(id),
                _ => id = Uuid::new_v5(&id, player.id.0.as_bytes()),
            }
        }
    }
}
