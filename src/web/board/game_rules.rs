//! The line that gives a game's rules.

use crate::game::Setup;
use crate::learning::Lesson;
use crate::web::i18n::Catalogue;
use crate::web::race::RaceWords;
use crate::web::ui::RulesLine;

impl RulesLine {
    /// In the words of its race, or of its lesson's course.
    pub fn of(t: &Catalogue, setup: &Setup) -> Self {
        match (RaceWords::of(t, setup), Lesson::of(setup)) {
            (Some(race), _) => race.rules_line(),
            (None, Some(lesson)) => Self::in_course(t, setup.rules, lesson.course),
            (None, None) => Self::new(t, setup.rules),
        }
    }
}
