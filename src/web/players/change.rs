//! Adding a player, switching to one, and removing one.

use serde::Deserialize;

use super::list;
use crate::game::{Keyword, typed};
use crate::play::Player;
use crate::web::forms::FieldError;
use crate::web::http::{HandlerResult, WebError};
use crate::web::request::{Animal, Device, DevicePlayer, Form};
use crate::web::state::Visit;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct PlayersForm {
    action: String,
    /// Counted from one.
    player: String,
    /// The mark of the players that the page showed. A program leaves it out.
    list: Option<String>,
    /// Where a switch leads, in place of the front page.
    page: String,
}

impl PlayersForm {
    fn player(&self, device: &Device) -> Result<DevicePlayer, FieldError> {
        let player = typed::number(&self.player).and_then(|number| device.numbered(number));
        player.ok_or(FieldError::NoSuchPlayer { count: device.players().len() })
    }
}

pub async fn submit(visit: Visit, Form(form): Form<PlayersForm>) -> HandlerResult {
    act(&visit, &form).await.or_else(|problem| list::refusing(&visit.t, &problem))
}

async fn act(Visit { app, t, player }: &Visit, form: &PlayersForm) -> HandlerResult {
    let device = &t.device;
    if device.has_list && form.list.as_ref().is_some_and(|seen| *seen != device.mark()) {
        return Err(WebError::PlayersChanged);
    }
    match form.action.as_str() {
        "add" => {
            let full = FieldError::TooManyPlayers { most: Animal::ALL.len() };
            let added = device.with_new_player().ok_or(full)?;
            t.redirect_keeping(&added, &t.urls.players_after_adding())
        }
        "switch" => {
            let switched = device.switched_to(form.player(device)?);
            t.redirect_keeping(&switched, &t.urls.own_or_home(&form.page))
        }
        "remove" => {
            let gone = form.player(device)?;
            let left = device.without(gone).ok_or(FieldError::OnlyPlayer)?;
            app.play.delete_all(&Player { id: gone.id, ..*player }).await?;
            t.redirect_keeping(&left, &t.urls.players_after_removing(gone.animal.keyword()))
        }
        _ => Err(FieldError::NoAction.into()),
    }
}
