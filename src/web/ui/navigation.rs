//! The links of the header, of which one may mark where the player is.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::game::Kind;
use crate::web::i18n::Markup;
use crate::web::request::PageContext;

#[derive(Template)]
#[template(path = "ui/navigation.html")]
pub struct Navigation<'a> {
    t: &'a PageContext,
    current: Option<Section>,
}

impl HtmlSafe for Navigation<'_> {}

#[derive(Clone, Copy, PartialEq)]
enum Section {
    NewGame,
    Games,
    Learn,
    Puzzles,
    Daily,
}

impl<'a> Navigation<'a> {
    pub fn of_page(t: &'a PageContext) -> Self {
        let current = match t.path().split('/').nth(1) {
            Some("new") => Some(Section::NewGame),
            Some("games") => Some(Section::Games),
            Some("learn" | "proof" | "analysis" | "chart" | "machine") => Some(Section::Learn),
            Some("puzzles" | "climb") => Some(Section::Puzzles),
            Some("daily") => Some(Section::Daily),
            _ => None,
        };
        Self { t, current }
    }

    /// Every stored game has its address under Games, but belongs where it was begun.
    pub fn of_game(t: &'a PageContext, kind: Kind) -> Self {
        let section = match kind {
            Kind::Lesson(_) | Kind::Test(_) => Section::Learn,
            Kind::FirstTry(_) | Kind::Practice(_) => Section::Daily,
            Kind::Puzzle(_) => Section::Puzzles,
            Kind::Chosen { .. } | Kind::Joined | Kind::Plain => return Self::of_page(t),
        };
        Self { t, current: Some(section) }
    }

    fn links(&self) -> [(Section, String, Markup); 5] {
        let t = self.t;
        [
            (Section::NewGame, t.urls.new_game(), t.nav_new_game()),
            (Section::Games, t.urls.games(), t.nav_games()),
            (Section::Learn, t.urls.learn(), t.nav_learn()),
            (Section::Puzzles, t.urls.puzzles(), t.nav_puzzles()),
            (Section::Daily, t.urls.todays_game(), t.nav_daily()),
        ]
    }
}
