//! Any position explained, with nothing stored.

use askama::Template;
use askama::filters::HtmlSafe;
use axum::extract::State;
use axum::http::HeaderMap;
use serde::Deserialize;
use uuid::Uuid;

use crate::game::{Ending, Heap, Keyword, Layout, Move, Position, Rules};
use crate::play::new_id;
use crate::strategy::winning_moves;
use crate::web::error::Problem;
use crate::web::extract::{Language, Query};
use crate::web::forms::{FieldError, FieldErrors};
use crate::web::respond::{self, HandlerResult};
use crate::web::state::AppState;
use crate::web::urls::Urls;
use crate::web::views::{Controls, RulesLine, Why};
use crate::web::words::{Catalogue, Markup};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct AnalysisQuery {
    heaps: Option<String>,
    ending: String,
    max_take: String,
}

pub async fn show(
    State(app): State<AppState>,
    Language(t): Language,
    headers: HeaderMap,
    Query(query): Query<AnalysisQuery>,
) -> HandlerResult {
    let (urls, max_take) = (&app.urls, query.max_take.as_str());
    let typed = query.heaps.unwrap_or_else(|| Layout::Standard.position().to_string());
    let mut errors = FieldErrors::default();
    let position = errors.check("heaps", typed.parse::<Position>().map_err(FieldError::BadHeaps));
    let ending = errors.choice("ending", &query.ending).unwrap_or(Ending::Normal);
    let rules = Rules { ending, max_take: errors.max_take(max_take) };

    let mut page = AnalysisPage {
        t,
        urls,
        title: t.analysis_title(),
        heading: t.analysis_title(),
        controls: Controls::new(t, &errors),
        heaps: position.map_or(typed, |position| position.joined(" ").to_string()),
        ending,
        max_take,
        analysis: None,
    };
    if let Some(position) = position.filter(|_| errors.is_empty()) {
        page.title = t.analysis_title_of(position, t.ending(ending));
        page.heading = t.analysis_heading_of(position);
        let link = urls.shareable(&urls.analysis(&rules, &position), &headers);
        let winning = winning_moves(rules, &position).collect();
        let next_id = new_id();
        page.analysis =
            Some(Analysis { t, urls, rules, position, max_take, winning, link, next_id });
    }
    respond::page_with(errors.first().map(Problem::Field).as_ref(), &page)
}

#[derive(Template)]
#[template(path = "analysis.html")]
struct AnalysisPage<'a> {
    t: &'a Catalogue,
    urls: &'a Urls,
    title: Markup,
    heading: Markup,
    controls: Controls<'a>,
    /// As typed, where it was refused.
    heaps: String,
    ending: Ending,
    max_take: &'a str,
    analysis: Option<Analysis<'a>>,
}

#[derive(Template)]
#[template(path = "analysis/result.html")]
struct Analysis<'a> {
    t: &'a Catalogue,
    urls: &'a Urls,
    rules: Rules,
    position: Position,
    max_take: &'a str,
    winning: Vec<Move>,
    link: String,
    /// For the game that Play would make.
    next_id: Uuid,
}

impl HtmlSafe for Analysis<'_> {}

/// A legal move, as a link to the analysis of what it leaves.
struct MoveLink {
    amount: u32,
    url: String,
    label: Markup,
    wins: bool,
}

impl Analysis<'_> {
    /// Who has won, if the table is empty.
    fn outcome(&self) -> Option<Markup> {
        Some(match self.rules.mover_has_won(&self.position)? {
            true => self.t.analysis_last_stone_lost(),
            false => self.t.analysis_last_stone_won(),
        })
    }

    fn winning_moves(&self) -> impl Iterator<Item = Markup> {
        self.winning.iter().filter_map(|&mv| {
            let after = self.rules.apply(&self.position, mv).ok()?;
            let url = self.urls.analysis(&self.rules, &after);
            Some(self.t.analysis_winning_move(url, mv.amount, mv.heap, after))
        })
    }

    fn options(&self, heap: Heap) -> impl Iterator<Item = MoveLink> {
        (1..).map_while(move |amount| {
            let mv = Move { heap, amount };
            let after = self.rules.apply(&self.position, mv).ok()?;
            let wins = self.winning.contains(&mv);
            let label = if wins {
                self.t.analysis_winning_option(amount, heap)
            } else {
                self.t.analysis_option(amount, heap)
            };
            Some(MoveLink { amount, url: self.urls.analysis(&self.rules, &after), label, wins })
        })
    }
}
