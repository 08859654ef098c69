//! What a game by message has around its board: the message to send, and a box for the answer.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::game::Seat;
use crate::message::{MessageError, Paste, Reading, write};
use crate::store::StoredGame;
use crate::web::board::GameFields;
use crate::web::http::WebError;
use crate::web::i18n::{Catalogue, Markup};
use crate::web::request::PageContext;
use crate::web::urls::{OpenHelp, mailto};

#[derive(Template)]
#[template(path = "by_message/correspondence_send.html")]
pub struct SendCard<'a> {
    t: &'a Catalogue,
    heading: Markup,
    message: String,
    text_url: String,
}

impl HtmlSafe for SendCard<'_> {}

impl<'a> SendCard<'a> {
    /// `None` if there is nothing to send.
    pub fn new(t: &'a PageContext, stored: &StoredGame) -> Option<Self> {
        let message = write::outgoing(t.urls.rules_link(), &stored.game)?;
        let is_challenge = stored.game.turns().is_empty() && stored.game.winner().is_none();
        let heading =
            if is_challenge { t.message_send_challenge() } else { t.message_send_message() };
        Some(Self { t, heading, message, text_url: t.urls.outgoing_message(&stored.id) })
    }
}

#[derive(Template)]
#[template(path = "by_message/correspondence_paste.html")]
pub struct PasteBox<'a> {
    t: &'a PageContext,
    stored: &'a StoredGame,
    pasted: &'a str,
    /// Why that was refused.
    alert: Option<Markup>,
    /// Why a text that was not refused changed nothing.
    note: Option<&'a Markup>,
    is_resignation: bool,
}

impl HtmlSafe for PasteBox<'_> {}

impl<'a> PasteBox<'a> {
    pub fn new(t: &'a PageContext, stored: &'a StoredGame) -> Self {
        Self { t, stored, pasted: "", alert: None, note: None, is_resignation: false }
    }

    pub fn holding(self, pasted: &'a str) -> Self {
        Self { pasted, ..self }
    }

    pub fn refused(self, problem: &WebError) -> Self {
        let is_resignation = problem.fault().is_some_and(MessageError::is_resignation);
        Self { alert: Some(self.t.problem(problem).text), is_resignation, ..self }
    }

    /// On a finished board, the game that a refused text would start.
    fn rematch(&self) -> Option<Reading> {
        self.alert.as_ref().and(self.stored.game.winner())?;
        Reading::of(&Paste::new(self.pasted)).ok()
    }

    pub fn noting(self, note: &'a Markup) -> Self {
        Self { note: Some(note), ..self }
    }
}

fn is_challenge(reading: &Reading) -> bool {
    reading.is_challenge
}
