//! A hint, given away a step at a time. In a trap its move is the best try.

use crate::game::{Game, Heap, Move};
use crate::learning::Lesson;
use crate::strategy::Hint;
use crate::web::i18n::{Catalogue, Markup, arg, heap_name};

/// The numbers are those of `?hint=`.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Step {
    CanIWin = 1,
    WhichHeap,
    WhichMove,
    Why,
}

pub struct HintBox<'a> {
    t: &'a Catalogue,
    game: &'a Game,
    hint: Hint,
    step: Step,
}

impl<'a> HintBox<'a> {
    /// `None` for step 0, and in a game that offers no hint.
    pub fn new(t: &'a Catalogue, game: &'a Game, step: u8) -> Option<Self> {
        let step = match step {
            _ if !game.offers_hint() => return None,
            0 => return None,
            1 => Step::CanIWin,
            2 if game.position().heap_count() > 1 => Step::WhichHeap,
            2 | 3 => Step::WhichMove,
            _ => Step::Why,
        };
        Some(Self { t, game, hint: Hint::at(game.setup().rules, &game.position())?, step })
    }

    pub fn marked_heap(&self) -> Option<Heap> {
        (self.step >= Step::WhichHeap).then_some(self.hint.mv.heap)
    }

    pub fn previewed_move(&self) -> Option<Move> {
        (self.step >= Step::WhichMove).then_some(self.hint.mv)
    }

    pub fn is_first_step(&self) -> bool {
        self.step == Step::CanIWin
    }

    pub fn has_reason(&self) -> bool {
        self.step == Step::Why
    }

    fn heap_name(&self) -> &'static str {
        heap_name(&self.game.position(), self.hint.mv.heap)
    }

    pub fn sentence(&self) -> Markup {
        let (t, heap) = (self.t, self.heap_name());
        let is_before_traps = Lesson::of(self.game.setup()).is_some_and(Lesson::comes_before_traps);
        let no_win = if is_before_traps { t.hint_no_win() } else { t.hint_in_trap() };
        match (self.step, self.hint.wins) {
            (Step::CanIWin, true) => t.hint_won(),
            (Step::CanIWin, false) if is_before_traps => no_win,
            (Step::CanIWin, false) => t.hint_lost(),
            (Step::WhichHeap, true) => t.hint_heap_won(heap),
            (Step::WhichHeap, false) => t.paragraph([no_win, t.hint_heap_lost(heap)]),
            (Step::WhichMove | Step::Why, true) => self.which_move(),
            (Step::WhichMove | Step::Why, false) => t.paragraph([no_win, self.which_move()]),
        }
    }

    fn which_move(&self) -> Markup {
        let (t, mv) = (self.t, self.hint.mv);
        let number = self.game.setup().race().map(|it| it.number_after(&self.game.position(), mv));
        let (heap, amount) = (arg::Heap(self.heap_name()), arg::Amount(mv.amount));
        match (number, self.hint.wins) {
            (Some(number), true) => t.race_hint_win(number),
            (Some(number), false) => t.race_hint_try(number),
            (None, true) => t.hint_move_won(heap, amount),
            (None, false) => t.hint_move_lost(heap, amount),
        }
    }

    /// The next step's number, and the question that it answers.
    pub fn next(&self) -> Option<(u8, Markup)> {
        let (step, question) = match self.step {
            Step::CanIWin if !self.hint.wins => (Step::WhichMove, self.t.hint_ask_best_try()),
            Step::CanIWin if self.game.position().heap_count() > 1 => {
                (Step::WhichHeap, self.t.hint_ask_heap())
            }
            Step::CanIWin if self.game.setup().race().is_some() => {
                (Step::WhichMove, self.t.race_hint_ask())
            }
            Step::CanIWin | Step::WhichHeap => (Step::WhichMove, self.t.hint_ask_amount()),
            Step::WhichMove => (Step::Why, self.t.hint_ask_why()),
            Step::Why => return None,
        };
        Some((step as u8, question))
    }

    /// What follows the reason, in a trap.
    pub fn afterword(&self) -> Option<Markup> {
        self.hint.invites_mistake.then(|| self.t.hint_why_best_try())
    }
}
