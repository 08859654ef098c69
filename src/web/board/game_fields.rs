//! The hidden fields by which a form says which game, at which revision, it was drawn from,
//! and what was open on it.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::store::StoredGame;
use crate::web::urls::{OpenHelp, unsaved_field};

#[derive(Template)]
#[template(path = "board/game_fields.html")]
pub struct GameFields {
    revision: i64,
    unsaved: Option<(&'static str, String)>,
    open_help: OpenHelp,
}

impl HtmlSafe for GameFields {}

impl GameFields {
    pub fn of(stored: &StoredGame, open_help: OpenHelp) -> Self {
        Self { revision: stored.revision, unsaved: unsaved_field(stored), open_help }
    }
}
