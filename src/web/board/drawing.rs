//! What the help that a player has opened draws on the stones.

use crate::game::{Game, Setup, Takes};
use crate::learning::{Drawing, Lesson};
use crate::strategy::Groups;
use crate::web::ui::BoardShape;
use crate::web::urls::OpenHelp;

impl OpenHelp {
    /// What is on the board now. A lesson begins with its own drawing, and always keeps a chart.
    pub fn drawing(self, game: &Game) -> Drawing {
        let is_on = self.groups.unwrap_or(game.setup().kind.lesson().is_some());
        match drawing_for(game.setup()) {
            Drawing::Rows | Drawing::Groups if !(is_on && game.offers_hint()) => Drawing::Stones,
            drawing => drawing,
        }
    }

    /// The rows or the groups, if they are on or could be drawn now.
    pub fn switchable(self, game: &Game) -> Option<Drawing> {
        let drawing = drawing_for(game.setup());
        let is_offered = match drawing {
            Drawing::Rows => true,
            Drawing::Groups => {
                self.drawing(game) == drawing
                    || Groups::decide(game.setup().rules, &game.position())
            }
            _ => false,
        };
        (is_offered && game.offers_hint()).then_some(drawing)
    }

    /// Whether that switch is a tool beside the board. Where it is not, a hint leads to it.
    pub fn has_tool(self, game: &Game) -> bool {
        game.setup().kind.lesson().is_some() || self.drawing(game) != Drawing::Stones
    }
}

/// The picture of the idea that wins this game, if its board has room for one.
fn drawing_for(setup: &Setup) -> Drawing {
    if let Some(lesson) = Lesson::of(setup) {
        return lesson.drawing();
    }
    let Setup { start, rules, .. } = setup;
    let has_cairns = start.heap_count() > 1 && BoardShape::of(start).is_cairns();
    match (rules.takes, rules.limit_matters(start)) {
        _ if setup.race().is_some() => Drawing::Stones,
        (Takes::Any | Takes::UpTo(_), false) if has_cairns => Drawing::Groups,
        (_, true) if BoardShape::in_rows(*rules, start).is_some() => Drawing::Rows,
        _ => Drawing::Stones,
    }
}
