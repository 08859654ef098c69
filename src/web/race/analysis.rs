//! Any number of a race explained, with nothing stored.

use askama::Template;
use askama::filters::HtmlSafe;
use axum::response::IntoResponse;

use super::form::{read_position, read_race};
use super::track::Track;
use super::words::RaceWords;
use crate::game::{Keyword, Position, Race};
use crate::message::write;
use crate::play::new_id;
use crate::strategy::Solver;
use crate::web::forms::{FieldErrors, PositionForm, RulesForm};
use crate::web::http::{HandlerResult, WebError, respond};
use crate::web::i18n::{Markup, arg};
use crate::web::request::PageContext;
use crate::web::ui::Controls;

pub fn show(t: &PageContext, mut form: PositionForm, is_for_a_program: bool) -> HandlerResult {
    let mut errors = FieldErrors::default();
    let race = read_race(&mut form, &mut errors);
    let asked = race.and_then(|race| Some((race, read_position(race, &form.at, &mut errors)?)));
    if let Some((race, position)) = asked.filter(|_| is_for_a_program) {
        let solver = Solver::new(race.rules);
        let text = write::analysis(solver.mover_wins(&position), &solver.winning_moves(&position));
        return Ok(text.into_response());
    }
    let analysis = asked.map(|(race, position)| Analysis::new(t, race, position));
    let page = AnalysisPage { t, controls: Controls::new(t, &errors), form, analysis };
    respond::page_with(errors.first().map(WebError::Field).as_ref(), &page)
}

#[derive(Template)]
#[template(path = "race/analysis.html")]
struct AnalysisPage<'a> {
    t: &'a PageContext,
    controls: Controls<'a>,
    form: PositionForm,
    analysis: Option<Analysis<'a>>,
}

impl AnalysisPage<'_> {
    fn title(&self) -> Markup {
        let Some(Analysis { race, number, .. }) = self.analysis else {
            return self.t.analysis_title();
        };
        self.t.race_analysis_title(arg::Target(race.target()), arg::Number(number))
    }
}

#[derive(Template)]
#[template(path = "race/analysis_result.html")]
struct Analysis<'a> {
    t: &'a PageContext,
    words: RaceWords<'a>,
    race: Race,
    position: Position,
    number: u32,
    board: Track<'a>,
}

impl HtmlSafe for Analysis<'_> {}

impl<'a> Analysis<'a> {
    fn new(t: &'a PageContext, race: Race, position: Position) -> Self {
        let board = Track::new(t, race, position).with_traps();
        let (words, number) = (RaceWords::new(t, race), race.number(&position));
        Self { t, words, race, position, number, board }
    }

    fn is_over(&self) -> bool {
        !self.race.rules.has_move(&self.position)
    }

    /// Each number in reach, and whether to go there wins.
    fn options(&self) -> impl Iterator<Item = (u32, bool)> {
        let solver = Solver::new(self.race.rules);
        let options = self.race.rules.options(&self.position);
        options.map(move |(_, after)| (self.race.number(&after), !solver.mover_wins(&after)))
    }

    fn url(&self, number: &u32) -> String {
        self.t.urls.race_analysis(self.race, *number)
    }

    /// What New game needs, to start this race.
    fn setup_fields(&self) -> [(&'static str, String); 5] {
        let RulesForm { max_take, takes, .. } = RulesForm::of(None, self.race.rules.takes);
        [
            ("id", new_id().to_string()),
            ("heaps", self.race.start.to_string()),
            ("ending", self.race.rules.ending.keyword().to_owned()),
            ("max_take", max_take),
            ("takes", takes),
        ]
    }
}
