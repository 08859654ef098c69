//! How far a learner has come in one course. Learn and the course's own page both ask this.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::game::Keyword;
use crate::learning::{Course, Lesson};
use crate::play::LessonsPlayed;
use crate::web::i18n::{Markup, arg};
use crate::web::request::PageContext;

#[derive(Clone, Copy, Template)]
#[template(path = "learn/course_progress.html")]
pub struct CourseProgress<'a> {
    t: &'a PageContext,
    played: &'a LessonsPlayed,
    pub course: Course,
}

impl HtmlSafe for CourseProgress<'_> {}

impl<'a> CourseProgress<'a> {
    pub fn new(t: &'a PageContext, played: &'a LessonsPlayed, course: Course) -> Self {
        Self { t, played, course }
    }

    pub fn title(&self) -> Markup {
        self.t.course_title(self.course.keyword())
    }

    fn count(&self) -> usize {
        self.course.lessons().count()
    }

    fn left(&self) -> usize {
        self.played.won.to_win(self.course).count()
    }

    pub fn is_finished(&self) -> bool {
        self.left() == 0
    }

    pub fn is_begun(&self) -> bool {
        let is_half_played = |lesson| self.played.half_played(lesson).is_some();
        self.left() < self.count() || self.course.lessons().any(is_half_played)
    }

    /// The first lesson that has not been won.
    pub fn next(&self) -> Option<Lesson> {
        self.played.won.to_win(self.course).next()
    }

    /// A half-played lesson goes on, and any other begins.
    pub fn url(&self, lesson: &Lesson) -> String {
        match self.played.half_played(*lesson) {
            Some(id) => self.t.urls.game(&id),
            None => self.t.urls.lesson(*lesson),
        }
    }
}
