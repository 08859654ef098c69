//! The players as large pictures to tap.

use askama::Template;
use serde::Deserialize;

use crate::game::Keyword;
use crate::web::forms::Switch;
use crate::web::http::{HandlerResult, WebError, respond};
use crate::web::i18n::Markup;
use crate::web::request::{Animal, PageContext, Query};
use crate::web::ui::{AnimalPicture, Picture, PlayerTile};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct PlayersQuery {
    added: String,
    /// An animal.
    removed: String,
}

pub async fn show(t: PageContext, Query(query): Query<PlayersQuery>) -> HandlerResult {
    let was_added = Switch::is_on(&query.added);
    if was_added && t.device.is_new {
        return Err(WebError::NeedsCookie);
    }
    // Back loads this address again, perhaps after that animal has gone to a new player.
    let note = match Animal::from_keyword(&query.removed).filter(|&animal| !t.device.has(animal)) {
        Some(animal) => Some(t.players_removed(t.name_of(animal))),
        None => was_added.then(|| t.players_added(t.name_of(t.device.playing.animal))),
    };
    respond::page(&PlayersPage { t: &t, note, alert: None })
}

pub(super) fn refusing(t: &PageContext, problem: &WebError) -> HandlerResult {
    let alert = Some(t.problem(problem).text);
    respond::page_with(Some(problem), &PlayersPage { t, note: None, alert })
}

#[derive(Template)]
#[template(path = "players/list.html")]
struct PlayersPage<'a> {
    t: &'a PageContext,
    note: Option<Markup>,
    alert: Option<Markup>,
}
