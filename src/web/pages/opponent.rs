//! The correspondent in a game by message: their name, and ending the game early.

use askama::Template;
use axum::extract::State;
use serde::Deserialize;
use uuid::Uuid;

use crate::game::Seat;
use crate::play::Player;
use crate::store::StoredGame;
use crate::web::error::Problem;
use crate::web::extract::{Form, Path};
use crate::web::forms::FieldErrors;
use crate::web::language::Language;
use crate::web::open_help::OpenHelp;
use crate::web::respond::{self, HandlerResult};
use crate::web::state::AppState;
use crate::web::urls::Urls;
use crate::web::views::{Controls, GameFields};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct NameForm {
    opponent_name: String,
}

pub async fn show(
    State(app): State<AppState>,
    t: Language,
    player: Player,
    Path(id): Path<Uuid>,
) -> HandlerResult {
    let stored = &app.play.game_by_message(&player, id).await?;
    let name = stored.game.setup().name(Seat::Opponent).unwrap_or_default();
    let controls = Controls::new(&t, &FieldErrors::default());
    respond::page(&OpponentPage { t: &t, urls: &app.urls, stored, name, controls })
}

pub async fn name(
    State(app): State<AppState>,
    t: Language,
    player: Player,
    Path(id): Path<Uuid>,
    Form(form): Form<NameForm>,
) -> HandlerResult {
    let stored = &app.play.game_by_message(&player, id).await?;
    let mut errors = FieldErrors::default();
    let name = errors.name("opponent_name", &form.opponent_name);
    if let Some(error) = errors.first() {
        let (name, controls) = (&form.opponent_name, Controls::new(&t, &errors));
        let page = OpponentPage { t: &t, urls: &app.urls, stored, name, controls };
        return respond::page_with(Some(&Problem::Field(error)), &page);
    }
    app.play.name_opponent(stored, name).await?;
    respond::redirect(&app.urls.game(&id))
}

#[derive(Template)]
#[template(path = "opponent.html")]
struct OpponentPage<'a> {
    t: &'a Language,
    urls: &'a Urls,
    stored: &'a StoredGame,
    name: &'a str,
    controls: Controls<'a>,
}
