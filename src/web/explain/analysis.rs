//! Any position explained, with nothing stored.

use std::collections::BTreeSet;

use askama::Template;
use askama::filters::HtmlSafe;
use axum::http::HeaderMap;
use axum::response::IntoResponse;
use uuid::Uuid;

use super::why::Why;
use crate::game::{
    Ending, Heap, Keyword, Move, OneHeapGame, Position, Rules, StartingHeaps, Takes,
};
use crate::message::write;
use crate::play::new_id;
use crate::strategy::{Chart, Reason, Solver};
use crate::web::board::Board;
use crate::web::forms::{FieldErrors, PositionForm};
use crate::web::http::{HandlerResult, WebError, accept, heavy_work, respond};
use crate::web::i18n::{Markup, arg, heap_name};
use crate::web::race;
use crate::web::request::{PageContext, Query};
use crate::web::ui::{Controls, RulesLine, Tiles};

pub async fn show(
    t: PageContext,
    headers: HeaderMap,
    Query(mut form): Query<PositionForm>,
) -> HandlerResult {
    let mut errors = FieldErrors::default();
    if form.is_race(&mut errors) {
        return race::analysis::show(&t, form, accept::wants_plain_text(&headers));
    }
    // A take set under Lose last could not be solved for the usual three heaps.
    let usual = if form.rules.takes.is_empty() {
        StartingHeaps::Standard.position()
    } else {
        OneHeapGame::TwentyOne.position()
    };
    let asked = form.read(usual, &mut errors);
    if let Some((rules, position)) = asked.filter(|_| accept::wants_plain_text(&headers)) {
        let solver = Solver::new(rules);
        let text = write::analysis(solver.mover_wins(&position), &solver.winning_moves(&position));
        return Ok(text.into_response());
    }
    let mut page = AnalysisPage {
        t: &t,
        title: t.analysis_title(),
        heading: t.analysis_title(),
        controls: Controls::new(&t, &errors),
        form: &form,
        analysis: None,
    };
    if let Some((rules, position)) = asked {
        heavy_work::wait_if_large(&position).await;
        page.title =
            t.analysis_title_of(arg::Position(position), arg::Ending(t.ending(rules.ending)));
        page.heading = t.analysis_heading_of(position).with_breaks();
        let link = t.shareable(&t.urls.analysis(&rules, &position));
        let winning = Solver::new(rules).winning_moves(&position);
        let mut board = Board::new(&t, rules, position, &[]);
        // Of several winning moves, it is the one that the reason speaks of.
        board.shown = Reason::of(rules, &position).win.map(|win| win.mv);
        board.focused = board.shown.map(|mv| mv.heap).filter(|_| board.scrolls());
        let (form, next_id) = (&form, new_id());
        page.analysis =
            Some(Analysis { t: &t, rules, position, board, form, winning, link, next_id });
    }
    respond::page_with(errors.first().map(WebError::Field).as_ref(), &page)
}

#[derive(Template)]
#[template(path = "explain/analysis.html")]
struct AnalysisPage<'a> {
    t: &'a PageContext,
    title: Markup,
    heading: Markup,
    controls: Controls<'a>,
    form: &'a PositionForm,
    analysis: Option<Analysis<'a>>,
}

#[derive(Template)]
#[template(path = "explain/analysis_result.html")]
struct Analysis<'a> {
    t: &'a PageContext,
    rules: Rules,
    position: Position,
    board: Board<'a>,
    form: &'a PositionForm,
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
    /// Who has won, if no move is left.
    fn outcome(&self) -> Option<Markup> {
        let mover_has_won = self.rules.mover_has_won(&self.position)?;
        Some(match (self.rules.is_stuck(&self.position), mover_has_won) {
            (true, true) => self.t.analysis_stuck_and_won(),
            (true, false) => self.t.analysis_stuck_and_lost(),
            (false, true) => self.t.analysis_last_stone_lost(),
            (false, false) => self.t.analysis_last_stone_won(),
        })
    }

    /// Under Lose last, the proof is only for taking any amount.
    fn is_proved(&self) -> bool {
        self.rules.ending == Ending::Normal || self.rules.takes == Takes::Any
    }

    /// For each number of stones that a heap has.
    fn values_found(&self) -> impl Iterator<Item = Markup> {
        let (solver, sizes) = (Solver::new(self.rules), BTreeSet::from_iter(self.position.sizes()));
        sizes.into_iter().map(move |size| self.t.value_found(&solver, size))
    }

    fn values_url(&self) -> String {
        let tallest = Position::new([self.position.tallest()]).unwrap_or(self.position);
        self.t.urls.chart_of_values(&self.rules, &tallest)
    }

    fn chart_url(&self) -> Option<String> {
        (self.position.heap_count() <= Chart::MAX_HEAPS)
            .then(|| self.t.urls.chart(&self.rules, &self.position))
    }

    fn winning_move(&self, mv: &Move) -> Markup {
        let after = self.rules.apply(&self.position, *mv).unwrap_or(self.position);
        let sentence = self.t.analysis_winning_move(
            arg::Heap(heap_name(&self.position, mv.heap)),
            arg::Url(self.t.urls.analysis(&self.rules, &after)),
            arg::Amount(mv.amount),
            arg::Position(after),
        );
        sentence.with_breaks()
    }

    fn options(&self, heap: Heap, size: u32) -> impl Iterator<Item = MoveLink> {
        let (name, url) = (heap_name(&self.position, heap), self.t.urls.analyses(self.rules));
        self.rules.takes.amounts(size).filter_map(move |amount| {
            let mv = Move { heap, amount };
            let after = self.rules.apply(&self.position, mv).ok()?;
            let wins = self.winning.contains(&mv);
            let label = if wins {
                self.t.analysis_winning_option(arg::Heap(name), arg::Amount(amount))
            } else {
                self.t.analysis_option(arg::Heap(name), arg::Amount(amount))
            };
            Some(MoveLink { amount, url: url(after), label, wins })
        })
    }
}
