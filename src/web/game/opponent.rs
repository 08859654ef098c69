//! The correspondent in a game by message: their name, and ending the game early.

use askama::Template;
use serde::Deserialize;
use uuid::Uuid;

use super::action::{self, ActionForm};
use crate::game::Seat;
use crate::store::StoredGame;
use crate::web::board::GameFields;
use crate::web::forms::FieldErrors;
use crate::web::http::{HandlerResult, WebError, respond};
use crate::web::request::{Form, PageContext, Path};
use crate::web::state::Visit;
use crate::web::ui::Controls;
use crate::web::urls::OpenHelp;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct OpponentForm {
    opponent_name: String,
    /// The name that the page showed.
    shown_name: String,
    /// Who resigns, if anyone does.
    side: String,
    revision: String,
}

pub async fn show(Visit { app, t, player }: Visit, Path(id): Path<Uuid>) -> HandlerResult {
    let stored = &app.play.game_by_message(&player, id).await?;
    let name = stored.game.setup().name(Seat::Opponent).unwrap_or_default();
    let controls = Controls::new(&t, &FieldErrors::default());
    respond::page(&OpponentPage { t: &t, stored, name, controls })
}

pub async fn submit(
    visit: Visit,
    Path(id): Path<Uuid>,
    Form(form): Form<OpponentForm>,
) -> HandlerResult {
    let Visit { app, t, player } = &visit;
    let stored = &app.play.game_by_message(player, id).await?;
    let mut errors = FieldErrors::default();
    let name = errors.name("opponent_name", &form.opponent_name);
    if let Some(error) = errors.first() {
        let (name, controls) = (&form.opponent_name, Controls::new(t, &errors));
        let page = OpponentPage { t, stored, name, controls };
        return respond::page_with(Some(&WebError::Field(error)), &page);
    }
    // A resignation from an older tab must not put back the name that the game had then.
    if form.side.is_empty() || form.opponent_name != form.shown_name {
        app.play.name_opponent(stored, name).await?;
    }
    if form.side.is_empty() {
        return t.redirect_after_storing(&t.urls.game(&id));
    }
    let resignation = ActionForm::resigning(form.side, form.revision);
    action::submit(visit, Path(id), Form(resignation)).await
}

#[derive(Template)]
#[template(path = "game/opponent.html")]
struct OpponentPage<'a> {
    t: &'a PageContext,
    stored: &'a StoredGame,
    name: &'a str,
    controls: Controls<'a>,
}
