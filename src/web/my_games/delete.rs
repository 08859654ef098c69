//! Deleting one game or all of them, after asking. `action` deletes the one.

use uuid::Uuid;

use super::summary::Summary;
use crate::game::Game;
use crate::play::PlayError;
use crate::web::http::{HandlerResult, respond};
use crate::web::request::Path;
use crate::web::state::Visit;
use crate::web::ui::{ConfirmPage, Subject};

pub async fn confirm_one(Visit { app, t, player }: Visit, Path(id): Path<Uuid>) -> HandlerResult {
    let (game, warning) = match app.play.game(&player, id).await {
        Ok(stored) => (Some(stored.game), t.delete_one_warning(t.urls.record(&id))),
        Err(PlayError::Damaged(_)) => (None, t.delete_one_damaged()),
        Err(error) => return Err(error.into()),
    };
    let cost = if app.play.first_tries(&player).await?.under_way_in(id).is_some() {
        Some(t.delete_one_gives_up())
    } else {
        let is_in_score = |game: &&Game| game.is_scored() && game.winner().is_some();
        game.as_ref().filter(is_in_score).map(|_| t.delete_one_scored())
    };
    let subject = game.map(|game| {
        let Summary { miniature, title, details } = Summary::of(&t, &game);
        Subject::Game { miniature, title, details }
    });
    respond::page(&ConfirmPage {
        t: &t,
        question: t.delete_one(),
        subject,
        cost,
        warning,
        url: t.urls.game(&id),
        action: "delete",
        fields: Vec::new(),
        confirm: t.delete_one_confirm(),
        cancel: t.delete_one_cancel(),
        cancel_url: t.urls.games(),
    })
}

pub async fn confirm_all(Visit { t, .. }: Visit) -> HandlerResult {
    let animal = t.device.shown_animal();
    respond::page(&ConfirmPage {
        t: &t,
        question: animal.map_or(t.delete_all(), |animal| t.delete_all_of(t.name_of(animal))),
        subject: animal.map(Subject::Player),
        cost: None,
        warning: animal
            .map_or(t.delete_all_warning(), |animal| t.delete_all_warning_of(t.name_of(animal))),
        url: t.urls.delete_all(),
        action: "delete",
        fields: Vec::new(),
        confirm: t.delete_all_confirm(),
        cancel: t.delete_all_cancel(),
        cancel_url: t.urls.games(),
    })
}

pub async fn all(Visit { app, t, player }: Visit) -> HandlerResult {
    app.play.delete_all(&player).await?;
    respond::redirect(&t.urls.games_after_deleting("all"))
}
