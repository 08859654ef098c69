//! The ending as a picture, a name and a sentence, with what a turn may take.

use askama::Template;
use askama::filters::HtmlSafe;

use super::picture::Picture;
use crate::game::Rules;
use crate::web::i18n::Catalogue;

#[derive(Template)]
#[template(path = "ui/rules_line.html")]
pub struct RulesLine<'a> {
    t: &'a Catalogue,
    rules: Rules,
}

impl HtmlSafe for RulesLine<'_> {}

impl<'a> RulesLine<'a> {
    pub fn new(t: &'a Catalogue, rules: Rules) -> Self {
        Self { t, rules }
    }
}
