//! What lessons, climbs and days are called.

use super::catalogue::{Catalogue, arg};
use super::markup::Markup;
use crate::game::{Keyword, Kind, Setup};
use crate::learning::{Course, Day, Lesson};
use crate::web::urls::Urls;

impl Catalogue {
    /// `None` for an ordinary game.
    pub fn game_title(&self, setup: &Setup) -> Option<Markup> {
        match setup.kind {
            Kind::Chosen { .. } | Kind::Joined | Kind::Plain => None,
            Kind::Lesson(_) | Kind::Test(_) => Some(self.lesson_label(Lesson::of(setup)?)),
            Kind::FirstTry(day) => Some(self.daily_of(self.date(Day(day)))),
            Kind::Practice(day) => Some(self.daily_practice_of(self.date(Day(day)))),
            Kind::Puzzle(number) => Some(self.puzzle_number(number.get())),
        }
    }

    pub fn date(&self, day: Day) -> Markup {
        let date = day.date();
        let (weekday, month) = (self.weekday(day.weekday()), self.month(date.month()));
        self.whole_date(
            arg::Weekday(weekday),
            arg::Day(date.day()),
            arg::Month(month),
            arg::Year(date.year().to_string()),
        )
    }

    pub fn lesson_name(&self, lesson: Lesson) -> Markup {
        self.lesson_heading(
            arg::Number(lesson.step()),
            arg::Count(lesson.course.lessons().count()),
            arg::Title(self.lesson_title(lesson.number)),
        )
    }

    /// Above its board.
    pub fn lesson_label(&self, lesson: Lesson) -> Markup {
        if !lesson.has_few_words() {
            return self.lesson_name(lesson);
        }
        self.lesson_place(arg::Number(lesson.step()), arg::Count(lesson.course.lessons().count()))
    }

    pub fn climb_name(&self, course: Course) -> Markup {
        self.climb_title(self.course_title(course.keyword()))
    }

    pub fn idea(&self, lesson: Lesson, urls: &Urls) -> Markup {
        self.lesson_idea(arg::Lesson(lesson.number), arg::ProofUrl(urls.proof()))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    /// A number that a catalogue lacks would get the words of another lesson.
    #[test]
    fn every_lesson_has_a_number_and_words_of_its_own() {
        for t in Catalogue::all() {
            let mut seen = HashSet::new();
            for lesson in Lesson::all() {
                let mut words = vec![t.lesson_title(lesson.number), t.lesson_task(lesson.number)];
                words.extend((!lesson.is_test()).then(|| t.idea(lesson, &Urls::new(None))));
                let is_new = words.iter().all(|words| seen.insert(words.to_string()));
                assert!(is_new, "{}: lesson {}", t.tag(), lesson.number);
            }
        }
    }
}
