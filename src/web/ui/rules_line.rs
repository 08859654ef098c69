//! The ending as a picture, a name and a sentence, with what a turn may take.

use askama::Template;
use askama::filters::HtmlSafe;

use super::picture::Picture;
use crate::game::Rules;
use crate::learning::Course;
use crate::web::i18n::{Catalogue, Markup};

#[derive(Template)]
#[template(path = "ui/rules_line.html")]
pub struct RulesLine {
    pub picture: Picture,
    pub name: Markup,
    pub how_it_ends: Option<Markup>,
    pub takes: Option<Markup>,
}

impl HtmlSafe for RulesLine {}

impl RulesLine {
    pub fn new(t: &Catalogue, rules: Rules) -> Self {
        Self {
            picture: Picture::Ending(rules.ending),
            name: t.ending(rules.ending),
            how_it_ends: Some(t.how_it_ends(rules)),
            takes: t.takes(rules.takes),
        }
    }

    /// For the youngest, one short phrase stands for both the ending's name and its sentence.
    pub fn in_course(t: &Catalogue, rules: Rules, course: Course) -> Self {
        let line = Self::new(t, rules);
        match course.has_few_words() {
            true => Self { name: t.ending_in_brief(rules.ending), how_it_ends: None, ..line },
            false => line,
        }
    }

    /// For a link's preview.
    pub fn in_words(&self, t: &Catalogue) -> Markup {
        t.paragraph(self.how_it_ends.iter().chain(&self.takes).cloned())
    }
}
