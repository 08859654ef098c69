//! Asking before a player is removed. `change` removes them.

use crate::game::Keyword;
use crate::web::http::{HandlerResult, WebError, respond};
use crate::web::request::{Animal, PageContext, Path};
use crate::web::ui::{ConfirmPage, Subject};

/// The address names the animal, which stays the same when the players' numbers change.
pub async fn confirm(t: PageContext, Path(animal): Path<String>) -> HandlerResult {
    let animal = Animal::from_keyword(&animal).ok_or(WebError::NotFound)?;
    // Back leads here once they are gone.
    if !t.device.is_shared() || !t.device.has(animal) {
        return respond::redirect(&t.urls.players());
    }
    respond::page(&ConfirmPage {
        t: &t,
        question: t.players_remove(t.name_of(animal)),
        subject: Some(Subject::Player(animal)),
        cost: None,
        warning: t.delete_all_warning_of(t.name_of(animal)),
        url: t.urls.change_players(),
        action: "remove",
        fields: vec![("player", t.device.number_of(animal).to_string()), ("list", t.device.mark())],
        confirm: t.players_remove_confirm(),
        cancel: t.players_remove_cancel(),
        cancel_url: t.urls.players(),
    })
}
