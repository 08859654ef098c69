//! The plans for a class, and the tools to make one's own.

use askama::Template;

use super::handout::Handout;
use crate::game::Direction;
use crate::learning::{PLANS, Plan};
use crate::web::http::{HandlerResult, respond};
use crate::web::i18n::{Markup, arg};
use crate::web::request::PageContext;
use crate::web::ui::Miniature;

pub async fn show(t: PageContext) -> HandlerResult {
    respond::page(&TeachPage { t: &t })
}

#[derive(Template)]
#[template(path = "teach/plans.html")]
struct TeachPage<'a> {
    t: &'a PageContext,
}

impl TeachPage<'_> {
    fn length(&self, plan: &Plan) -> Markup {
        self.t.teach_length(arg::Age(plan.age), arg::Minutes(plan.minutes))
    }

    fn picture(&self, plan: &Plan) -> Miniature {
        match plan.counting {
            Direction::Down => Miniature::of(plan.picture),
            Direction::Up => Miniature::of_race(plan.picture, plan.picture),
        }
    }
}
