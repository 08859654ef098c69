//! A game that a pasted text may be for, with what its board would make of the text.

use askama::Template;
use askama::filters::HtmlSafe;
use uuid::Uuid;

use crate::game::Seat;
use crate::message::{MessageError, Paste, Received, Stated};
use crate::play::Sender;
use crate::web::i18n::{Markup, Sides};
use crate::web::request::PageContext;
use crate::web::ui::Miniature;

#[derive(Template)]
#[template(path = "import/sender_card.html")]
pub struct SenderCard<'a> {
    pub t: &'a PageContext,
    pub sender: &'a Sender,
    /// Its place in the list, from one.
    pub number: usize,
    pub paste: &'a Paste,
    /// A fault that the page has told of already.
    pub said: Option<&'a MessageError>,
    pub has_large_button: bool,
}

impl HtmlSafe for SenderCard<'_> {}

/// Each card's game and revision, for a hidden field. The cards share a form, and so one copy of
/// the text, and a button sends only its card's number, since lynx shows a button's value.
pub fn listed_games(senders: &[Sender]) -> String {
    let game = |Sender { stored, .. }: &Sender| format!("{}.{}", stored.id, stored.revision);
    Vec::from_iter(senders.iter().map(game)).join(" ")
}

/// The id and the revision that [`listed_games`] has for a card's number.
pub fn chosen_game(listed: &str, number: &str) -> Option<(Uuid, String)> {
    let index = number.parse::<usize>().ok()?.checked_sub(1)?;
    let (id, revision) = listed.split(' ').nth(index)?.split_once('.')?;
    Some((id.parse().ok()?, revision.into()))
}

impl SenderCard<'_> {
    fn sides(&self) -> Sides<'_> {
        Sides::new(self.t, self.sender.stored.game.setup())
    }

    fn has_move(&self) -> bool {
        matches!(self.sender.received, Ok(Received::Move(_) | Received::Unconfirmed(_)))
    }

    /// What the text would do there.
    fn effect(&self) -> Option<Markup> {
        let (t, game) = (self.t, &self.sender.stored.game);
        match &self.sender.received {
            Ok(Received::Move(mv) | Received::Unconfirmed(Stated { value: mv, .. })) => {
                let turn = game.setup().rules.turn(Seat::Opponent, game.position(), *mv).ok()?;
                Some(self.sides().news(&turn).without_tags())
            }
            Ok(Received::Known(moves)) => t.already_known(game, *moves),
            Err(_) if self.sender.resigns() => {
                Some(t.resigned_named(self.sides().name(Seat::Opponent)))
            }
            Err(fault) if self.said == Some(fault) => Some(t.import_plays_nothing()),
            Err(fault) => Some(t.fault_in(self.paste, fault)),
        }
    }
}
