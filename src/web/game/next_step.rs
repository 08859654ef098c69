//! The links that keep a learner in their course, the daily game or the puzzles.

use crate::game::{Game, Kind, Seat};
use crate::learning::{Day, Lesson, LessonsWon, Puzzle};
use crate::play::PlayError;
use crate::web::request::PageContext;
use crate::web::state::Visit;
use crate::web::ui::Link;
use crate::web::urls::OpenHelp;

/// Where to go from a lesson, a daily game or a puzzle that is over. `None` for any other.
pub async fn next_step(
    Visit { app, t, player }: &Visit,
    game: &Game,
    won: &LessonsWon,
) -> Result<Option<Link>, PlayError> {
    let Some(winner) = game.winner() else { return Ok(None) };
    let (url, text) = match (game.setup().kind, Lesson::of(game.setup())) {
        (Kind::FirstTry(day), _) => (t.urls.daily(Day(day)), t.daily_see_result()),
        (Kind::Practice(day), _) => (t.urls.daily(Day(day)), t.daily_title()),
        (Kind::Puzzle(number), _) => {
            let next = app.play.puzzle_after(player, &Puzzle::numbered(number)).await?;
            (t.urls.puzzle(next), t.puzzle_next())
        }
        (_, None) => return Ok(None),
        (_, Some(lesson)) if winner == Seat::Owner => return Ok(Some(after_win(t, lesson, won))),
        (_, Some(lesson)) if lesson.is_test() => (t.urls.lesson(lesson), t.game_new_board()),
        (_, Some(lesson)) => (t.urls.lesson_with(lesson, OpenHelp::IDEA), t.game_try_again()),
    };
    Ok(Some(Link { url, text }))
}

pub fn after_win(t: &PageContext, lesson: Lesson, won: &LessonsWon) -> Link {
    let (url, text) = match won.next_after(lesson) {
        Some(next) if next.is_test() => (t.urls.lesson(next), t.lesson_test()),
        Some(next) => (t.urls.lesson(next), t.lesson_next()),
        None => (t.urls.course(lesson.course), t.lesson_finish()),
    };
    Link { url, text }
}
