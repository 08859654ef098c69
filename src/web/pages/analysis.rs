//! Any position explained, with nothing stored.

use askama::Template;
use axum::http::HeaderMap;
use serde::Deserialize;

use crate::game::{Ending, Heap, Keyword, Layout, Move, Position, Rules};
use crate::strategy::{mover_wins, winning_moves};
use crate::web::Urls;
use crate::web::extract::{Query, Visit};
use crate::web::fields::FieldErrors;
use crate::web::respond::Answer;
use crate::web::start::new_id;
use crate::web::views::{Rule, Why};
use crate::web::words::{self, Named};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Asked {
    heaps: Option<String>,
    ending: String,
    max_take: String,
}

#[derive(Template)]
#[template(path = "analysis.html")]
struct Page<'a> {
    urls: &'a Urls,
    /// As typed, where it was refused.
    heaps: String,
    max_take: &'a str,
    rules: Rules,
    errors: FieldErrors,
    analysed: Option<Analysed>,
}

struct Analysed {
    rules: Rules,
    position: Position,
    winning: Vec<Move>,
    link: String,
}

pub async fn show(visit: Visit, headers: HeaderMap, Query(asked): Query<Asked>) -> Answer {
    let urls = &visit.app.urls;
    let typed = asked.heaps.unwrap_or_else(|| Layout::Standard.position().to_string());
    let mut errors = FieldErrors::default();
    let position =
        errors.check("heaps", typed.parse::<Position>().map_err(|bad| words::bad_heaps(&bad)));
    let rules = errors.rules(&asked.ending, &asked.max_take, Rules::plain(Ending::Normal));
    let heaps = position.map_or(typed, |position| position.joined(" ").to_string());
    let analysed = position.filter(|_| errors.is_empty()).map(|position| Analysed {
        rules,
        position,
        winning: winning_moves(rules, &position).collect(),
        link: urls.shareable(&urls.analysis(&rules, &position), &headers),
    });
    errors.on(|errors| Page { urls, heaps, max_take: &asked.max_take, rules, errors, analysed })
}

impl Analysed {
    fn options(&self, heap: Heap) -> impl Iterator<Item = (Move, Position)> {
        let moves = (1..).map(move |amount| Move { heap, amount });
        moves.map_while(|mv| Some((mv, self.after(&mv)?)))
    }

    fn after(&self, mv: &Move) -> Option<Position> {
        self.rules.apply(&self.position, *mv).ok()
    }
}
