//! The machine that learns. It stores nothing: its cups and its game are in the address.

mod cups;
mod form;
pub mod labels;
mod page;
mod results;
mod state;

use serde::Deserialize;

use crate::game::typed;
use crate::learning::{Machine, MachineGame, Round};
use crate::play::{self, ActionError};
use crate::web::forms::{FieldError, FieldErrors, MoveForm, filled};
use crate::web::http::{HandlerResult, Queue, WebError, heavy_work, respond};
use crate::web::request::{PageContext, Query};
use crate::web::teach::class_link;
use crate::web::urls::{Assignment, SHARE};
use form::MachineForm;
use page::MachinePage;

/// How many games the button Let it practise plays.
const PRACTICE_GAMES: u32 = 10;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct MachineQuery {
    #[serde(flatten)]
    form: MachineForm,
    state: Option<String>,
    practise: String,
    #[serde(flatten)]
    board: MoveForm,
    action: String,
}

pub async fn show(t: PageContext, Query(query): Query<MachineQuery>) -> HandlerResult {
    let mut errors = FieldErrors::default();
    let (game, practice) = (query.form.read(&mut errors), query.practice(&mut errors));
    let Some((game, practice)) = game.zip(practice) else { return query.form.refusal(&t, &errors) };
    if query.action == SHARE {
        return class_link::page(&t, Assignment::Machine(game)).await;
    }
    if practice > PRACTICE_GAMES {
        heavy_work::wait_for_turn(Queue::Quick).await;
    }
    let resumed = query.resume(game, practice).ok_or(FieldError::BadMachineState);
    let Some((mut round, practised)) = errors.check("state", resumed) else {
        return query.form.refusal(&t, &errors);
    };
    let problem = query.play(&mut round).err();
    let alert = problem.as_ref().map(|problem| t.problem(problem).text);
    let page = MachinePage::new(&t, &round, &practised, query.board.has_move(), alert);
    respond::page_or_refusal(problem.as_ref(), &page)
}

impl MachineQuery {
    fn practice(&self, errors: &mut FieldErrors) -> Option<u32> {
        let games = filled(&self.practise).map_or(Some(0), typed::number);
        let games = games.filter(|&games| games <= Machine::MAX_PRACTICE);
        errors.check("practise", games.ok_or(FieldError::BadPractice))
    }

    /// The game so far, or after practice a new one, with the results of that practice.
    fn resume(&self, game: MachineGame, practice: u32) -> Option<(Round, Vec<bool>)> {
        let (mut machine, moves) = match (&self.state, filled(&self.practise)) {
            (Some(state), _) => state::read(game, state)?,
            // An address that trains a machine always gives the same one.
            (None, Some(_)) => (Machine::new(game, 0), Vec::new()),
            (None, None) => (Machine::new(game, play::seed(play::new_id())), Vec::new()),
        };
        if practice > 0 {
            let practised = machine.practise(practice);
            return Some((Round::new(machine), practised));
        }
        let mut round = Round::new(machine);
        moves.into_iter().try_for_each(|mv| round.play(mv)).ok()?;
        Some((round, Vec::new()))
    }

    fn play(&self, round: &mut Round) -> Result<(), WebError> {
        if self.board.has_move() || self.action == "take" {
            round.play(self.board.chosen_move()?).map_err(ActionError::from)?;
        }
        Ok(())
    }
}
