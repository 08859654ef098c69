//! The hidden fields by which a form says which game, at which revision, it was drawn from.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::play::UNSAVED;
use crate::store::StoredGame;

#[derive(Template)]
#[template(path = "views/game_fields.html")]
pub struct GameFields {
    revision: i64,
    unsaved_lesson: Option<u8>,
}

impl HtmlSafe for GameFields {}

impl GameFields {
    pub fn of(stored: &StoredGame) -> Self {
        let unsaved_lesson = stored.game.setup().lesson().filter(|_| stored.revision == UNSAVED);
        Self { revision: stored.revision, unsaved_lesson }
    }
}
