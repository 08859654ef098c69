//! How a game's page explains its position: by a drawing on the board, in words, or not at all.

use super::overlay::Overlay;
use crate::game::Game;
use crate::learning::{Drawing, Lesson};
use crate::web::explain::{GroupsTable, Why};
use crate::web::game::hint::HintBox;
use crate::web::i18n::Catalogue;
use crate::web::urls::OpenHelp;

pub struct Explanation<'a> {
    /// What the player had open, and whatever a hint's reason has opened.
    pub open_help: OpenHelp,
    pub drawing: Drawing,
    /// A hint's reason. A phone has room for it or for the lesson's words, and not both.
    pub why: Option<Why<'a>>,
    /// It goes below the board, where its size cannot push the heaps away.
    pub table: Option<GroupsTable<'a>>,
}

impl<'a> Explanation<'a> {
    pub fn new(t: &'a Catalogue, game: &Game, overlay: &Overlay, mut open_help: OpenHelp) -> Self {
        let (mut why, mut table) = (None, None);
        if overlay.gives_reason() {
            if open_help.switchable(game).is_some() {
                open_help = open_help.with_groups(true);
            }
            let lesson = Lesson::of(game.setup());
            if lesson.is_some_and(Lesson::explains_by_its_idea) {
                open_help = open_help.with_idea();
            } else {
                let mut words = Why::in_game(t, game);
                // A lesson has taught the method, and its board needs the room.
                words.method = words.method.filter(|_| lesson.is_none());
                words.paragraphs.extend(overlay.hint().and_then(HintBox::afterword));
                let is_on_board = open_help.drawing(game) == Drawing::Groups;
                table = words.groups.take().filter(|_| !is_on_board);
                why = Some(words);
            }
        }
        Self { open_help, drawing: open_help.drawing(game), why, table }
    }
}
