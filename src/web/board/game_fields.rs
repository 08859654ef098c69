//! The hidden fields by which a form says which game, at which revision, it was drawn from,
//! and what was open on it.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::play::UNSAVED;
use crate::store::StoredGame;
use crate::web::urls::OpenHelp;

#[derive(Template)]
#[template(path = "board/game_fields.html")]
pub struct GameFields {
    revision: i64,
    unsaved_lesson: Option<u8>,
    open_help: OpenHelp,
}

impl HtmlSafe for GameFields {}

impl GameFields {
    pub fn of(stored: &StoredGame, open_help: OpenHelp) -> Self {
        let unsaved_lesson =
            stored.game.setup().kind.lesson().filter(|_| stored.revision == UNSAVED);
        Self { revision: stored.revision, unsaved_lesson, open_help }
    }
}
