//! Every number of a race, and whether it is a trap.

use askama::Template;
use askama::filters::HtmlSafe;

use super::form::read_race;
use super::reason::traps;
use super::words::RaceWords;
use crate::game::Race;
use crate::strategy::{Chart, Repeat};
use crate::web::forms::{FieldErrors, PositionForm};
use crate::web::http::{HandlerResult, WebError, respond};
use crate::web::i18n::{Markup, arg};
use crate::web::request::PageContext;
use crate::web::ui::Controls;
use crate::web::urls::Urls;

/// A phone holds this many numbers across at their usual size.
const ROOMY_LINE: u32 = 6;

/// How much of the answer a chart gives.
#[derive(Clone, Copy, PartialEq)]
pub enum Shown {
    Blank,
    Key,
    Pattern,
}

/// `errors` are those of the fields that every chart has.
pub fn show(
    t: &PageContext,
    mut form: PositionForm,
    shown: Shown,
    mut errors: FieldErrors,
) -> HandlerResult {
    let chart = read_race(&mut form, &mut errors).map(|race| RaceChart::new(t, race, shown));
    let page = ChartPage { t, controls: Controls::new(t, &errors), form, shown, chart };
    respond::page_with(errors.first().map(WebError::Field).as_ref(), &page)
}

#[derive(Template)]
#[template(path = "race/chart.html")]
struct ChartPage<'a> {
    t: &'a PageContext,
    controls: Controls<'a>,
    form: PositionForm,
    shown: Shown,
    chart: Option<RaceChart<'a>>,
}

#[derive(Template)]
#[template(path = "race/chart_result.html")]
struct RaceChart<'a> {
    t: &'a PageContext,
    words: RaceWords<'a>,
    race: Race,
    shown: Shown,
    traps: Vec<u32>,
    /// Only where the pattern is shown, and the race is long enough to have one.
    repeat: Option<Repeat>,
}

impl HtmlSafe for RaceChart<'_> {}

impl<'a> RaceChart<'a> {
    fn new(t: &'a PageContext, race: Race, shown: Shown) -> Self {
        let repeat = (shown == Shown::Pattern).then(|| Chart::of_one_heap(race.rules).repeat());
        let repeat = repeat.flatten().filter(|it| it.start + it.period <= race.target());
        Self { t, words: RaceWords::new(t, race), race, shown, traps: traps(race), repeat }
    }

    /// With the pattern shown each repeat has a line, so that the traps line up.
    fn lines(&self) -> Vec<Vec<u32>> {
        let ends_repeat =
            |number| self.repeat.is_some_and(|it| it.begins_at(self.race.target() - number));
        let numbers = Vec::from_iter(0..=self.race.target());
        numbers.chunk_by(|&number, _| !ends_repeat(number)).map(Vec::from).collect()
    }

    fn has_long_lines(&self) -> bool {
        self.repeat.is_some_and(|repeat| repeat.period > ROOMY_LINE)
    }

    fn pattern(&self) -> Markup {
        let repeats = self.repeat.map(|Repeat { start, period }| {
            self.t.race_chart_repeats(arg::Number(self.race.target() - start), arg::Period(period))
        });
        self.t.paragraph(repeats.into_iter().chain(self.words.listed_traps()))
    }

    fn url(&self) -> String {
        self.t.urls.race_chart(self.race)
    }
}
