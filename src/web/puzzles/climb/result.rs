//! The end of a climb: how high it went, and the way to another.

use askama::Template;

use super::stairs::Stairs;
use crate::learning::Climb;
use crate::store::StoredClimb;
use crate::web::i18n::Markup;
use crate::web::request::PageContext;
use crate::web::ui::{Button, Picture};
use crate::web::urls::Assignment;

#[derive(Template)]
#[template(path = "puzzles/climb/result.html")]
pub struct ResultPage<'a> {
    t: &'a PageContext,
    climb: Climb,
    revision: i64,
    alert: Option<Markup>,
}

impl<'a> ResultPage<'a> {
    pub fn new(t: &'a PageContext, stored: StoredClimb, alert: Option<Markup>) -> Self {
        Self { t, climb: stored.climb, revision: stored.revision, alert }
    }

    fn is_new_best(&self) -> bool {
        self.climb.height > self.climb.earlier_best
    }
}
