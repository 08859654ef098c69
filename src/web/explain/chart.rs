//! Every position of one or two heaps up to some size: whether it is a trap, or its value.

use std::ops::Range;

use askama::Template;
use askama::filters::HtmlSafe;
use serde::Deserialize;

use crate::game::{Ending, Keyword, OneHeapGame, Position, Race, Rules, Takes};
use crate::strategy::{Chart, Repeat, Solver};
use crate::web::forms::{FieldError, FieldErrors, PositionForm, Switch};
use crate::web::http::{HandlerResult, Queue, WebError, heavy_work, respond};
use crate::web::i18n::{Markup, arg};
use crate::web::race;
use crate::web::race::chart::Shown;
use crate::web::request::{PageContext, Query};
use crate::web::ui::{Controls, RulesLine, Tiles};
use crate::web::urls::Urls;

/// A grid up to this size is drawn in a few milliseconds.
const QUICK_GRID: u32 = 50;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ChartQuery {
    #[serde(flatten)]
    form: PositionForm,
    key: Option<String>,
    pattern: String,
    values: String,
}

pub async fn show(
    t: PageContext,
    Query(ChartQuery { mut form, key, pattern, values }): Query<ChartQuery>,
) -> HandlerResult {
    let mut errors = FieldErrors::default();
    let has_key = key.as_deref().is_none_or(Switch::is_on);
    let shows_pattern = errors.choice("pattern", &pattern) == Some(Switch::On) && has_key;
    let asks_values = errors.choice("values", &values) == Some(Switch::On);
    if form.is_race(&mut errors) {
        let shown = match (has_key, shows_pattern) {
            (false, _) => Shown::Blank,
            (true, false) => Shown::Key,
            (true, true) => Shown::Pattern,
        };
        return race::chart::show(&t, form, shown, errors);
    }
    let asked = form.read_or_one_heap(OneHeapGame::TwentyOne, &mut errors);
    if let Some((_, largest)) = asked.filter(|(_, largest)| largest.heap_count() > 1) {
        let is_huge = largest.tallest() > QUICK_GRID;
        heavy_work::wait_for_turn(if is_huge { Queue::LargeChart } else { Queue::Quick }).await;
    }
    let asked = asked.and_then(|(rules, largest)| {
        let values = (asks_values && rules.ending == Ending::Normal).then(|| Solver::new(rules));
        let chart = match largest.heap_count() {
            1 if values.is_none() => Ok(Chart::of_one_heap(rules)),
            // Values may take longer to repeat than the traps. They repeat when a grid does.
            1 | 2 => Ok(Chart::of_two_heaps(rules)),
            _ => Err(FieldError::TooManyHeapsToChart),
        };
        let chart = errors.check("heaps", chart)?;
        let repeat = shows_pattern.then(|| chart.repeat()).flatten();
        Some(DrawnChart {
            t: &t,
            rules,
            largest,
            chart,
            has_key,
            shows_pattern,
            repeat,
            asks_values,
            values,
        })
    });
    let controls = Controls::new(&t, &errors);
    let page = ChartPage { t: &t, controls, form: &form, has_key, asks_values, chart: asked };
    respond::page_with(errors.first().map(WebError::Field).as_ref(), &page)
}

#[derive(Template)]
#[template(path = "explain/chart.html")]
struct ChartPage<'a> {
    t: &'a PageContext,
    controls: Controls<'a>,
    form: &'a PositionForm,
    has_key: bool,
    asks_values: bool,
    chart: Option<DrawnChart<'a>>,
}

impl ChartPage<'_> {
    fn title(&self) -> Markup {
        match self.chart.as_ref().is_some_and(|chart| chart.values.is_some()) {
            true => self.t.chart_values_title(),
            false => self.t.chart_title(),
        }
    }
}

#[derive(Template)]
#[template(path = "explain/chart_result.html")]
struct DrawnChart<'a> {
    t: &'a PageContext,
    rules: Rules,
    largest: Position,
    chart: Chart,
    has_key: bool,
    shows_pattern: bool,
    /// Only where the pattern is shown.
    repeat: Option<Repeat>,
    asks_values: bool,
    /// Only where values are asked for, and there are some.
    values: Option<Solver>,
}

impl HtmlSafe for DrawnChart<'_> {}

struct Cell {
    /// The size of the heap that grows along the row.
    size: u32,
    is_lost: bool,
    /// Only where it is shown.
    value: Option<u32>,
    url: String,
}

impl DrawnChart<'_> {
    /// The largest size of the first heap and, in a grid, of the second.
    fn extent(&self) -> (u32, Option<u32>) {
        let mut sizes = self.largest.sizes();
        (sizes.next().unwrap_or(0), sizes.next())
    }

    /// Of two heaps together.
    fn value(&self, first: u32, second: u32) -> Option<u32> {
        let solver = self.values.as_ref().filter(|_| self.has_key)?;
        Some(solver.worth(first) ^ solver.worth(second))
    }

    /// Without its pattern, and with its key.
    fn url(&self) -> String {
        match self.values {
            Some(_) => self.t.urls.chart_of_values(&self.rules, &self.largest),
            None => self.t.urls.chart(&self.rules, &self.largest),
        }
    }

    /// The same chart counted up. `None` unless it could be a race's.
    fn race_url(&self) -> Option<String> {
        let race = Race::new(self.rules, self.largest).ok().filter(|race| race.target() > 0)?;
        Some(self.t.urls.race_chart(race))
    }

    /// How to read it, or how to fill it in.
    fn key(&self) -> Markup {
        let t = self.t;
        let is_grid = self.largest.heap_count() > 1;
        let mut sentences = match (&self.values, self.has_key) {
            (Some(_), _) if is_grid => vec![t.chart_values_key(), t.chart_values_grid()],
            (Some(_), _) => vec![t.chart_values_key()],
            (None, true) => vec![t.chart_key()],
            (None, false) => vec![t.chart_task()],
        };
        sentences.extend((self.values.is_some() && !self.has_key).then(|| t.chart_values_task()));
        t.paragraph(sentences)
    }

    /// The styles size a grid's cells by this, so that it fills one sheet of paper.
    fn size_class(&self) -> u32 {
        let tallest = self.largest.tallest();
        [12, 25, 50].into_iter().find(|&size| tallest <= size).unwrap_or(Position::MAX_STONES)
    }

    fn begins_repeat(&self, size: &u32) -> bool {
        self.repeat.is_some_and(|repeat| repeat.begins_at(*size))
    }

    /// One heap. With the pattern shown each repeat has a line, so that the lost heaps line up.
    fn strip(&self) -> Vec<Vec<Cell>> {
        let url = self.t.urls.analyses(self.rules);
        let cell = |&size: &u32| {
            let url = url(Position::new([size]).ok()?);
            Some(Cell {
                size,
                is_lost: self.chart.is_lost(size, 0),
                value: self.value(size, 0),
                url,
            })
        };
        let sizes = Vec::from_iter(0..=self.largest.tallest());
        let lines = sizes.chunk_by(|_, next| !self.begins_repeat(next));
        lines.map(|line| line.iter().filter_map(cell).collect()).collect()
    }

    fn row(&self, first: u32, largest_second: u32) -> impl Iterator<Item = Cell> {
        let url = self.t.urls.analyses(self.rules);
        (0..=largest_second).filter_map(move |size| {
            let url = url(Position::new([first, size]).ok()?);
            Some(Cell {
                size,
                is_lost: self.chart.is_lost(first, size),
                value: self.value(first, size),
                url,
            })
        })
    }

    fn pattern(&self) -> Vec<Markup> {
        let (t, ending) = (self.t, self.rules.ending.keyword());
        let is_grid = self.largest.heap_count() > 1;
        match (self.repeat, is_grid) {
            (None, false) if self.rules.takes == Takes::Any => vec![t.chart_plain_strip(ending)],
            (None, true) if self.rules.takes == Takes::Any => vec![t.chart_plain_grid(ending)],
            (None, _) => vec![t.chart_no_repeat(Position::MAX_STONES)],
            (Some(Repeat { start, period }), true) => {
                vec![t.chart_grid_repeats(arg::Start(start), arg::Period(period))]
            }
            (Some(Repeat { start, period }), false) => {
                let lost_in = |sizes: Range<u32>| {
                    let lost = self.chart.lost_heaps(Position::MAX_STONES);
                    t.every_number_of(lost.filter(|size| sizes.contains(size)))
                };
                let repeated = lost_in(start..start + period)
                    .map(|lost| t.chart_strip_lost(arg::Sizes(lost), arg::Period(period)));
                let early = lost_in(0..start).map(|lost| t.chart_strip_lost_early(lost));
                [t.chart_strip_repeats(arg::Start(start), arg::Period(period))]
                    .into_iter()
                    .chain(repeated)
                    .chain(early)
                    .collect()
            }
        }
    }
}
