//! The addresses of lessons, puzzles and the other pages to learn from.

use std::fmt::Display;

use super::open_help::OpenHelp;
use super::{Urls, takes_query, with_query};
use crate::game::{Heap, Keyword, Move, Position, Rules};
use crate::learning::{Course, Day, Lesson, Level};

impl Urls {
    pub fn learn(&self) -> String {
        self.at("/learn")
    }

    pub fn reset_lessons(&self) -> String {
        self.at("/learn/reset")
    }

    /// Learn, saying that the lessons have just been forgotten.
    pub fn learn_after_reset(&self) -> String {
        self.at("/learn?forgotten=1")
    }

    pub fn course(&self, course: Course) -> String {
        format!("{}/{}", self.learn(), course.keyword())
    }

    pub fn proof(&self) -> String {
        self.at("/proof")
    }

    pub fn lesson(&self, lesson: Lesson) -> String {
        format!("{}/learn/{}", self.prefix(), lesson.number)
    }

    pub fn lesson_with(&self, lesson: Lesson, open_help: OpenHelp) -> String {
        with_query(self.lesson(lesson), open_help.fields())
    }

    /// `number` is counted from one.
    pub fn question(&self, quiz: Lesson, number: usize) -> String {
        with_query(self.lesson(quiz), [("question", number)])
    }

    /// A question with an `answer`, a `move` or a `heap`.
    pub fn question_with(
        &self,
        quiz: Lesson,
        number: usize,
        field: &'static str,
        value: impl Display,
    ) -> String {
        with_query(self.question(quiz, number), [(field, value)])
    }

    pub fn todays_game(&self) -> String {
        self.at("/daily")
    }

    pub fn daily(&self, day: Day) -> String {
        format!("{}/{}", self.todays_game(), day.date())
    }

    pub fn puzzles(&self) -> String {
        self.at("/puzzles")
    }

    pub fn todays_puzzle(&self) -> String {
        self.at("/puzzles/today")
    }

    pub fn climb(&self, course: Course) -> String {
        format!("{}/climb/{}", self.prefix(), course.keyword())
    }

    pub fn climb_preview(&self, course: Course, heap: Heap) -> String {
        with_query(self.climb(course), [("heap", heap)])
    }

    /// What follows a reason. The query is never read: lynx knows the reason by the address that was
    /// posted to, and would take a link to that address for Back.
    pub fn climb_after(&self, course: Course, revision: i64) -> String {
        with_query(self.climb(course), [("after", revision)])
    }

    /// The reason for the answer that this revision holds.
    pub fn climb_reason(&self, course: Course, revision: i64) -> String {
        with_query(self.climb(course), [("answered", revision)])
    }

    pub fn puzzle(&self, number: u32) -> String {
        format!("{}/puzzles/{number}", self.prefix())
    }

    pub fn puzzle_preview(&self, number: u32, heap: Heap) -> String {
        with_query(self.puzzle(number), [("heap", heap)])
    }

    pub fn puzzle_after(&self, number: u32, mv: Move) -> String {
        with_query(self.puzzle(number), [("move", mv)])
    }

    pub fn puzzle_answer(&self, number: u32) -> String {
        self.puzzle(number) + "?answer=1"
    }

    pub fn analysis_form(&self) -> String {
        self.at("/analysis")
    }

    pub fn analysis(&self, rules: &Rules, position: &Position) -> String {
        self.analyses(*rules)(*position)
    }

    pub fn chart_form(&self) -> String {
        self.at("/chart")
    }

    /// Every position up to `largest`.
    pub fn chart(&self, rules: &Rules, largest: &Position) -> String {
        format!("{}?heaps={}&{}", self.chart_form(), largest.joined(","), rules_query(*rules))
    }

    pub fn chart_of_values(&self, rules: &Rules, largest: &Position) -> String {
        self.chart(rules, largest) + "&values=on"
    }

    /// `chart` is one of the two above.
    pub fn with_pattern(chart: String) -> String {
        chart + "&pattern=on"
    }

    /// Of a chart or a worksheet.
    pub fn without_key(page: String) -> String {
        page + "&key=off"
    }

    /// The analysis of many positions under one set of rules, which are spelt only once.
    pub fn analyses(&self, rules: Rules) -> impl Fn(Position) -> String + use<> {
        let (form, rules) = (self.analysis_form(), rules_query(rules));
        move |position| format!("{form}?heaps={}&{rules}", position.joined(","))
    }

    pub fn worksheets(&self) -> String {
        self.at("/worksheet")
    }

    pub fn worksheet(&self, level: Level, rules: Rules, sheet: u32) -> String {
        let (level, rules) = (level.keyword(), rules_query(rules));
        format!("{}?level={level}&{rules}&sheet={sheet}", self.worksheets())
    }
}

pub(super) fn rules_query(rules: Rules) -> String {
    format!("ending={}{}", rules.ending.keyword(), takes_query(rules.takes))
}
