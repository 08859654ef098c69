//! The addresses for the players who share a device.

use url::form_urlencoded;
use uuid::Uuid;

use super::{MAX_ADDRESS, Urls, with_field};
use crate::store::PlayerId;

/// The field that says which of a device's players a page was drawn for.
pub const DRAWN_FOR: &str = "drawn_for";

/// Stands for these players in a page or an address. It is a piece of a hash, and gives no id away.
pub fn mark_of(players: impl IntoIterator<Item = PlayerId>) -> String {
    let hash = |so_far, player: PlayerId| Uuid::new_v5(&so_far, player.0.as_bytes());
    let (piece, ..) = players.into_iter().fold(Uuid::nil(), hash).as_fields();
    format!("{piece:08x}")
}

pub fn drawn_for(url: &str, player: PlayerId) -> String {
    with_field(url, DRAWN_FOR, &mark_of([player]))
}

impl Urls {
    pub fn players(&self) -> String {
        self.at("/players")
    }

    /// Where its forms post. The query is never read: lynx knows the next page by this address, and
    /// would take the header's link to the same one for sending the form again.
    pub fn change_players(&self) -> String {
        self.at("/players?form")
    }

    pub fn players_after_adding(&self) -> String {
        self.at("/players?added=1")
    }

    pub fn players_after_removing(&self, animal: &str) -> String {
        format!("{}?removed={animal}", self.players())
    }

    pub fn remove_player(&self, animal: &str) -> String {
        format!("{}/{animal}/remove", self.players())
    }

    /// The page that shows a form which was posted to `route`. An unsaved game and a quiz's
    /// question are known only by the form's fields.
    pub fn page_of_form(&self, route: &str, form: &[u8]) -> String {
        let fields = form_urlencoded::parse(form).filter(|(name, value)| {
            matches!(
                (&**name, &**value),
                ("revision", "0") | ("lesson" | "strength" | "question", _)
            )
        });
        let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();
        let address = self.echo(format!("{route}?{query}").trim_end_matches('?'));
        self.own_or_home(&address)
    }

    /// An address that a form gave, if it is one of this server's pages.
    pub fn own_or_home(&self, address: &str) -> String {
        // A browser drops tabs, and reads both `//host` and `/\host` as another site.
        let is_plain = address.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'\\');
        let is_own = address.starts_with(&self.home()) && !address.starts_with("//");
        if is_plain && is_own && address.len() <= MAX_ADDRESS {
            address.into()
        } else {
            self.home()
        }
    }
}
