//! What lessons and days are called.

use super::catalogue::{Catalogue, arg};
use super::markup::Markup;
use crate::course::{Course, Day, Lesson};
use crate::game::{Kind, Setup};

impl Catalogue {
    /// `None` for an ordinary game.
    pub fn game_title(&self, setup: &Setup) -> Option<Markup> {
        match setup.kind {
            Kind::Chosen { .. } | Kind::Joined | Kind::Plain => None,
            Kind::Lesson(_) | Kind::Test(_) => Some(self.lesson_name(Lesson::of(setup)?)),
            Kind::FirstTry(day) => Some(self.daily_of(self.date(Day(day)))),
            Kind::Practice(day) => Some(self.daily_practice_of(self.date(Day(day)))),
            Kind::Puzzle(number) => Some(self.puzzle_number(number.get())),
        }
    }

    pub fn date(&self, day: Day) -> Markup {
        let date = day.date();
        let (weekday, month) = (self.weekday(day.weekday()), self.month(u8::from(date.month())));
        self.whole_date(
            arg::Weekday(weekday),
            arg::Day(date.day()),
            arg::Month(month),
            arg::Year(date.year().to_string()),
        )
    }

    pub fn lesson_name(&self, lesson: Lesson) -> Markup {
        let (step, title) = (lesson.step(), self.lesson_title(lesson.number));
        let count = lesson.course.lessons().filter(|lesson| !lesson.is_test()).count();
        match lesson.course {
            _ if lesson.is_test() => title,
            Course::Main => {
                self.lesson_heading(arg::Number(step), arg::Count(count), arg::Title(title))
            }
            Course::OneHeap => self.lesson_heading_one_heap(
                arg::Number(step),
                arg::Count(count),
                arg::Title(title),
            ),
        }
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
                words.extend((!lesson.is_test()).then(|| t.lesson_idea(lesson.number)));
                let is_new = words.iter().all(|words| seen.insert(words.to_string()));
                assert!(is_new, "{}: lesson {}", t.tag(), lesson.number);
            }
        }
    }
}
