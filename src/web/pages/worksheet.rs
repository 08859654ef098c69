//! A page of positions to print, and its key.

use askama::Template;
use axum::extract::State;
use serde::Deserialize;

use crate::course::{self, Level};
use crate::game::{Ending, Keyword, Position, Rules};
use crate::web::error::Problem;
use crate::web::extract::{Language, Query};
use crate::web::forms::{FieldError, FieldErrors};
use crate::web::respond::{self, HandlerResult};
use crate::web::state::AppState;
use crate::web::urls::Urls;
use crate::web::views::{Controls, Diagram, Field, RulesLine};
use crate::web::words::{Catalogue, Markup};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct WorksheetQuery {
    level: String,
    ending: String,
    sheet: String,
    /// `off` leaves out the key, for a link that pupils open.
    key: String,
}

pub async fn show(
    State(app): State<AppState>,
    Language(t): Language,
    Query(query): Query<WorksheetQuery>,
) -> HandlerResult {
    let mut errors = FieldErrors::default();
    let level = errors.choice("level", &query.level).unwrap_or(Level::Easy);
    let ending = errors.choice("ending", &query.ending).unwrap_or(Ending::Normal);
    let number = if query.sheet.is_empty() { Ok(1) } else { query.sheet.trim().parse() };
    let number = errors.check("sheet", number.map_err(|_| FieldError::BadSheetNumber)).unwrap_or(1);
    let page = WorksheetPage {
        t,
        urls: &app.urls,
        controls: Controls::new(t, &errors),
        level,
        rules: Rules::plain(ending),
        number,
        number_field: number.to_string(),
        positions: course::worksheet(level, ending, number),
        has_key: query.key != "off",
    };
    respond::page_with(errors.first().map(Problem::Field).as_ref(), &page)
}

#[derive(Template)]
#[template(path = "worksheet.html")]
struct WorksheetPage<'a> {
    t: &'a Catalogue,
    urls: &'a Urls,
    controls: Controls<'a>,
    level: Level,
    rules: Rules,
    number: u32,
    number_field: String,
    positions: Vec<Position>,
    has_key: bool,
}

impl WorksheetPage<'_> {
    fn fields(&self) -> [Field<'_>; 3] {
        let (t, controls) = (self.t, &self.controls);
        let levels = Level::ALL.iter().map(|&level| (level.keyword(), t.level(level)));
        let endings = Ending::ALL.iter().map(|&ending| (ending.keyword(), t.ending(ending)));
        [
            controls.select("level", t.worksheet_level(), self.level.keyword(), levels),
            controls.select("ending", t.field_ending(), self.rules.ending.keyword(), endings),
            controls.number("sheet", t.worksheet_number(), &self.number_field),
        ]
    }

    fn solution(&self, position: &Position) -> Markup {
        match self.t.winning_moves(self.rules, position) {
            Some(moves) => self.t.worksheet_solution(moves),
            None => self.t.worksheet_no_solution(),
        }
    }
}
