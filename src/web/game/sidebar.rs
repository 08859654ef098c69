//! Beside the board: the counts, the tools and the moves so far.

use askama::Template;
use askama::filters::HtmlSafe;
use uuid::Uuid;

use crate::game::{Change, Game, Kind, Opponent, Seat, Turn};
use crate::learning::{Day, Drawing, Lesson};
use crate::play::{UNSAVED, new_id};
use crate::store::StoredGame;
use crate::web::board::GameFields;
use crate::web::i18n::Sides;
use crate::web::race::RaceWords;
use crate::web::request::PageContext;
use crate::web::ui::{Button, Link, Picture, Shortcuts};
use crate::web::urls::{Assignment, OpenHelp};

/// The latest moves to list. The game's text has them all.
const LISTED_MOVES: usize = 40;

#[derive(Template)]
#[template(path = "game/sidebar.html")]
pub struct Sidebar<'a> {
    t: &'a PageContext,
    stored: &'a StoredGame,
    game: &'a Game,
    sides: Sides<'a>,
    race: Option<RaceWords<'a>>,
    open_help: OpenHelp,
    /// For the game that Restart or Random would make.
    next_id: Uuid,
    listed_turns: &'a [Turn],
    /// The number of the first of them.
    first_number: usize,
    link: Link,
    shortcuts: Option<&'a Shortcuts>,
}

impl HtmlSafe for Sidebar<'_> {}

impl<'a> Sidebar<'a> {
    pub fn new(
        t: &'a PageContext,
        stored: &'a StoredGame,
        open_help: OpenHelp,
        shortcuts: Option<&'a Shortcuts>,
    ) -> Self {
        let game = &stored.game;
        let skipped = game.turns().len().saturating_sub(LISTED_MOVES);
        let link = match (stored.revision, skipped) {
            (UNSAVED, _) => Link { url: t.urls.rules(), text: t.game_how_to_play() },
            (_, 0) => Link { url: t.urls.record(&stored.id), text: t.game_as_text() },
            _ => Link { url: t.urls.record(&stored.id), text: t.game_every_move_as_text() },
        };
        Self {
            t,
            stored,
            game,
            sides: Sides::new(t, game.setup()),
            race: RaceWords::of(t, game.setup()),
            open_help,
            next_id: new_id(),
            listed_turns: &game.turns()[skipped..],
            first_number: skipped + 1,
            link,
            shortcuts,
        }
    }

    fn tools(&self) -> Vec<Button> {
        let (t, game) = (self.t, self.game);
        // Its one way to try again is the large button.
        if let (Some(lesson), Some(Seat::Opponent)) = (Lesson::of(game.setup()), game.winner()) {
            return vec![self.lesson_list(lesson)];
        }
        let mut tools = Vec::new();
        if game.setup().allows().undo {
            let undo = Button::action(Picture::Undo, t.game_undo(), "undo");
            tools.push(undo.disabled_if(game.undo_point().is_none()));
            // After the last Redo it stays, so that one tap too many presses nothing else.
            if game.redo_point().is_some() || self.stored.last_change == Some(Change::Redo) {
                let redo = Button::action(Picture::Redo, t.game_redo(), "redo");
                tools.push(redo.disabled_if(game.redo_point().is_none()));
            }
        }
        if game.offers_hint() {
            let url = t.urls.hint(self.stored, self.open_help, 1);
            tools.push(Button::link(Picture::Bulb, t.game_hint(), url));
            tools.extend(self.drawing_switch());
        }
        tools.extend(self.ways_out());
        tools
    }

    fn drawing_switch(&self) -> Option<Button> {
        let (t, game, open_help) = (self.t, self.game, self.open_help);
        let drawing = open_help.switchable(game).filter(|_| open_help.has_tool(game))?;
        let is_on = open_help.drawing(game) == drawing;
        let (picture, label) = match (drawing, is_on) {
            (Drawing::Rows, true) => (Picture::Rows, t.game_rows_off()),
            (Drawing::Rows, false) => (Picture::Rows, t.game_rows()),
            (_, true) => (Picture::Groups, t.game_groups_off()),
            (_, false) => (Picture::Groups, t.game_groups()),
        };
        let button = Button::link(picture, label, t.urls.groups(self.stored, open_help, !is_on));
        Some(if is_on { button.switched_on() } else { button })
    }

    fn lesson_list(&self, lesson: Lesson) -> Button {
        Button::link(Picture::List, self.t.lesson_list(), self.t.urls.course(lesson.course))
    }

    /// Restart and Random, unless they would lead out of a course, the daily game or the puzzles.
    fn ways_out(&self) -> Vec<Button> {
        let t = self.t;
        match (self.game.setup().kind, Lesson::of(self.game.setup())) {
            (_, Some(lesson)) => {
                let url = t.urls.lesson_with(lesson, self.open_help);
                let again = match lesson.is_test() {
                    true => Button::link(Picture::Die, t.game_new_board(), url),
                    false => Button::link(Picture::Again, t.game_restart(), url),
                };
                vec![again, self.lesson_list(lesson)]
            }
            (Kind::FirstTry(day) | Kind::Practice(day), _) => {
                vec![Button::link(Picture::List, t.daily_title(), t.urls.daily(Day(day)))]
            }
            (Kind::Puzzle(_), _) => {
                vec![Button::link(Picture::List, t.nav_puzzles(), t.urls.puzzles())]
            }
            _ => vec![
                Button::action(Picture::Again, t.game_restart(), "restart"),
                Button::action(Picture::Die, t.game_random(), "random"),
            ],
        }
    }
}
