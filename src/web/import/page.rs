//! The page of `/import`, before a text is pasted and after.

use askama::Template;
use uuid::Uuid;

use super::form::{ImportForm, Understood};
use super::sender_card::{SenderCard, listed_games};
use crate::game::{Ending, Keyword, Seat};
use crate::message::{Next, Paste, Reading};
use crate::play::Sender;
use crate::web::forms::{self, FieldErrors};
use crate::web::http::WebError;
use crate::web::i18n::{Markup, Sides, arg, shortened};
use crate::web::request::PageContext;
use crate::web::ui::{Controls, Diagram, Tile, Tiles};

#[derive(Template)]
#[template(path = "import/page.html")]
pub struct ImportPage<'a> {
    pub t: &'a PageContext,
    pub form: &'a ImportForm,
    pub paste: &'a Paste,
    pub id: Uuid,
    pub controls: Controls<'a>,
    pub problem: Option<&'a WebError>,
    /// Start was pressed on another text than the one that was previewed.
    pub is_held_back: bool,
    pub understood: Option<Understood>,
    pub senders: Vec<Sender>,
}

impl<'a> ImportPage<'a> {
    pub fn new(
        t: &'a PageContext,
        form: &'a ImportForm,
        paste: &'a Paste,
        errors: &FieldErrors,
    ) -> Self {
        Self {
            t,
            form,
            paste,
            id: forms::id_or_new(&form.id),
            controls: Controls::new(t, errors),
            problem: None,
            is_held_back: false,
            understood: None,
            senders: Vec::new(),
        }
    }

    fn title(&self) -> Markup {
        if self.problem.is_some() {
            self.t.import_title_refused()
        } else if self.understood.is_some() || !self.senders.is_empty() {
            self.t.import_title_understood()
        } else {
            self.t.import_title()
        }
    }

    /// Why a game that was in order was not started.
    fn alert(&self) -> Option<Markup> {
        let problem = self.problem.filter(|_| self.controls.errors.is_empty())?;
        Some(self.t.problem(problem).text)
    }

    fn reading(&self) -> Option<&Reading> {
        self.understood.as_ref().map(|understood| &understood.reading)
    }

    fn is_new_challenge(&self) -> bool {
        self.reading().is_some_and(|reading| reading.is_challenge)
            && !self.senders.iter().any(Sender::fits)
    }

    fn card<'s>(&'s self, sender: &'s Sender, number: usize) -> SenderCard<'s> {
        // Anyone may set up the same game, so a text that does so may be new even where it fits.
        let may_be_new =
            self.reading().is_some_and(|reading| reading.is_challenge || reading.has_start);
        SenderCard {
            t: self.t,
            sender,
            number,
            paste: self.paste,
            said: self.problem.and_then(WebError::fault),
            has_large_button: !may_be_new && sender.is_beyond_doubt(&self.senders),
        }
    }

    fn sides<'u>(&'u self, understood: &'u Understood) -> Sides<'u> {
        if understood.asks_side {
            Sides::of_seats(self.t)
        } else {
            Sides::new(self.t, understood.game.setup())
        }
    }

    /// Who moves next. A game's text says that already, so there it asks who the player is.
    fn next(&self, Understood { game, reading, asks_side, .. }: &Understood) -> Tiles<'_> {
        let (t, chosen) = (self.t, if *asks_side { "" } else { game.mover().keyword() });
        let Next::Seat(mover) = reading.next else {
            return Tiles::seats(t, "next", t.import_next(), chosen);
        };
        let tile = |player: Seat| {
            let next = if player == mover { Seat::Owner } else { Seat::Opponent };
            let goes_first = player == mover.after(game.turns().len());
            let name = if player == Seat::Owner { t.name_player_a() } else { t.name_player_b() };
            let note = if goes_first { t.import_goes_first() } else { t.import_goes_second() };
            Tile::new(next.keyword(), name).noted(note)
        };
        Tiles::new("next", t.import_side(), chosen, vec![tile(Seat::Owner), tile(Seat::Opponent)])
    }

    /// Where an ending or a limit came from.
    fn source(&self, line: usize) -> Markup {
        self.t.import_source(arg::Line(line), arg::Quote(shortened(self.paste.line(line))))
    }
}
