//! The ending as a picture, a name and a sentence, with what a turn may take.

use askama::Template;
use askama::filters::HtmlSafe;

use super::picture::Picture;
use crate::game::{Rules, Setup};
use crate::learning::{Course, Lesson};
use crate::web::i18n::Catalogue;

#[derive(Template)]
#[template(path = "ui/rules_line.html")]
pub struct RulesLine<'a> {
    t: &'a Catalogue,
    rules: Rules,
    /// One short phrase stands for both the ending's name and its sentence.
    is_brief: bool,
}

impl HtmlSafe for RulesLine<'_> {}

impl<'a> RulesLine<'a> {
    pub fn new(t: &'a Catalogue, rules: Rules) -> Self {
        Self { t, rules, is_brief: false }
    }

    pub fn in_course(t: &'a Catalogue, rules: Rules, course: Course) -> Self {
        Self { t, rules, is_brief: course.has_few_words() }
    }

    pub fn of(t: &'a Catalogue, setup: &Setup) -> Self {
        let is_brief = Lesson::of(setup).is_some_and(Lesson::has_few_words);
        Self { t, rules: setup.rules, is_brief }
    }
}
