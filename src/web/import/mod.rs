//! A pasted message: ask who it is from, or show the new game that it would start, and start it.

mod form;
mod page;
mod sender_card;
mod shown;

use crate::game::{Keyword, Seat};
use crate::message::{Paste, Reading};
use crate::play::{ActionError, Sender};
use crate::web::forms::{self, FieldError, FieldErrors};
use crate::web::game::action::{self, ActionForm};
use crate::web::http::{HandlerResult, Queue, WebError, heavy_work, respond};
use crate::web::request::{Form, PageContext, Path};
use crate::web::state::Visit;
use form::ImportForm;
use page::ImportPage;
use sender_card::chosen_game;

pub async fn show(t: PageContext) -> HandlerResult {
    let (form, paste) = (ImportForm::default(), Paste::new(""));
    respond::page(&ImportPage::new(&t, &form, &paste, &FieldErrors::default()))
}

pub async fn submit(visit: Visit, Form(form): Form<ImportForm>) -> HandlerResult {
    // A card's button does what the same button on that game's board would.
    let chosen = |number| chosen_game(&form.listed, number);
    let (id, action) = match (chosen(&form.read_in), chosen(&form.resigned_in)) {
        (Some((id, revision)), _) => (id, ActionForm::reading(form.message, revision)),
        (_, Some((id, revision))) => {
            (id, ActionForm::resigning(Seat::Opponent.keyword().into(), revision))
        }
        (None, None) => return preview_or_start(visit, form).await,
    };
    action::submit(visit, Path(id), Form(action)).await
}

async fn preview_or_start(Visit { app, t, player }: Visit, mut form: ImportForm) -> HandlerResult {
    // Even a short message is tried in many games.
    heavy_work::wait_for_turn(Queue::Quick).await;
    let is_held_back = form.action == "start" && form.shown.is_of_another(&form.message);
    let starts = form.action == "start" && !is_held_back;
    let paste = &Paste::new(&form.message);
    let reading = Reading::of(paste).map_err(|fault| ActionError::from(fault).quoting(paste));
    if !starts && let Ok(reading) = &reading {
        form.follow(paste, reading);
    }
    let mut errors = FieldErrors::default();
    let understood = reading.and_then(|reading| form.understand(paste, reading, &mut errors));
    if starts && understood.as_ref().is_ok_and(|understood| understood.asks_side) {
        errors.check::<()>("next", Err(FieldError::NoSide));
    }

    let mut not_started = None;
    if let (true, true, Ok(understood)) = (starts, errors.is_empty(), &understood) {
        match app.play.join(&player, forms::id_or_new(&form.id), understood.game.clone()).await {
            Ok(id) => return t.redirect_after_storing(&t.urls.game(&id)),
            Err(error) => not_started = Some(WebError::from(error)),
        }
    }

    // A text that fits a game need not make a game by itself.
    let senders = app.play.senders(&player, paste).await?;
    let fits_one = !starts && senders.iter().any(Sender::fits);
    let understood = match understood {
        Err(_) if fits_one => None,
        understood => errors.check("message", understood.map_err(FieldError::Refused)),
    };
    let problem = not_started.or(errors.first().filter(|_| !fits_one).map(WebError::Field));
    let page = ImportPage {
        problem: problem.as_ref(),
        is_held_back,
        understood,
        senders,
        ..ImportPage::new(&t, &form, paste, &errors)
    };
    respond::page_with(page.problem, &page)
}
