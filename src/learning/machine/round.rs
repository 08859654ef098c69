//! One game against the machine, which sits in the opponent's seat.

use super::{Machine, Token};
use crate::game::{Game, Heap, IllegalMove, Move, Seat, Setup, Status, Turn};
use crate::strategy::Solver;

/// It waits for the player's move, or else it is over and the machine has learnt from it.
pub struct Round {
    pub machine: Machine,
    pub game: Game,
    /// The last token that it drew.
    pub drawn: Option<Token>,
    /// Whether its last move came from an empty cup, and so from no token.
    pub has_guessed: bool,
}

impl Round {
    pub fn new(machine: Machine) -> Self {
        let starter = machine.game.starter();
        Self::started_by(machine, starter)
    }

    /// For many games in a row, since to find who starts may take a search.
    pub(super) fn started_by(machine: Machine, starter: Seat) -> Self {
        let setup = Setup { starter, ..machine.game.setup() };
        let mut round = Self { machine, game: Game::new(setup), drawn: None, has_guessed: false };
        round.reply();
        round
    }

    /// The player's move, and the machine's reply. An illegal move changes nothing.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.game.play(mv)?;
        self.reply();
        Ok(())
    }

    /// The machine's last.
    pub fn last_turn(&self) -> Option<&Turn> {
        self.game.turns().iter().rfind(|turn| turn.seat == Seat::Opponent)
    }

    /// The token that this game has cost it.
    pub fn thrown_away(&self) -> Option<Token> {
        self.drawn.filter(|_| self.game.winner() == Some(Seat::Owner))
    }

    /// The player's moves in a game that is not over. Played again, they get the same replies.
    pub fn moves_to_resume(&self) -> impl Iterator<Item = Move> {
        let turns = if self.game.winner().is_some() { &[] } else { self.game.turns() };
        turns.iter().filter(|turn| turn.seat == Seat::Owner).map(|turn| turn.mv)
    }

    /// `None` once it is over.
    pub(super) fn perfect_move(&self, solver: &Solver) -> Option<Move> {
        let position = &self.game.position();
        let mut dice = self.machine.dice(position);
        dice.pick(solver.winning_moves(position))
            .or_else(|| dice.pick(solver.rules.moves(position)))
    }

    fn reply(&mut self) {
        let position = self.game.position();
        let cup = position.total();
        if self.game.status() == Status::ToMove(Seat::Opponent)
            && let Some(amount) = self.machine.dice(&position).pick(self.machine.choices(cup))
            && self.game.play(Move { heap: Heap::FIRST, amount }).is_ok()
        {
            self.has_guessed = self.machine.tokens(cup).next().is_none();
            if !self.has_guessed {
                self.drawn = Some(Token { cup, amount });
            }
        }
        if self.game.winner().is_some() {
            self.machine.learn(self.thrown_away());
        }
    }
}
