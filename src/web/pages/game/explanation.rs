//! How a game's page explains its position: by the groups on the board, in words, or not at all.

use super::overlay::Overlay;
use crate::course::Lesson;
use crate::game::Game;
use crate::web::open_help::OpenHelp;
use crate::web::views::{Board, GroupsTable, HintBox, Why};
use crate::web::words::Catalogue;

pub struct Explanation<'a> {
    /// What the player had open, and whatever a hint's reason has opened.
    pub open_help: OpenHelp,
    pub draws_groups: bool,
    /// A hint's reason, or what stands in for groups that cannot be drawn.
    pub why: Option<Why<'a>>,
    /// It goes below the board, where its size cannot push the heaps away.
    pub table: Option<GroupsTable<'a>>,
    /// A phone has room for a hint's reason or for the lesson's words, and not both.
    pub replaces_lesson: bool,
}

impl<'a> Explanation<'a> {
    pub fn new(t: &'a Catalogue, game: &Game, overlay: &Overlay, mut open_help: OpenHelp) -> Self {
        let is_reason_the_idea =
            Lesson::of(game.setup()).is_some_and(|lesson| !lesson.uses_groups());
        let has_reason = overlay.gives_reason() && !is_reason_the_idea;
        let wants_groups = has_reason || open_help.shows_groups(game);
        let draws_groups = wants_groups && Board::can_draw_groups(game);
        if overlay.gives_reason() && is_reason_the_idea {
            open_help = open_help.with_idea();
        }
        if has_reason && draws_groups {
            open_help = open_help.with_groups(true);
        }

        let (mut why, mut table) = (None, None);
        if has_reason || wants_groups && !draws_groups {
            let mut words = Why::new(t, game.setup().rules, &game.position());
            words.afterword = overlay.hint().and_then(HintBox::afterword).or(words.afterword);
            table = words.groups.take().filter(|table| !draws_groups && table.decides());
            why = Some(words);
        }
        Self { open_help, draws_groups, why, table, replaces_lesson: has_reason }
    }
}
