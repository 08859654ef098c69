//! Says which of the device's players a page or a game belongs to, and offers to switch to them.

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
    /// Otherwise it was a link.
    pub is_post: bool,
}

impl OtherPlayersPage<'_> {
    fn heading(&self) -> Markup {
        let name = self.t.name_of(self.owner);
        let is_link_to_game = !self.is_post && self.t.path().starts_with("/games/");
        if is_link_to_game {
            self.t.other_players_game(name)
        } else {
            self.t.other_players_page(name)
        }
    }
}
