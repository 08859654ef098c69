//! A sheet of cup labels and tokens, to build the machine from.

use askama::Template;

use super::form::MachineForm;
use crate::game::Seat;
use crate::learning::MachineGame;
use crate::web::forms::FieldErrors;
use crate::web::http::{HandlerResult, respond};
use crate::web::request::{PageContext, Query};
use crate::web::ui::RulesLine;

pub async fn show(t: PageContext, Query(form): Query<MachineForm>) -> HandlerResult {
    let mut errors = FieldErrors::default();
    match form.read(&mut errors) {
        Some(game) => respond::page(&LabelsPage { t: &t, game }),
        None => form.refusal(&t, &errors),
    }
}

#[derive(Template)]
#[template(path = "machine/labels.html")]
struct LabelsPage<'a> {
    t: &'a PageContext,
    game: MachineGame,
}
