//! An answer in a climb, and why it was right or wrong, in the words and the picture of its course.

use crate::game::{Seat, Turn};
use crate::learning::{Climb, ClimbAnswer, ClimbBoard};
use crate::strategy::Reason;
use crate::web::board::{Board, Motion};
use crate::web::i18n::{Catalogue, Markup, arg, heap_name};

pub struct Answered {
    pub asked: ClimbBoard,
    answer: ClimbAnswer,
    pub is_right: bool,
    reason: Reason,
    /// A right move is played on the board. After a wrong one the board stays as it was asked.
    played: Option<Turn>,
}

impl Answered {
    pub fn last_in(climb: &Climb) -> Option<Self> {
        let (asked, answer) = climb.last?;
        let (ClimbBoard { rules, position }, is_right) = (asked, asked.is_right(answer).ok()?);
        let played = match answer {
            ClimbAnswer::Move(mv) if is_right => rules.turn(Seat::Owner, position, mv).ok(),
            _ => None,
        };
        Some(Self { asked, answer, is_right, reason: Reason::of(rules, &position), played })
    }

    pub fn was_trap(&self) -> bool {
        self.reason.win.is_none()
    }

    pub fn board<'a>(&'a self, t: &'a Catalogue) -> Board<'a> {
        let position = self.played.map_or(self.asked.position, |turn| turn.after);
        let drawing = ClimbBoard { position, ..self.asked }.drawing_of_reason();
        let mut board = Board::of_climb(t, self.asked, self.played.as_slice(), drawing, true);
        board.motion = Motion::Take;
        board.shown = self.reason.win.map(|win| win.mv).filter(|_| !self.is_right);
        board
    }

    pub fn words(&self, t: &Catalogue) -> Markup {
        let ClimbBoard { rules, position } = self.asked;
        let verdict = match self.answer {
            _ if self.was_trap() => t.quiz_trap(),
            ClimbAnswer::Trap => t.quiz_no_trap(),
            ClimbAnswer::Move(_) if self.is_right => t.quiz_left_trap(),
            ClimbAnswer::Move(mv) => {
                t.news_you(arg::Heap(heap_name(&position, mv.heap)), arg::Amount(mv.amount))
            }
        };
        let reason = match self.reason.win {
            _ if self.is_right => vec![],
            Some(win) if self.asked.is_for_copying() => {
                vec![t.climb_make_equal(arg::Amount(win.mv.amount), arg::Heap(win.mv.heap))]
            }
            _ => t.reason(rules, &position, &self.reason),
        };
        // A third paragraph would only tell how Lose last ends, and the stones need its room.
        t.paragraph([verdict].into_iter().chain(reason.into_iter().take(2)))
    }
}
