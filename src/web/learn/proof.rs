//! Why the groups decide Nim under both endings, and why values decide a take set.

use askama::Template;

use crate::game::{Ending, Position, Rules};
use crate::learning::{Course, NEVER_2, WIN_LAST};
use crate::strategy::one_move_from;
use crate::web::board::SmallChart;
use crate::web::explain::GroupsTable;
use crate::web::http::{HandlerResult, respond};
use crate::web::i18n::{Markup, arg};
use crate::web::request::PageContext;

pub async fn show(t: PageContext) -> HandlerResult {
    respond::page(&ProofPage { t: &t })
}

#[derive(Template)]
#[template(path = "learn/proof.html")]
struct ProofPage<'a> {
    t: &'a PageContext,
}

/// The positions are those that `proof.ftl` speaks of.
impl ProofPage<'_> {
    fn picture(&self, ending: Ending, heaps: &[u8; 3], caption: Markup) -> GroupsTable<'_> {
        GroupsTable::new(self.t, Rules::plain(ending), &Position::of(*heaps)).pictured(caption)
    }

    fn values(&self) -> SmallChart<'_> {
        const EXAMPLE: u32 = 6;
        let mut chart = SmallChart::new(self.t, NEVER_2, EXAMPLE, true);
        (chart.here, chart.reached) = (vec![EXAMPLE], one_move_from(NEVER_2.takes, EXAMPLE));
        chart
    }

    fn nim_sums_url(&self) -> String {
        self.t.urls.chart_of_values(&WIN_LAST, &const { Position::of([7, 7]) })
    }

    fn values_url(&self) -> String {
        self.t.urls.chart_of_values(&NEVER_2, &const { Position::of([20]) })
    }
}
