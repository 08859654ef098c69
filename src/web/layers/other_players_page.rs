//! Says which of the device's players a form or a game belongs to, and offers to switch to them.

use askama::Template;

use crate::web::i18n::Markup;
use crate::web::request::{Animal, PageContext};
use crate::web::ui::PlayerTile;

#[derive(Template)]
#[template(path = "layers/other_players_page.html")]
pub struct OtherPlayersPage<'a> {
    pub t: &'a PageContext,
    pub owner: Animal,
    /// Where the owner goes on.
    pub page: &'a str,
    /// Otherwise it was a link to a game.
    pub is_post: bool,
}

impl OtherPlayersPage<'_> {
    fn heading(&self) -> Markup {
        let name = self.t.name_of(self.owner);
        if self.is_post { self.t.other_players_page(name) } else { self.t.other_players_game(name) }
    }
}
