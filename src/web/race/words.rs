//! The sentences that a race has in place of those about heaps and stones.

use crate::game::{Ending, Game, IllegalMove, Keyword, Move, Position, Race, Setup, Takes, Turn};
use crate::play::{ActionError, PlayError};
use crate::strategy::Solver;
use crate::web::forms::FieldError;
use crate::web::http::WebError;
use crate::web::i18n::{Catalogue, Markup, Side, Sides, arg, seat_class};
use crate::web::ui::{Picture, RulesLine};

#[derive(Clone, Copy)]
pub struct RaceWords<'a> {
    pub(super) t: &'a Catalogue,
    pub race: Race,
}

/// What the race is.
impl<'a> RaceWords<'a> {
    pub fn new(t: &'a Catalogue, race: Race) -> Self {
        Self { t, race }
    }

    /// `None` for a game that counts down.
    pub fn of(t: &'a Catalogue, setup: &Setup) -> Option<Self> {
        Some(Self::new(t, setup.race()?))
    }

    pub fn name(self) -> Markup {
        self.t.race_name(self.race.target())
    }

    pub fn rules_line(self) -> RulesLine {
        let picture = match self.race.rules.ending {
            Ending::Normal => Picture::Flag,
            Ending::Misere => Picture::Ending(Ending::Misere),
        };
        let takes = Some(self.t.race_adds(amounts(self.t, self.race.rules.takes)));
        RulesLine { picture, name: self.name(), how_it_ends: Some(self.how_it_ends()), takes }
    }

    pub(super) fn how_it_ends(self) -> Markup {
        match self.race.rules.takes.least() {
            1 => self.t.race_ending(arg::Ending(self.ending()), arg::Target(self.race.target())),
            _ => self.t.race_ending_if_stuck(self.ending()),
        }
    }

    pub fn ending_name(self) -> Markup {
        self.t.race_ending_name(self.ending())
    }

    pub fn adds_in_brief(self) -> Markup {
        self.t.race_adds_brief(amounts(self.t, self.race.rules.takes))
    }

    pub(super) fn ending(self) -> &'static str {
        self.race.rules.ending.keyword()
    }
}

fn amounts(t: &Catalogue, takes: Takes) -> Option<Markup> {
    t.any_number_of(takes.amounts(Position::MAX_STONES))
}

/// What has happened in it.
impl RaceWords<'_> {
    pub fn now(self, position: &Position) -> Markup {
        self.t.race_now(self.race.number(position))
    }

    pub fn news(self, sides: Sides, turn: &Turn) -> Markup {
        let number = self.race.number(&turn.after);
        match sides.side(turn.seat) {
            Side::You => self.t.race_news_you(number),
            Side::Named(name) => {
                let seat = arg::Seat(seat_class(turn.seat));
                self.t.race_news_named(seat, arg::Name(name), arg::Number(number))
            }
        }
    }

    /// Why it ended. `None` until it has.
    pub fn verdict(self, sides: Sides, game: &Game) -> Option<Markup> {
        let last = game.winner().and(game.turns().last())?;
        if self.race.rules.is_stuck(&last.after) {
            return Some(self.t.race_stuck(self.race.number(&last.after)));
        }
        let (ending, target) = (arg::Ending(self.ending()), arg::Target(self.race.target()));
        Some(match sides.side(last.seat) {
            Side::You => self.t.race_said_last_you(ending, target),
            Side::Named(name) => self.t.race_said_last_named(ending, arg::Name(name), target),
        })
    }

    /// Of a move that threw the win away.
    pub fn slip(self, sides: Sides, turn: &Turn) -> Markup {
        let number = self.race.number(&turn.after);
        match sides.side(turn.seat) {
            Side::You => self.t.race_slip_you(number),
            Side::Named(name) => {
                let seat = arg::Seat(seat_class(turn.seat));
                self.t.race_slip_named(seat, arg::Name(name), arg::Number(number))
            }
        }
    }

    /// What would have won from here.
    pub fn better(self, position: &Position) -> Markup {
        let moves = Solver::new(self.race.rules).winning_moves(position);
        self.t.race_better(self.numbers_after(position, moves))
    }

    /// `None` unless the problem is with a move, and there is another to make.
    pub fn refusal(self, problem: &WebError, position: &Position) -> Option<Markup> {
        let is_bad_move = match problem {
            WebError::Field(FieldError::NoMove | FieldError::BadTypedMove) => true,
            WebError::Play(PlayError::Refused(ActionError::IllegalMove(why))) => {
                *why != IllegalMove::GameOver
            }
            _ => false,
        };
        let numbers = self.numbers_after(position, self.race.rules.moves(position))?;
        let number = self.race.number(position);
        is_bad_move.then(|| self.t.race_refused(arg::Number(number), arg::Numbers(numbers)))
    }

    fn numbers_after(
        self,
        position: &Position,
        moves: impl IntoIterator<Item = Move>,
    ) -> Option<Markup> {
        self.t.any_number_of(moves.into_iter().map(|mv| self.race.number_after(position, mv)))
    }
}
