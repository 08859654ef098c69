//! A pasted message: offer the games that it may be for, show what was understood, then start it.

mod fitting_game;
mod form;
mod page;
mod shown;

use super::import::fitting_game::FittingGame;
use crate::message::Reading;
use crate::play::ActionError;
use crate::web::forms::{self, FieldError, FieldErrors};
use crate::web::http::{HandlerResult, Queue, WebError, heavy_work, respond};
use crate::web::request::{Form, PageContext};
use crate::web::state::Visit;
use form::ImportForm;
use page::ImportPage;

/// Each game that is offered carries a copy of the message. This is the room for all but the first.
const SPARE_BYTES: usize = 32 * 1024;

pub async fn show(t: PageContext) -> HandlerResult {
    respond::page(&ImportPage::new(&t, &ImportForm::default(), &FieldErrors::default()))
}

pub async fn submit(
    Visit { app, t, player }: Visit,
    Form(mut form): Form<ImportForm>,
) -> HandlerResult {
    // Even a short message is looked for in many games.
    heavy_work::wait_for_turn(Queue::Quick).await;
    let is_held_back = form.action == "start" && form.shown.is_of_another(&form.message);
    let starts = form.action == "start" && !is_held_back;
    let reading =
        Reading::of(&form.message).map_err(|fault| ActionError::from(fault).quoting(&form.message));
    if !starts && let Ok(reading) = &reading {
        form.follow(reading);
    }
    let mut errors = FieldErrors::default();
    let understood = reading.and_then(|reading| form.understand(reading, &mut errors));
    if starts && understood.as_ref().is_ok_and(|understood| understood.asks_side) {
        errors.check::<()>("next", Err(FieldError::NoSide));
    }

    let mut not_started = None;
    if let (true, true, Ok(understood)) = (starts, errors.is_empty(), &understood) {
        match app.play.start(&player, forms::id_or_new(&form.id), understood.game.clone()).await {
            Ok(id) => return t.redirect_after_storing(&t.urls.game(&id)),
            Err(error) => not_started = Some(WebError::from(error)),
        }
    }

    let reading = understood.as_ref().ok().map(|understood| &understood.reading);
    let games = app.play.games_fitting(&player, &form.message, reading).await?;
    let games = games.iter().take(1 + SPARE_BYTES / form.message.len().max(1));
    let said = understood.as_ref().err().and_then(ActionError::fault);
    let offer = |stored| FittingGame::new(&t, stored, &form.message, said);
    let mut fitting = Vec::from_iter(games.map(offer));
    fitting.sort_by_key(|game| !game.takes_it());

    // A text that a game takes need not make a game by itself.
    let is_taken = !starts && fitting.iter().any(FittingGame::takes_it);
    let understood = match understood {
        Err(_) if is_taken => None,
        understood => errors.check("message", understood.map_err(FieldError::Refused)),
    };
    let problem = not_started.or(errors.first().filter(|_| !is_taken).map(WebError::Field));
    let page = ImportPage {
        problem: problem.as_ref(),
        is_held_back,
        understood,
        fitting,
        ..ImportPage::new(&t, &form, &errors)
    };
    respond::page_with(page.problem, &page)
}
