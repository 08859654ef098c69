//! A player's lessons: starting one that asks who goes first, winning a quiz, and forgetting them.

use uuid::Uuid;

use super::error::PlayError;
use super::service::{Play, Player};
use super::start::seed;
use crate::game::{Game, Seat, Setup};
use crate::learning::{Course, Lesson, LessonsWon};
use crate::store::{Progress, StoredGame};

/// How many of the latest unlisted games a half-played lesson is looked for in.
const GAMES_SEARCHED: u32 = 200;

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

    /// That of the latest win, or else of the latest game, or else the first.
    pub fn course(&self) -> Course {
        let latest = self.games.iter().max_by_key(|stored| stored.played_at);
        let lesson = self.won.latest().or_else(|| Lesson::of(latest?.game.setup()));
        lesson.map_or(Course::Count, |lesson| lesson.course)
    }

    pub fn is_empty(&self) -> bool {
        self.won.is_empty() && self.games.is_empty()
    }
}

impl Play {
    pub async fn lessons_won(&self, player: &Player) -> Result<LessonsWon, PlayError> {
        let numbers = self.store.lessons_won(player.id).await?;
        Ok(numbers.into_iter().filter_map(|number| u8::try_from(number).ok()).collect())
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
        loop {
            let setup = lesson.setup(seed(id)).ok_or(PlayError::NoSuchGame)?;
            let game = Game::new(Setup { starter, ..setup });
            if !lesson.is_test() {
                return self.start(player, id, game).await;
            }
            match self.store_unless_taken(player, id, &game).await? {
                Some(there) if there.kind == lesson.kind() => return Ok(id),
                _ => id = Uuid::new_v5(&id, player.id.0.as_bytes()),
            }
        }
    }

    pub async fn win_quiz(&self, player: &Player, quiz: Lesson) -> Result<(), PlayError> {
        self.answers.allow(player.address)?;
        Ok(self.store.record(player.id, Progress::LessonWon(quiz.number), player.now).await?)
    }

    pub async fn forget_lessons(&self, player: &Player) -> Result<(), PlayError> {
        Ok(self.store.forget_lessons(player.id).await?)
    }
}
