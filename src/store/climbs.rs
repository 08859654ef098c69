//! A player's climbs, one for each course.

use sqlx::FromRow;

use super::database::Store;
use super::error::StoreError;
use super::games::Updated;
use super::moment::Moment;
use super::stored::PlayerId;
use crate::game::{Keyword, Move, Position, Rules, Takes};
use crate::learning::{Climb, ClimbAnswer, ClimbBoard, Course};

const ANY: &str = "any";
const TRAP: &str = "trap";

#[derive(Clone, Copy)]
pub struct StoredClimb {
    pub climb: Climb,
    pub revision: i64,
}

#[derive(FromRow)]
struct Row {
    revision: i64,
    height: i64,
    lives: i64,
    earlier_best: i64,
    board: String,
    last_board: Option<String>,
    last_answer: Option<String>,
}

impl Row {
    /// What cannot be read is as in a first climb, so that a damaged row can still be played on.
    fn read(self, course: Course) -> StoredClimb {
        let first = Climb::first(course);
        let last_board = self.last_board.as_deref().and_then(read_board);
        let climb = Climb {
            course,
            height: self.height.try_into().unwrap_or(first.height),
            lives: self.lives.try_into().unwrap_or(first.lives),
            earlier_best: self.earlier_best.try_into().unwrap_or(first.earlier_best),
            board: read_board(&self.board).unwrap_or(first.board),
            last: last_board.zip(self.last_answer.as_deref().and_then(read_answer)),
        };
        StoredClimb { climb, revision: self.revision }
    }
}

impl Store {
    pub async fn climb(
        &self,
        player: PlayerId,
        course: Course,
    ) -> Result<Option<StoredClimb>, StoreError> {
        let sql = "SELECT * FROM climbs WHERE player = ? AND course = ?";
        let query = sqlx::query_as(sql).bind(player).bind(course.keyword());
        let row: Option<Row> = self.read(query.fetch_optional(&self.readers)).await?;
        Ok(row.map(|row| row.read(course)))
    }

    pub async fn last_climbed(&self, player: PlayerId) -> Result<Option<Course>, StoreError> {
        let sql = "SELECT course FROM climbs WHERE player = ? ORDER BY played_at DESC LIMIT 1";
        let query = sqlx::query_scalar(sql).bind(player);
        let course: Option<String> = self.read(query.fetch_optional(&self.readers)).await?;
        Ok(course.as_deref().and_then(Course::from_keyword))
    }

    /// Stores `next` if the stored climb is at the revision before, or if there is none.
    pub async fn save_climb(
        &self,
        player: PlayerId,
        next: StoredClimb,
        now: Moment,
    ) -> Result<Updated, StoreError> {
        let sql = "REPLACE INTO climbs (player, course, revision, height, lives, earlier_best,
                                        board, last_board, last_answer, played_at)
                   SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10
                   WHERE NOT EXISTS (SELECT 1 FROM climbs
                                     WHERE player = ?1 AND course = ?2 AND revision != ?3 - 1)";
        let StoredClimb { climb, revision } = next;
        let build = move || {
            (sqlx::query(sql).bind(player).bind(climb.course.keyword()).bind(revision))
                .bind(climb.height)
                .bind(climb.lives)
                .bind(climb.earlier_best)
                .bind(write_board(climb.board))
                .bind(climb.last.map(|(board, _)| write_board(board)))
                .bind(climb.last.map(|(_, answer)| write_answer(answer)))
                .bind(now)
        };
        Ok(if self.writer.write(build).await? == 1 { Updated::Yes } else { Updated::Stale })
    }
}

fn write_board(ClimbBoard { rules, position }: ClimbBoard) -> String {
    let takes = match rules.takes {
        Takes::Any => ANY.to_owned(),
        Takes::UpTo(most) => format!("1-{}", most.get()),
        Takes::Only(set) => set.to_string(),
    };
    format!("{position} {} {takes}", rules.ending.keyword())
}

fn read_board(text: &str) -> Option<ClimbBoard> {
    let [position, ending, takes] = Vec::from_iter(text.split(' '))[..] else { return None };
    let takes = if takes == ANY { Takes::Any } else { takes.parse().ok()? };
    let rules = Rules { ending: Keyword::from_keyword(ending)?, takes };
    let position: Position = position.parse().ok()?;
    rules.check_start(&position).ok().map(|()| ClimbBoard { rules, position })
}

fn write_answer(answer: ClimbAnswer) -> String {
    match answer {
        ClimbAnswer::Trap => TRAP.to_owned(),
        ClimbAnswer::Move(mv) => mv.to_string(),
    }
}

fn read_answer(text: &str) -> Option<ClimbAnswer> {
    if text == TRAP { Some(ClimbAnswer::Trap) } else { Move::parse(text).map(ClimbAnswer::Move) }
}
