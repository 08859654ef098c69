//! The machine's page: its cups above an ordinary board.

use askama::Template;

use super::cups::Cups;
use super::form::MachineForm;
use super::results::{Results, wins};
use super::{PRACTICE_GAMES, state};
use crate::game::Seat;
use crate::learning::{MachineGame, Round};
use crate::web::board::{Board, Motion};
use crate::web::forms::FieldErrors;
use crate::web::i18n::{Markup, arg};
use crate::web::request::PageContext;
use crate::web::ui::{BoardShape, Button, Picture, RulesLine};
use crate::web::urls::Assignment;

#[derive(Template)]
#[template(path = "machine/page.html")]
pub struct MachinePage<'a> {
    t: &'a PageContext,
    round: &'a Round,
    game: MachineGame,
    form: MachineForm,
    state: String,
    /// Whether it won each game that it has just practised.
    practised: &'a [bool],
    is_unbeatable: bool,
    board: Board<'a>,
    alert: Option<Markup>,
}

impl<'a> MachinePage<'a> {
    pub fn new(
        t: &'a PageContext,
        round: &'a Round,
        practised: &'a [bool],
        has_moved: bool,
        alert: Option<Markup>,
    ) -> Self {
        let game = round.machine.game;
        let mut board = Board::of(t, &round.game);
        // A low pile leaves the height to the cups.
        board.shape = BoardShape::wall(&game.start);
        board.motion = match round.game.turns().last().map(|turn| turn.seat) {
            _ if alert.is_some() => Motion::Still,
            Some(Seat::Opponent) if has_moved => Motion::TakeThenReply,
            Some(Seat::Opponent) => Motion::Reply,
            Some(Seat::Owner) => Motion::Take,
            None => Motion::Still,
        };
        let (form, state) = (MachineForm::of(game), state::write(round));
        let is_unbeatable = !round.machine.can_be_beaten();
        Self { t, round, game, form, state, practised, is_unbeatable, board, alert }
    }

    fn heading(&self) -> Markup {
        match self.round.game.winner() {
            None => self.t.turn_you(),
            Some(Seat::Owner) => self.t.wins_you(),
            Some(Seat::Opponent) => self.t.machine_wins(),
        }
    }

    fn news(&self) -> Markup {
        let (t, round) = (self.t, self.round);
        if let Some(token) = round.thrown_away() {
            return t.machine_threw_away(arg::Amount(token.amount), arg::Cup(token.cup));
        }
        let took = round.last_turn().map_or(t.machine_goes_second(), |turn| {
            let (cup, amount) = (arg::Cup(turn.before.total()), arg::Amount(turn.mv.amount));
            if round.has_guessed {
                t.machine_guessed(cup, amount)
            } else {
                t.machine_drew(cup, amount)
            }
        });
        let next = match round.game.winner() {
            // The same moves again may never reach the bad tokens that are left.
            Some(_) if !self.is_unbeatable => Some(t.machine_still_beatable()),
            Some(_) => Some(t.machine_keeps_tokens()),
            None => self.is_first_move().then(|| self.board.how_to_move()),
        };
        t.paragraph([took].into_iter().chain(next))
    }

    fn is_first_move(&self) -> bool {
        self.round.machine.record.games == 0 && self.round.moves_to_resume().next().is_none()
    }

    fn practice_news(&self) -> Markup {
        self.t.machine_practised(arg::Won(wins(self.practised)), arg::Games(self.practised.len()))
    }

    fn unbeatable_news(&self) -> Markup {
        let emptied = self.t.every_number_of(self.round.machine.emptied_cups());
        let emptied = emptied.map(|cups| self.t.machine_emptied(cups));
        self.t.paragraph([self.t.machine_unbeatable()].into_iter().chain(emptied))
    }

    fn table_state(&self) -> &'static str {
        match self.round.game.winner() {
            None => "",
            Some(Seat::Owner) => " over won",
            Some(Seat::Opponent) => " over lost",
        }
    }

    fn play_again(&self) -> Button {
        let url = self.t.urls.machine_in_state(self.game, &self.state);
        Button::link(Picture::Again, self.t.game_play_again(), url).primary()
    }

    fn start_again(&self) -> Button {
        Button::link(Picture::Cup, self.t.machine_start_again(), self.t.urls.machine(self.game))
    }
}
