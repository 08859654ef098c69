//! The hidden fields by which a form says which game, at which revision, it was drawn from,
//! and what was open on it.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::play::UNSAVED;
use crate::store::StoredGame;
use crate::web::aids::Aids;

#[derive(Template)]
#[template(path = "views/game_fields.html")]
pub struct GameFields {
    revision: i64,
    unsaved_lesson: Option<u8>,
    aids: Aids,
}

impl HtmlSafe for GameFields {}

impl GameFields {
    pub fn of(stored: &StoredGame, aids: Aids) -> Self {
        let unsaved_lesson = stored.game.setup().lesson().filter(|_| stored.revision == UNSAVED);
        Self { revision: stored.revision, unsaved_lesson, aids }
    }
}
