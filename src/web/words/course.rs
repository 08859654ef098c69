//! What lessons and days are called.

use super::catalogue::{Catalogue, arg};
use super::markup::Markup;
use crate::course::{Course, Day, Lesson};
use crate::game::{Origin, Setup};

pub struct LessonWords {
    pub title: Markup,
    pub task: Markup,
    pub idea: Markup,
}

impl Catalogue {
    /// `None` for an ordinary game.
    pub fn game_title(&self, setup: &Setup) -> Option<Markup> {
        match setup.origin {
            Origin::Chosen | Origin::Dealt => None,
            Origin::Lesson(number) => Some(self.lesson_name(Lesson::numbered(number)?)),
            Origin::Daily(day) => Some(self.daily_of(self.date(Day(day)))),
            Origin::Puzzle(number) => Some(self.puzzle_number(number.get())),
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
        let (step, title) = (lesson.step(), self.lesson(lesson).title);
        let count = lesson.course().lessons().iter().filter(|lesson| !lesson.is_test()).count();
        match lesson.course() {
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

    pub fn lesson(&self, lesson: Lesson) -> LessonWords {
        let (title, task, idea) = match lesson {
            Lesson::OneHeap => {
                (self.lesson_one_heap(), self.lesson_one_heap_task(), self.lesson_one_heap_idea())
            }
            Lesson::EqualHeaps => (
                self.lesson_equal_heaps(),
                self.lesson_equal_heaps_task(),
                self.lesson_equal_heaps_idea(),
            ),
            Lesson::MakeThemEqual => (
                self.lesson_make_them_equal(),
                self.lesson_make_them_equal_task(),
                self.lesson_make_them_equal_idea(),
            ),
            Lesson::SingleStones => (
                self.lesson_single_stones(),
                self.lesson_single_stones_task(),
                self.lesson_single_stones_idea(),
            ),
            Lesson::OneTwoThree => (
                self.lesson_one_two_three(),
                self.lesson_one_two_three_task(),
                self.lesson_one_two_three_idea(),
            ),
            Lesson::Groups => {
                (self.lesson_groups(), self.lesson_groups_task(), self.lesson_groups_idea())
            }
            Lesson::BigPositions => (
                self.lesson_big_positions(),
                self.lesson_big_positions_task(),
                self.lesson_big_positions_idea(),
            ),
            Lesson::MisereTwist => (
                self.lesson_misere_twist(),
                self.lesson_misere_twist_task(),
                self.lesson_misere_twist_idea(),
            ),
            Lesson::OneOrTwo => (
                self.lesson_one_or_two(),
                self.lesson_one_or_two_task(),
                self.lesson_one_or_two_idea(),
            ),
            Lesson::TwentyOne => (
                self.lesson_twenty_one(),
                self.lesson_twenty_one_task(),
                self.lesson_twenty_one_idea(),
            ),
            Lesson::FirstOrSecond => (
                self.lesson_first_or_second(),
                self.lesson_first_or_second_task(),
                self.lesson_first_or_second_idea(),
            ),
            Lesson::TakeSet => {
                (self.lesson_take_set(), self.lesson_take_set_task(), self.lesson_take_set_idea())
            }
            // A test has no idea to give away.
            Lesson::NormalTest => (
                self.lesson_normal_test(),
                self.lesson_normal_test_task(),
                self.lesson_normal_test_task(),
            ),
            Lesson::MisereTest => (
                self.lesson_misere_test(),
                self.lesson_misere_test_task(),
                self.lesson_misere_test_task(),
            ),
        };
        LessonWords { title, task, idea }
    }
}
