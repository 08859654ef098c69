//! The links that keep a learner in their course, the daily game or the puzzles.

use super::link::Link;
use crate::course::{Day, Lesson, Puzzle};
use crate::game::{Game, Kind, Seat};
use crate::web::open_help::OpenHelp;
use crate::web::urls::Urls;
use crate::web::words::Catalogue;

/// Where to go from a lesson, a daily game or a puzzle that is over. `None` for any other.
pub fn next_step(t: &Catalogue, urls: &Urls, game: &Game) -> Option<Link> {
    let (url, text) = match game.setup().kind {
        Kind::FirstTry(day) => (urls.daily(Day(day)), t.daily_see_result()),
        Kind::Practice(day) => (urls.daily(Day(day)), t.daily_title()),
        Kind::Puzzle(number) => {
            (urls.puzzle(Puzzle::numbered(number).next_number()), t.puzzle_next())
        }
        _ => return after_lesson(t, urls, game),
    };
    Some(Link { url, text })
}

fn after_lesson(t: &Catalogue, urls: &Urls, game: &Game) -> Option<Link> {
    let lesson = Lesson::of(game.setup())?;
    let (url, text) = match (game.winner(), lesson.next()) {
        (Some(Seat::Owner), Some(next)) if lesson.is_test() => {
            (urls.lesson(next), t.lesson_next_test())
        }
        (Some(Seat::Owner), Some(next)) if next.is_test() => (urls.lesson(next), t.lesson_test()),
        (Some(Seat::Owner), Some(next)) => (urls.lesson(next), t.lesson_next()),
        (Some(Seat::Owner), None) => (urls.learn(), t.lesson_finish()),
        _ if lesson.is_test() => (urls.lesson(lesson), t.game_new_board()),
        _ => (urls.lesson_with(lesson, OpenHelp::IDEA), t.game_try_again()),
    };
    Some(Link { url, text })
}
