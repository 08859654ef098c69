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

/// Their numbers, in the order in which they were first won.
#[derive(Default)]
pub struct LessonsWon(Vec<i64>);

impl LessonsWon {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn contains(&self, lesson: Lesson) -> bool {
        self.place(lesson).is_some()
    }

    /// Whether its course is all won, and this was the last that it lacked.
    pub fn finished_course_with(&self, last: Lesson) -> bool {
        let is_earlier = |lesson| self.contains(lesson) && self.place(lesson) <= self.place(last);
        last.course.lessons().all(is_earlier)
    }

    fn place(&self, lesson: Lesson) -> Option<usize> {
        self.0.iter().position(|&number| number == i64::from(lesson.number))
    }
}

pub struct LessonsPlayed {
    pub won: LessonsWon,
    /// The latest game of each lesson.
    games: Vec<StoredGame>,
}

impl LessonsPlayed {
    /// The lesson's latest game, if that is not over.
    pub fn half_played(&self, lesson: Lesson) -> Option<Uuid> {
        let latest = self.games.iter().find(|stored| stored.game.setup().kind == lesson.kind())?;
        latest.game.winner().is_none().then_some(latest.id)
    }
}

impl Play {
    pub async fn lessons_won(&self, player: &Player) -> Result<LessonsWon, PlayError> {
        Ok(LessonsWon(self.store.lessons_won(player.id).await?))
    }

    pub async fn lessons_played(&self, player: &Player) -> Result<LessonsPlayed, PlayError> {
        let won = self.lessons_won(player).await?;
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
