//! A game, or the message to send in it, as plain text.

use uuid::Uuid;

use crate::message::write;
use crate::play::ActionError;
use crate::web::http::{HandlerResult, heavy_work, respond};
use crate::web::request::Path;
use crate::web::state::Visit;

pub async fn record(Visit { app, t, player }: Visit, Path(id): Path<Uuid>) -> HandlerResult {
    let stored = app.play.game(&player, id).await?;
    heavy_work::wait_if_large(&stored.game.setup().start).await;
    Ok(respond::with_revision(stored.revision, write::record(t.urls.rules_link(), &stored.game)))
}

pub async fn message(Visit { app, t, player }: Visit, Path(id): Path<Uuid>) -> HandlerResult {
    let stored = app.play.game(&player, id).await?;
    let message =
        write::outgoing(t.urls.rules_link(), &stored.game).ok_or(ActionError::NothingToSend)?;
    Ok(respond::with_revision(stored.revision, message))
}
