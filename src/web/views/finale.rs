//! The end of a game: the weather, and the ways on, the best of them first.

use askama::Template;
use askama::filters::HtmlSafe;
use uuid::Uuid;

use super::game_fields::GameFields;
use super::picture::Picture;
use crate::course::Lesson;
use crate::game::{Opponent, Strength};
use crate::play::new_id;
use crate::store::StoredGame;
use crate::web::urls::Urls;
use crate::web::words::{Catalogue, Markup, Side, Sides};

#[derive(Template)]
#[template(path = "views/finale.html")]
pub struct Finale {
    /// On a shared device somebody here has always won.
    pub is_win: bool,
    url: String,
    fields: GameFields,
    /// For the game that a button would make.
    next_id: Uuid,
    ways_on: Vec<WayOn>,
}

impl HtmlSafe for Finale {}

enum WayOn {
    /// A button, with its `action`.
    Play(&'static str, Markup),
    /// A link, with its address.
    Go(String, Markup),
}

impl Finale {
    /// `None` until the game is over.
    pub fn new(t: &Catalogue, urls: &Urls, stored: &StoredGame) -> Option<Self> {
        let setup = stored.game.setup();
        let is_win = setup.is_at_board(stored.game.winner()?);
        let review = |label| WayOn::Go(urls.review(&stored.id), label);
        let try_again = WayOn::Play("restart", t.game_try_again());
        let rematch = WayOn::Play(
            "rematch",
            match Sides::new(t, setup).side(setup.starter.other()) {
                Side::You => t.game_rematch_you(),
                Side::Named(name) => t.game_rematch_named(name),
            },
        );
        let ways_on = match (setup.lesson().and_then(Lesson::numbered), is_win) {
            (Some(lesson), true) => vec![next_lesson(t, urls, lesson), review(t.game_review())],
            (Some(_), false) => vec![review(t.lesson_see_mistake()), try_again],
            (None, true) => {
                let rest = [rematch, review(t.game_review())];
                stronger(t, setup.opponent).into_iter().chain(rest).collect()
            }
            (None, false) => vec![review(t.game_see_what_happened()), rematch, try_again],
        };
        let (url, fields) = (urls.game(&stored.id), GameFields::of(stored));
        Some(Self { is_win, url, fields, next_id: new_id(), ways_on })
    }

    fn weather(&self) -> Picture {
        if self.is_win { Picture::Sun } else { Picture::Rain }
    }
}

fn next_lesson(t: &Catalogue, urls: &Urls, lesson: Lesson) -> WayOn {
    match lesson.next() {
        Some(next) => WayOn::Go(urls.lesson(next), t.lesson_next()),
        None => WayOn::Go(urls.learn(), t.lesson_finish()),
    }
}

fn stronger(t: &Catalogue, opponent: Opponent) -> Option<WayOn> {
    let label = match opponent {
        Opponent::Computer(Strength::Easy) => t.game_take_on_medium(),
        Opponent::Computer(Strength::Medium) => t.game_take_on_optimal(),
        _ => return None,
    };
    Some(WayOn::Play("stronger", label))
}
