//! A climb's board: open, or with an answer and its reason.

use askama::Template;

use super::reason::Answered;
use super::stairs::Stairs;
use crate::game::{Takes, Turn};
use crate::learning::{Climb, ClimbBoard, Drawing};
use crate::store::StoredClimb;
use crate::strategy::groups_up_to;
use crate::web::board::{Board, Frames};
use crate::web::i18n::{Catalogue, Markup};
use crate::web::request::PageContext;
use crate::web::ui::{BoardShape, Button, Picture, RulesLine};
use crate::web::urls::Assignment;

#[derive(Template)]
#[template(path = "puzzles/climb/page.html")]
pub struct ClimbPage<'a> {
    t: &'a PageContext,
    climb: Climb,
    revision: i64,
    answered: Option<&'a Answered>,
    pub board: Board<'a>,
    alert: Option<Markup>,
}

impl<'a> ClimbPage<'a> {
    pub fn new(
        t: &'a PageContext,
        StoredClimb { climb, revision }: StoredClimb,
        answered: Option<&'a Answered>,
        alert: Option<Markup>,
    ) -> Self {
        let board = match answered {
            Some(answered) => answered.board(t),
            None => Board::of_climb(t, climb.board, &[], climb.drawing(), false),
        };
        Self { t, climb, revision, answered, board, alert }
    }

    fn is_right(&self) -> Option<bool> {
        self.answered.map(|answered| answered.is_right)
    }

    /// Only the step that passes an earlier best, or a first climb would celebrate every one.
    fn is_new_best(&self) -> bool {
        let Climb { height, earlier_best, .. } = self.climb;
        self.is_right() == Some(true)
            && earlier_best > 0
            && height.checked_sub(1) == Some(earlier_best)
    }

    fn has_new_rule(&self) -> bool {
        self.climb.last.is_some_and(|(last, _)| last.rules != self.climb.board.rules)
    }

    fn heading(&self) -> Markup {
        match self.is_right() {
            None => self.t.climb_question(),
            Some(true) if self.is_new_best() => self.t.climb_right_and_best(),
            Some(true) => self.t.quiz_right(),
            Some(false) => self.t.quiz_wrong(),
        }
    }

    fn rules_line(&self) -> RulesLine {
        let asked = self.answered.map_or(self.climb.board, |answered| answered.asked);
        RulesLine::in_course(self.t, asked.rules, self.climb.course)
    }

    fn stairs(&self) -> Stairs {
        Stairs::nearby(self.climb, self.is_right() == Some(true))
    }

    fn table_state(&self) -> &'static str {
        match self.is_right() {
            None if self.has_new_rule() => " new-rule",
            None => "",
            Some(true) if self.is_new_best() => " right won new-best",
            Some(true) => " right won",
            Some(false) => " wrong lost",
        }
    }

    fn next(&self) -> Button {
        let label =
            if self.climb.is_over() { self.t.climb_see_result() } else { self.t.climb_next() };
        let url = self.t.for_this_player(self.t.urls.climb_after(self.climb.course, self.revision));
        Button::link(Picture::Next, label, url).primary()
    }
}

impl<'a> Board<'a> {
    /// Until it `is_answered`, the drawing marks nothing, and does not follow the chosen stone.
    pub(super) fn of_climb(
        t: &'a Catalogue,
        ClimbBoard { rules, position }: ClimbBoard,
        played: &'a [Turn],
        drawing: Drawing,
        is_answered: bool,
    ) -> Self {
        let mut board = Self::new(t, rules, position, played);
        board.is_live = !is_answered;
        board.shape = match (rules.takes, position.heap_count()) {
            (Takes::Any, _) => BoardShape::side_by_side(&position),
            // A chart and a reason leave them little height.
            (Takes::Only(_), heaps @ 2..) => {
                BoardShape::TallCairns { rows: position.tallest(), heaps }
            }
            _ => board.shape,
        };
        if drawing == Drawing::Groups {
            let judged = if is_answered { groups_up_to(position.tallest()) } else { vec![] };
            board.frames = Some(Frames::of_groups(t, &board.position, &judged));
        } else {
            board.draw(drawing);
        }
        board
    }
}
