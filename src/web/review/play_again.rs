//! A button in a review that starts a retry or a rematch.

use askama::Template;
use askama::filters::HtmlSafe;
use uuid::Uuid;

use crate::play::new_id;
use crate::store::StoredGame;
use crate::web::board::GameFields;
use crate::web::i18n::Markup;
use crate::web::request::PageContext;
use crate::web::urls::OpenHelp;

#[derive(Template)]
#[template(path = "review/play_again.html")]
pub struct PlayAgain<'a> {
    t: &'a PageContext,
    url: String,
    fields: GameFields,
    next_id: Uuid,
    /// How many moves a retry keeps. `None` for a rematch.
    keep: Option<usize>,
    label: Markup,
    is_primary: bool,
}

impl HtmlSafe for PlayAgain<'_> {}

impl<'a> PlayAgain<'a> {
    pub fn rematch(t: &'a PageContext, stored: &StoredGame, label: Markup) -> Self {
        // Whoever goes back over a lesson has use for its idea.
        let open_help =
            OpenHelp { groups: None, idea: stored.game.setup().kind.lesson().is_some() };
        let (url, fields) = (t.urls.game(&stored.id), GameFields::of(stored, open_help));
        Self { t, url, fields, next_id: new_id(), keep: None, label, is_primary: false }
    }

    pub fn retry(t: &'a PageContext, stored: &StoredGame, keep: usize, label: Markup) -> Self {
        Self { keep: Some(keep), ..Self::rematch(t, stored, label) }
    }

    pub fn primary(self) -> Self {
        Self { is_primary: true, ..self }
    }

    fn action(&self) -> &'static str {
        if self.keep.is_some() { "retry" } else { "rematch" }
    }
}
