//! The end of a game: the weather, and the buttons, the best of them first.

use askama::Template;
use askama::filters::HtmlSafe;
use uuid::Uuid;

use super::game_fields::GameFields;
use super::next_step::next_step;
use super::picture::Picture;
use crate::game::{Opponent, Strength};
use crate::play::new_id;
use crate::store::StoredGame;
use crate::web::open_help::OpenHelp;
use crate::web::urls::Urls;
use crate::web::words::{Catalogue, Markup, Side, Sides};

#[derive(Template)]
#[template(path = "views/finale.html")]
pub struct Finale {
    /// On a shared device somebody here has always won.
    is_win: bool,
    url: String,
    fields: GameFields,
    /// For the game that a button would make.
    next_id: Uuid,
    buttons: Vec<EndButton>,
}

impl HtmlSafe for Finale {}

enum EndButton {
    /// A button, with its `action`.
    Play(&'static str, Markup),
    /// A link, with its address.
    Go(String, Markup),
}

impl Finale {
    /// `None` until the game is over.
    pub fn new(
        t: &Catalogue,
        urls: &Urls,
        stored: &StoredGame,
        open_help: OpenHelp,
    ) -> Option<Self> {
        let setup = stored.game.setup();
        let is_win = setup.is_at_board(stored.game.winner()?);
        let review = |label| EndButton::Go(urls.review(&stored.id), label);
        let try_again = EndButton::Play("restart", t.game_try_again());
        let rematch = EndButton::Play(
            "rematch",
            match Sides::new(t, setup).side(setup.starter.other()) {
                Side::You => t.game_rematch_you(),
                Side::Named(name) => t.game_rematch_named(name),
            },
        );
        let buttons = match (next_step(t, urls, &stored.game), is_win) {
            (Some(step), true) => vec![EndButton::Go(step.url, step.text), review(t.game_review())],
            (Some(step), false) => {
                vec![EndButton::Go(step.url, step.text), review(t.lesson_see_mistake())]
            }
            (None, true) => {
                let rest = [rematch, review(t.game_review())];
                stronger(t, setup.opponent).into_iter().chain(rest).collect()
            }
            (None, false) => vec![review(t.game_see_what_happened()), rematch, try_again],
        };
        let (url, fields) = (urls.game(&stored.id), GameFields::of(stored, open_help));
        Some(Self { is_win, url, fields, next_id: new_id(), buttons })
    }

    fn weather(&self) -> Picture {
        if self.is_win { Picture::Sun } else { Picture::Rain }
    }
}

fn stronger(t: &Catalogue, opponent: Opponent) -> Option<EndButton> {
    let label = match opponent {
        Opponent::Computer(Strength::Easy) => t.game_take_on_medium(),
        Opponent::Computer(Strength::Medium) => t.game_take_on_optimal(),
        _ => return None,
    };
    Some(EndButton::Play("stronger", label))
}
