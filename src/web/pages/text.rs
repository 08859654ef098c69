//! A game, or the message to send in it, as plain text.

use axum::extract::State;
use uuid::Uuid;

use crate::message::write;
use crate::play::{Player, Refusal, message_to_send};
use crate::web::error::Problem;
use crate::web::extract::Path;
use crate::web::layers::heavy_work;
use crate::web::state::AppState;

pub async fn record(
    State(app): State<AppState>,
    player: Player,
    Path(id): Path<Uuid>,
) -> Result<String, Problem> {
    let stored = app.play.game(&player, id).await?;
    heavy_work::wait_if_large(&stored.game.setup().start).await;
    Ok(write::record(app.urls.rules_link(), &stored.game))
}

pub async fn message(
    State(app): State<AppState>,
    player: Player,
    Path(id): Path<Uuid>,
) -> Result<String, Problem> {
    let stored = app.play.game(&player, id).await?;
    Ok(message_to_send(app.urls.rules_link(), &stored).ok_or(Refusal::NothingToSend)?)
}
