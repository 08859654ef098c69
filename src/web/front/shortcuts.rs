//! A player's next lesson, today's daily game, and their climb.

use crate::learning::{Climb, Day};
use crate::play::{FirstTries, LessonsPlayed, Standing};
use crate::store::{FirstTry, TryResult};
use crate::web::i18n::arg;
use crate::web::learn::CourseProgress;
use crate::web::request::PageContext;
use crate::web::ui::{Picture, Shortcut, Shortcuts};

pub fn shortcuts(t: &PageContext, standing: &Standing, today: Day) -> Shortcuts {
    let Standing { lessons, tries, climb: their_climb } = standing;
    let links = [lesson(t, lessons), daily(t, tries, today), climb(t, their_climb)];
    Shortcuts { name: t.front_go_on(), links }
}

fn lesson(t: &PageContext, played: &LessonsPlayed) -> Shortcut {
    let Some(next) = played.won.next_from(played.course()) else {
        let (label, note) = (t.lesson_list(), t.front_lessons_all_won());
        return Shortcut { picture: Picture::Trophy, label, note, url: t.urls.learn() };
    };
    Shortcut {
        picture: Picture::Course(next.course),
        label: t.front_lesson(),
        note: t.front_lesson_place(
            arg::Number(next.step()),
            arg::Count(next.course.lessons().count()),
        ),
        url: CourseProgress::new(t, played, next.course).url(&next),
    }
}

fn daily(t: &PageContext, tries: &FirstTries, today: Day) -> Shortcut {
    let result = tries.on(today).and_then(FirstTry::result);
    Shortcut {
        picture: Picture::Calendar { is_won: result == Some(TryResult::Won) },
        label: t.front_daily(),
        note: match (tries.streak(today), result) {
            (0, None) => t.front_try_it(),
            (0, Some(_)) => t.front_daily_played(),
            (streak, _) => t.daily_result_streak(streak),
        },
        url: t.urls.todays_game(),
    }
}

fn climb(t: &PageContext, climb: &Climb) -> Shortcut {
    Shortcut {
        picture: Picture::Stairs,
        label: t.front_climb(),
        note: if climb.best() > 0 { t.climb_best(climb.best()) } else { t.front_try_it() },
        url: t.urls.climb(climb.course),
    }
}
