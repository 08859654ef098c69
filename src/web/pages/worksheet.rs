//! A page of positions to print, and its answer key.

use askama::Template;
use serde::Deserialize;

use crate::course::{self, Level};
use crate::game::{Ending, Keyword, Position, Rules};
use crate::strategy::winning_moves;
use crate::web::Urls;
use crate::web::extract::{Query, Visit};
use crate::web::fields::FieldErrors;
use crate::web::respond::Answer;
use crate::web::views::{Diagram, Rule};
use crate::web::words::{self, Named};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Asked {
    level: String,
    ending: String,
    sheet: String,
    /// `off` leaves out the answer key, for a link that pupils open.
    key: String,
}

#[derive(Template)]
#[template(path = "worksheet.html")]
struct Page<'a> {
    urls: &'a Urls,
    level: Level,
    rules: Rules,
    sheet: u32,
    positions: Vec<Position>,
    has_key: bool,
    errors: FieldErrors,
}

pub async fn show(visit: Visit, Query(asked): Query<Asked>) -> Answer {
    let mut errors = FieldErrors::default();
    let level = errors.choice("level", &asked.level).unwrap_or(Level::Easy);
    let ending = errors.choice("ending", &asked.ending).unwrap_or(Ending::Normal);
    let sheet = if asked.sheet.is_empty() { Ok(1) } else { asked.sheet.trim().parse() };
    let sheet = sheet.map_err(|_| "The sheet number must be a whole number, such as 1.".to_owned());
    let sheet = errors.check("sheet", sheet).unwrap_or(1);
    errors.on(|errors| Page {
        urls: &visit.app.urls,
        level,
        rules: Rules::plain(ending),
        sheet,
        positions: course::worksheet(level, ending, sheet),
        has_key: asked.key != "off",
        errors,
    })
}
