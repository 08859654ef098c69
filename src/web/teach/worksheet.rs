//! A page of positions to print, and its key.

use askama::Template;
use serde::Deserialize;

use crate::game::{Ending, Keyword, Position, Rules, Takes, typed};
use crate::learning::{self, Level};
use crate::web::forms::{FieldError, FieldErrors, RulesForm, Switch};
use crate::web::http::{HandlerResult, Queue, WebError, heavy_work, respond};
use crate::web::i18n::{Markup, arg};
use crate::web::request::{PageContext, Query};
use crate::web::ui::{Controls, Diagram, Field, RulesLine};
use crate::web::urls::Urls;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct WorksheetQuery {
    level: String,
    #[serde(flatten)]
    rules: RulesForm,
    sheet: String,
    /// `off` leaves out the key, for a link that pupils open.
    key: Option<String>,
}

pub async fn show(t: PageContext, Query(mut query): Query<WorksheetQuery>) -> HandlerResult {
    if query.sheet.is_empty() {
        query.sheet = 1.to_string();
    }
    let mut errors = FieldErrors::default();
    let level = errors.choice("level", &query.level).unwrap_or(Level::Easy);
    let number = typed::number(&query.sheet).ok_or(FieldError::BadSheetNumber);
    let number = errors.check("sheet", number).unwrap_or(1);
    let rules = query.rules.read(&mut errors);
    // Under some rules, most of the positions rolled are passed over.
    heavy_work::wait_for_turn(Queue::Quick).await;
    let positions = errors.is_empty().then(|| learning::worksheet(level, rules, number));
    let positions =
        positions.and_then(|dealt| errors.check("takes", dealt.ok_or(FieldError::TooFewPositions)));
    let page = WorksheetPage {
        t: &t,
        controls: Controls::new(&t, &errors),
        has_key: query.key.as_deref().is_none_or(Switch::is_on),
        query,
        level,
        rules,
        number,
        positions,
    };
    respond::page_with(errors.first().map(WebError::Field).as_ref(), &page)
}

#[derive(Template)]
#[template(path = "teach/worksheet.html")]
struct WorksheetPage<'a> {
    t: &'a PageContext,
    controls: Controls<'a>,
    query: WorksheetQuery,
    level: Level,
    rules: Rules,
    number: u32,
    /// `None` if a field is refused.
    positions: Option<Vec<Position>>,
    has_key: bool,
}

impl WorksheetPage<'_> {
    fn heading(&self) -> Markup {
        match self.positions {
            Some(_) => self
                .t
                .worksheet_heading(arg::Number(self.number), arg::Level(self.t.level(self.level))),
            None => self.t.nav_worksheets(),
        }
    }

    /// The last is never blank, so that a full stop after the address can be told from a value.
    fn fields(&self) -> [Field<'_>; 5] {
        let (t, controls) = (self.t, &self.controls);
        let levels = Level::ALL.iter().map(|&level| (level.keyword(), t.level(level)));
        let endings = Ending::ALL.iter().map(|&ending| (ending.keyword(), t.ending(ending)));
        [
            controls.select("level", t.worksheet_level(), self.level.keyword(), levels),
            controls.select("ending", t.field_ending(), self.rules.ending.keyword(), endings),
            controls.max_take(&self.query.rules.max_take),
            controls.takes(&self.query.rules.takes),
            controls.number("sheet", t.worksheet_number(), &self.query.sheet),
        ]
    }

    fn task(&self) -> Markup {
        match self.rules.takes {
            Takes::Any => self.t.worksheet_task(),
            Takes::UpTo(_) | Takes::Only(_) => self.t.worksheet_task_restricted(),
        }
    }

    fn blank(&self, position: &Position) -> Markup {
        match position.heap_count() {
            1 => self.t.worksheet_blank_one_heap(),
            _ => self.t.worksheet_blank(),
        }
    }

    fn solution(&self, position: &Position) -> Markup {
        let url = self.t.urls.analysis(&self.rules, position);
        match self.t.winning_moves(self.rules, position) {
            Some(moves) => {
                self.t.worksheet_solution(arg::Url(url), arg::Position(position), arg::Moves(moves))
            }
            None => self.t.worksheet_no_solution(arg::Url(url), arg::Position(position)),
        }
    }
}
