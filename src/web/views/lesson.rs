//! What a lesson adds to the board: its task and its idea.

use askama::Template;
use askama::filters::HtmlSafe;

use super::groups::GroupsTable;
use crate::course::Lesson;
use crate::store::StoredGame;
use crate::web::urls::Urls;
use crate::web::words::{Catalogue, LessonWords, Markup};

#[derive(Template)]
#[template(path = "views/lesson.html")]
pub struct LessonBox<'a> {
    t: &'a Catalogue,
    urls: &'a Urls,
    stored: &'a StoredGame,
    heading: Markup,
    words: LessonWords,
    pub asked_for_idea: bool,
    pub groups: Option<GroupsTable<'a>>,
}

impl HtmlSafe for LessonBox<'_> {}

impl<'a> LessonBox<'a> {
    /// `None` for a game that is no lesson.
    pub fn new(t: &'a Catalogue, urls: &'a Urls, stored: &'a StoredGame) -> Option<Self> {
        let (game, setup) = (&stored.game, stored.game.setup());
        let lesson = setup.lesson().and_then(Lesson::numbered)?;
        let words = t.lesson(lesson);
        let has_groups = matches!(lesson, Lesson::Groups | Lesson::BigPositions);
        let pictured = if game.winner().is_some() { setup.start } else { game.position() };
        Some(Self {
            t,
            urls,
            stored,
            heading: t.lesson_heading(lesson.number(), Lesson::ALL.len(), words.title.clone()),
            words,
            asked_for_idea: false,
            groups: has_groups.then(|| GroupsTable::new(t, setup.rules, &pictured)),
        })
    }

    fn shows_idea(&self) -> bool {
        self.asked_for_idea || self.stored.game.winner().is_some()
    }
}
