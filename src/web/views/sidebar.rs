//! Beside the board: the counts, the tools and the moves so far.

use askama::Template;
use askama::filters::HtmlSafe;
use uuid::Uuid;

use super::game_fields::GameFields;
use super::link::Link;
use crate::course::{Day, Lesson};
use crate::game::{Game, Kind, Opponent, Turn};
use crate::play::{UNSAVED, new_id};
use crate::store::StoredGame;
use crate::web::open_help::OpenHelp;
use crate::web::urls::Urls;
use crate::web::words::{Catalogue, Markup, Sides};

/// The latest moves to list. The game's text has them all.
const LISTED_MOVES: usize = 40;

#[derive(Template)]
#[template(path = "views/sidebar.html")]
pub struct Sidebar<'a> {
    t: &'a Catalogue,
    urls: &'a Urls,
    stored: &'a StoredGame,
    game: &'a Game,
    sides: Sides<'a>,
    open_help: OpenHelp,
    /// For the game that Restart or Random would make.
    next_id: Uuid,
    can_undo: bool,
    can_redo: bool,
    listed_turns: &'a [Turn],
    /// The number of the first of them.
    first_number: usize,
    link: Link,
}

impl HtmlSafe for Sidebar<'_> {}

impl<'a> Sidebar<'a> {
    pub fn new(
        t: &'a Catalogue,
        urls: &'a Urls,
        stored: &'a StoredGame,
        open_help: OpenHelp,
    ) -> Self {
        let game = &stored.game;
        let skipped = game.turns().len().saturating_sub(LISTED_MOVES);
        let link = match (stored.revision, skipped) {
            (UNSAVED, _) => Link { url: urls.rules(), text: t.game_how_to_play() },
            (_, 0) => Link { url: urls.record(&stored.id), text: t.game_as_text() },
            _ => Link { url: urls.record(&stored.id), text: t.game_every_move_as_text() },
        };
        Self {
            t,
            urls,
            stored,
            game,
            sides: Sides::new(t, game.setup()),
            open_help,
            next_id: new_id(),
            can_undo: game.undo_point().is_some(),
            can_redo: game.redo_point().is_some(),
            listed_turns: &game.turns()[skipped..],
            first_number: skipped + 1,
            link,
        }
    }

    /// These stand where Restart and Random would lead out of a course, the daily game or the puzzles.
    fn course_links(&self) -> Vec<Link> {
        let (t, urls) = (self.t, self.urls);
        match (self.game.setup().kind, Lesson::of(self.game.setup())) {
            (_, Some(lesson)) => {
                let again = if lesson.is_test() { t.lesson_new_board() } else { t.game_restart() };
                vec![
                    Link { url: urls.lesson_with(lesson, self.open_help), text: again },
                    Link { url: urls.learn(), text: t.lesson_list() },
                ]
            }
            (Kind::FirstTry(day) | Kind::Practice(day), _) => {
                vec![Link { url: urls.daily(Day(day)), text: t.daily_title() }]
            }
            (Kind::Puzzle(_), _) => vec![Link { url: urls.puzzles(), text: t.nav_puzzles() }],
            _ => Vec::new(),
        }
    }

    fn keys(&self) -> Markup {
        match self.game.position().heap_count() {
            1 => self.t.board_keys_one_heap(),
            _ => self.t.board_keys(),
        }
    }
}
