//! A game that a pasted text may be for, with what its board would make of the text.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::game::{Game, Seat};
use crate::message::{self, ErrorKind, MessageError, Received, Stated};
use crate::store::StoredGame;
use crate::web::board::GameFields;
use crate::web::i18n::{Markup, Sides};
use crate::web::request::PageContext;
use crate::web::ui::Miniature;
use crate::web::urls::OpenHelp;

#[derive(Template)]
#[template(path = "by_message/import/fitting_game.html")]
pub struct FittingGame<'a> {
    t: &'a PageContext,
    stored: &'a StoredGame,
    game: &'a Game,
    sides: Sides<'a>,
    text: &'a str,
    received: Result<Received, MessageError>,
    /// A fault that the page has told of already.
    said: Option<MessageError>,
}

impl HtmlSafe for FittingGame<'_> {}

impl<'a> FittingGame<'a> {
    pub fn new(
        t: &'a PageContext,
        stored: &'a StoredGame,
        text: &'a str,
        said: Option<&MessageError>,
    ) -> Self {
        let game = &stored.game;
        let (sides, received) = (Sides::new(t, game.setup()), message::receive(game, text));
        Self { t, stored, game, sides, text, received, said: said.cloned() }
    }

    /// Whether the game can go on from the text as it is.
    pub fn takes_it(&self) -> bool {
        self.received.is_ok() || self.is_resignation()
    }

    fn is_resignation(&self) -> bool {
        self.received.as_ref().is_err_and(|fault| fault.kind == ErrorKind::SenderResigns)
    }

    fn news(&self) -> Option<Markup> {
        match self.received {
            Ok(Received::Move(mv) | Received::Unconfirmed(Stated { value: mv, .. })) => {
                let turn = self.game.setup().rules.turn(Seat::Opponent, self.game.position(), mv);
                Some(self.sides.news(&turn.ok()?))
            }
            Ok(Received::Known(moves)) => self.t.already_known(self.game, moves),
            Err(_) if self.is_resignation() => {
                Some(self.t.resigned_named(self.sides.name(Seat::Opponent)))
            }
            Err(_) => None,
        }
    }

    fn mismatch(&self) -> Option<Markup> {
        let fault = self.received.as_ref().err()?;
        let is_new = !self.is_resignation() && self.said.as_ref() != Some(fault);
        is_new.then(|| self.t.fault_in(self.text, fault))
    }
}
