//! The two sides of a game, and the sentences about them.

use super::catalogue::{Catalogue, arg};
use super::markup::Markup;
use super::names::heap_name;
use crate::game::{Ending, Game, Name, Opponent, Seat, Setup, Status, Turn};
use crate::store::Score;
use crate::web::urls::Starter;

/// The reader has no name to put in a sentence, since "you" takes other verbs than a name does.
pub enum Side {
    You,
    Named(String),
}

#[derive(Clone, Copy)]
pub struct Sides<'a> {
    t: &'a Catalogue,
    opponent: Opponent,
    owner_name: Option<&'a str>,
    opponent_name: Option<&'a str>,
}

impl<'a> Sides<'a> {
    pub fn new(t: &'a Catalogue, setup: &'a Setup) -> Self {
        Self {
            t,
            opponent: setup.opponent,
            owner_name: setup.name(Seat::Owner),
            opponent_name: setup.name(Seat::Opponent),
        }
    }

    pub fn of_score(t: &'a Catalogue, score: &'a Score) -> Self {
        Self {
            t,
            opponent: score.opponent,
            owner_name: score.owner_name.as_ref().map(Name::as_str),
            opponent_name: score.opponent_name.as_ref().map(Name::as_str),
        }
    }

    /// Player A and Player B, as a game's text has them.
    pub fn of_seats(t: &'a Catalogue) -> Self {
        Self { t, opponent: Opponent::Local, owner_name: None, opponent_name: None }
    }

    /// On a shared device nobody is "you".
    pub fn has_you(&self) -> bool {
        self.opponent != Opponent::Local
    }

    pub fn side(&self, seat: Seat) -> Side {
        match seat {
            Seat::Owner if self.has_you() => Side::You,
            _ => Side::Named(self.name(seat)),
        }
    }

    /// What was typed, or else what the seat is called.
    pub fn name(&self, seat: Seat) -> String {
        let (typed, usual): (_, fn(&Catalogue) -> Markup) = match (seat, self.opponent) {
            (Seat::Owner, _) => (self.owner_name, Catalogue::name_player_a),
            (Seat::Opponent, Opponent::Local) => (self.opponent_name, Catalogue::name_player_b),
            (Seat::Opponent, Opponent::Message) => (self.opponent_name, Catalogue::name_opponent),
            (Seat::Opponent, Opponent::Computer(_)) => (None, Catalogue::name_computer),
        };
        typed.map_or_else(|| usual(self.t).to_string(), str::to_owned)
    }

    /// For a label that stands alone.
    pub fn label(&self, seat: Seat) -> String {
        match self.side(seat) {
            Side::You => self.t.label_you().to_string(),
            Side::Named(name) => name,
        }
    }

    /// The other side as a score names it: a computer by its strength.
    pub fn rival(&self) -> Markup {
        match self.opponent {
            Opponent::Local => self.t.name_alone(self.name(Seat::Opponent)),
            Opponent::Message => self.t.matchup_by_message(self.name(Seat::Opponent)),
            Opponent::Computer(_) => self.t.opponent(self.opponent),
        }
    }

    /// Who is playing whom.
    pub fn matchup(&self) -> Markup {
        match (self.opponent, self.opponent_name) {
            (Opponent::Local, _) => self.t.matchup_shared(
                arg::First(self.name(Seat::Owner)),
                arg::Second(self.name(Seat::Opponent)),
            ),
            (Opponent::Message, Some(name)) => self.t.matchup_by_message(name),
            (opponent, _) => self.t.opponent(opponent),
        }
    }

    /// Before the game.
    pub fn who_starts(&self, starter: Starter) -> Markup {
        let seat = match starter {
            Starter::Seat(seat) => seat,
            Starter::Choose if self.has_you() => return self.t.starts_by_choice(),
            Starter::Choose => return self.t.starts_by_agreement(),
        };
        match self.side(seat) {
            Side::You => self.t.starts_you(),
            Side::Named(name) => self.t.starts_named(name),
        }
    }

    /// The question that [`Self::goes_first`] answers.
    pub fn first_or_second(&self) -> Markup {
        if self.has_you() { self.t.new_first_or_second() } else { self.t.who_starts() }
    }

    /// The button that lets this seat start.
    pub fn goes_first(&self, seat: Seat) -> Markup {
        match seat {
            Seat::Owner if self.has_you() => self.t.new_go_first(),
            Seat::Opponent if self.has_you() => self.t.new_go_second(),
            _ => self.t.goes_first_named(self.name(seat)),
        }
    }

    /// Whose turn it is, or who has won.
    pub fn status(&self, game: &Game) -> Markup {
        let t = self.t;
        match game.status() {
            Status::ToMove(seat) if game.awaits_take() => match self.side(seat) {
                Side::You => t.turn_you(),
                Side::Named(name) => t.turn_named(name),
            },
            Status::ToMove(_) => match self.opponent_name {
                Some(name) => t.waiting_named(name),
                None => t.waiting_unnamed(),
            },
            Status::Won(seat) => match self.side(seat) {
                Side::You => t.wins_you(),
                Side::Named(name) => t.wins_named(name),
            },
        }
    }

    /// Whose turn it is, or who won, in the past tense.
    pub fn past_status(&self, game: &Game) -> Markup {
        match game.winner().map(|seat| self.side(seat)) {
            None => self.status(game),
            Some(Side::You) => self.t.won_you(),
            Some(Side::Named(name)) => self.t.won_named(name),
        }
    }

    /// Why a finished game ended as it did.
    pub fn verdict(&self, game: &Game) -> Option<Markup> {
        let (t, winner) = (self.t, game.winner()?);
        if let Some(loser) = game.resigned() {
            return Some(match self.side(loser) {
                Side::You => t.resigned_you(),
                Side::Named(name) => t.resigned_named(name),
            });
        }
        if game.setup().rules.is_stuck(&game.position()) {
            return Some(match (self.side(game.mover()), game.mover() == winner) {
                (Side::You, true) => t.stuck_and_won_you(),
                (Side::You, false) => t.stuck_and_lost_you(),
                (Side::Named(name), true) => t.stuck_and_won_named(name),
                (Side::Named(name), false) => t.stuck_and_lost_named(name),
            });
        }
        let is_table_empty = game.position().total() == 0;
        Some(match game.setup().rules.ending {
            Ending::Normal => match self.side(winner) {
                Side::You => t.took_last_you(),
                Side::Named(name) => t.took_last_named(name),
            },
            Ending::Misere => match self.side(winner.other()) {
                Side::You if is_table_empty => t.took_last_and_lost_you(),
                Side::Named(name) if is_table_empty => t.took_last_and_lost_named(name),
                Side::You => t.must_take_last_you(),
                Side::Named(name) => t.must_take_last_named(name),
            },
        })
    }

    pub fn news(&self, turn: &Turn) -> Markup {
        let (heap, amount) = (heap_name(&turn.before, turn.mv.heap), turn.mv.amount);
        match self.side(turn.seat) {
            Side::You => self.t.news_you(arg::Heap(heap), arg::Amount(amount)),
            Side::Named(name) => self.t.news_named(
                arg::Heap(heap),
                arg::Seat(seat_class(turn.seat)),
                arg::Name(name),
                arg::Amount(amount),
            ),
        }
    }

    pub fn listed_move(&self, turn: &Turn) -> Markup {
        let (heap, amount) = (heap_name(&turn.before, turn.mv.heap), turn.mv.amount);
        match self.side(turn.seat) {
            Side::You => self.t.listed_move_you(arg::Heap(heap), arg::Amount(amount)),
            Side::Named(name) => self.t.listed_move_named(
                arg::Heap(heap),
                arg::Seat(seat_class(turn.seat)),
                arg::Name(name),
                arg::Amount(amount),
            ),
        }
    }
}

/// The CSS class that carries a seat's colour and shape.
pub fn seat_class(seat: Seat) -> &'static str {
    match seat {
        Seat::Owner => "own",
        Seat::Opponent => "opp",
    }
}
