//! What a review leads with: the move that decided the game, or that none did.

use askama::Template;
use askama::filters::HtmlSafe;

use super::play_again::PlayAgain;
use crate::game::{Keyword, Opponent, Rules, Seat, Turn};
use crate::learning::Lesson;
use crate::play::FollowUp;
use crate::store::StoredGame;
use crate::strategy::{Review, Reviewed, Story};
use crate::web::i18n::{Markup, Side, Sides, arg, heap_name, seat_class};
use crate::web::race::{RaceWords, Step};
use crate::web::request::PageContext;
use crate::web::ui::{Diagram, Link};

#[derive(Template)]
#[template(path = "review/story.html")]
pub struct StoryCard<'a> {
    t: &'a PageContext,
    stored: &'a StoredGame,
    review: &'a Review,
    rules: Rules,
    sides: Sides<'a>,
    race: Option<RaceWords<'a>>,
    next_step: Option<&'a Link>,
}

impl HtmlSafe for StoryCard<'_> {}

impl<'a> StoryCard<'a> {
    pub fn new(
        t: &'a PageContext,
        stored: &'a StoredGame,
        review: &'a Review,
        next_step: Option<&'a Link>,
    ) -> Self {
        let setup = stored.game.setup();
        let (sides, race) = (Sides::new(t, setup), RaceWords::of(t, setup));
        Self { t, stored, review, rules: setup.rules, sides, race, next_step }
    }

    /// A resigned game was not decided by its moves.
    fn is_over(&self) -> bool {
        self.stored.game.winner().is_some() && self.stored.game.resigned().is_none()
    }

    /// Whether the player was handed a start that perfect play would not let them win.
    fn start_was_lost(&self) -> bool {
        self.sides.has_you() && self.review.who_was_winning.first() == Some(&Seat::Opponent)
    }

    fn chose_wrong_side(&self) -> bool {
        self.start_was_lost() && self.next_step.is_some()
    }

    /// It stands in for the analysis, which speaks of what the learner has yet to meet.
    fn lesson_idea(&self) -> Option<Markup> {
        let lesson = Lesson::of(self.stored.game.setup())?;
        lesson.explains_by_its_idea().then(|| self.t.idea(lesson, self.t.urls))
    }

    fn slip_heading(&self, slip: &Reviewed) -> Markup {
        if self.is_over() {
            self.t.review_decided(slip.number)
        } else {
            self.t.review_turned(slip.number)
        }
    }

    fn better(&self, slip: &Reviewed) -> Markup {
        match self.race {
            Some(race) => race.better(&slip.turn.before),
            None => self.t.review_better(self.t.winning_moves(self.rules, &slip.turn.before)),
        }
    }

    fn slip_sentence(&self, slip: &Reviewed) -> Markup {
        if let Some(race) = self.race {
            return race.slip(self.sides, &slip.turn);
        }
        let Turn { seat, before, mv, .. } = slip.turn;
        let (heap, amount) = (heap_name(&before, mv.heap), mv.amount);
        match self.sides.side(seat) {
            Side::You => self.t.review_slip_you(arg::Heap(heap), arg::Amount(amount)),
            Side::Named(name) => self.t.review_slip_named(
                arg::Heap(heap),
                arg::Seat(seat_class(seat)),
                arg::Name(name),
                arg::Amount(amount),
            ),
        }
    }

    /// The player's own slip is played again, and another's is punished.
    fn retry(&self, slip: &Reviewed) -> Option<PlayAgain<'_>> {
        if !self.stored.game.setup().allows().undo {
            return None;
        }
        let keep = if self.stored.game.setup().is_at_board(slip.turn.seat) {
            slip.number - 1
        } else {
            self.rules.has_move(&slip.turn.after).then_some(slip.number)?
        };
        Some(PlayAgain::retry(self.t, self.stored, keep, self.t.review_retry()).primary())
    }

    fn retry_help(&self) -> Markup {
        match self.stored.game.setup().opponent {
            Opponent::Message => self.t.review_retry_help_optimal(),
            _ => self.t.review_retry_help(),
        }
    }

    /// The heading and the text for a game with no mistake in it.
    fn unbroken(&self, leader: Seat) -> (Markup, Markup) {
        let (t, lesson) = (self.t, Lesson::of(self.stored.game.setup()));
        match self.sides.side(leader) {
            _ if self.review.moves.is_empty() => (t.review_no_moves(), t.review_no_moves_text()),
            _ if !self.is_over() => (t.review_so_far(), t.review_so_far_text()),
            _ if self.chose_wrong_side() => {
                let starter = self.stored.game.setup().starter.keyword();
                (t.review_wrong_side(), t.review_wrong_side_text(starter))
            }
            _ if self.start_was_lost() => (t.review_blameless(), t.review_blameless_text()),
            Side::You if lesson.is_some_and(Lesson::comes_before_traps) => {
                (t.review_flawless(), t.review_flawless_before_traps())
            }
            Side::You => (t.review_flawless(), t.review_flawless_you()),
            Side::Named(winner) => {
                let loser = self.sides.name(leader.other());
                (
                    t.review_flawless(),
                    t.review_flawless_named(arg::Winner(winner), arg::Loser(loser)),
                )
            }
        }
    }

    fn rematch(&self) -> Option<PlayAgain<'_>> {
        let label = self.t.review_rematch();
        let is_hopeless = FollowUp::Rematch.may_be_hopeless(self.stored.game.setup());
        let is_offered = self.is_over() && self.next_step.is_none() && !is_hopeless;
        is_offered.then(|| PlayAgain::rematch(self.t, self.stored, label).primary())
    }
}
