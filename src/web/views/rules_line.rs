//! The ending as a name and a sentence, with the take limit.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::game::Rules;
use crate::web::words::Catalogue;

#[derive(Template)]
#[template(path = "views/rules_line.html")]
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
