//! The links that keep a learner in their course, the daily game or the puzzles.

use super::link::Link;
use crate::course::{Day, Lesson, Puzzle};
use crate::game::{Game, Seat};
use crate::web::open_help::OpenHelp;
use crate::web::urls::Urls;
use crate::web::words::Catalogue;

/// Where to go from a lesson, a daily game or a puzzle that is over. `None` for any other.
pub fn next_step(t: &Catalogue, urls: &Urls, game: &Game) -> Option<Link> {
    if let Some(day) = game.setup().daily() {
        return Some(Link { url: urls.daily(Day(day)), text: t.daily_see_result() });
    }
    if let Some(number) = game.setup().puzzle() {
        let url = urls.puzzle(Puzzle::numbered(number).next_number());
        return Some(Link { url, text: t.puzzle_next() });
    }
    let lesson = Lesson::of(game.setup())?;
    let (url, text) = match (game.winner(), lesson.next()) {
        (Some(Seat::Owner), Some(next)) if lesson.is_test() => {
            (urls.lesson(next), t.lesson_next_test())
        }
        (Some(Seat::Owner), Some(next)) if next.is_test() => (urls.lesson(next), t.lesson_test()),
        (Some(Seat::Owner), Some(next)) => (urls.lesson(next), t.lesson_next()),
        (Some(Seat::Owner), None) => (urls.learn(), t.lesson_finish()),
        _ if lesson.is_test() => (urls.lesson(lesson), t.lesson_new_board()),
        _ => (urls.lesson_with(lesson, OpenHelp::IDEA), t.game_try_again()),
    };
    Some(Link { url, text })
}
