//! A game: a setup and its moves, with undo and redo.

use super::{Help, IllegalMove, Listed, Move, Opponent, Position, Seat, Setup};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    /// Legal in this order. Those past `played` were undone, and wait for Redo.
    turns: Vec<Turn>,
    played: usize,
    resigned: Option<Seat>,
}

/// One move in its place in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub seat: Seat,
    pub before: Position,
    pub mv: Move,
    pub after: Position,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    ToMove(Seat),
    Won(Seat),
}

impl Game {
    pub fn new(setup: Setup) -> Self {
        Self { setup, turns: Vec::new(), played: 0, resigned: None }
    }

    /// A game after `moves`. Fails at the first that is illegal.
    pub fn replay(
        setup: Setup,
        moves: impl IntoIterator<Item = Move>,
    ) -> Result<Self, IllegalMove> {
        let mut game = Self::new(setup);
        moves.into_iter().try_for_each(|mv| game.play(mv))?;
        Ok(game)
    }

    /// The game with only its first `played` moves on the board, and the rest left to redo.
    pub fn rewound_to(mut self, played: usize) -> Self {
        (self.played, self.resigned) = (played.min(self.turns.len()), None);
        self
    }

    /// Ends a game that is still going, and drops the undone moves.
    pub fn resign(&mut self, seat: Seat) -> Result<(), IllegalMove> {
        if self.winner().is_some() {
            return Err(IllegalMove::GameOver);
        }
        self.turns.truncate(self.played);
        self.resigned = Some(seat);
        Ok(())
    }

    pub fn resigned(&self) -> Option<Seat> {
        self.resigned
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The moves on the board.
    pub fn turns(&self) -> &[Turn] {
        &self.turns[..self.played]
    }

    /// The moves on the board, then those that were undone.
    pub fn turns_with_undone(&self) -> &[Turn] {
        &self.turns
    }

    pub fn position(&self) -> Position {
        self.turns().last().map_or(self.setup.start, |turn| turn.after)
    }

    /// Who moves next, or would if the game were not over.
    pub fn mover(&self) -> Seat {
        self.setup.starter.after(self.played)
    }

    pub fn status(&self) -> Status {
        if let Some(loser) = self.resigned {
            return Status::Won(loser.other());
        }
        let (rules, position) = (self.setup.rules, self.position());
        let mover_has_won = match self.setup.opponent {
            Opponent::Message => rules.mover_has_won_by_message(&position),
            _ => rules.mover_has_won(&position),
        };
        match mover_has_won {
            None => Status::ToMove(self.mover()),
            Some(true) => Status::Won(self.mover()),
            Some(false) => Status::Won(self.mover().other()),
        }
    }

    pub fn winner(&self) -> Option<Seat> {
        match self.status() {
            Status::Won(seat) => Some(seat),
            Status::ToMove(_) => None,
        }
    }

    /// Whether the next move is made on the board, by someone at this device.
    pub fn awaits_take(&self) -> bool {
        matches!(self.status(), Status::ToMove(seat) if self.setup.is_at_board(seat))
    }

    /// Whether the opponent has a move to make, if only the last stone of a game already lost.
    pub fn opponent_can_move(&self) -> bool {
        self.mover() == Seat::Opponent && self.has_move()
    }

    /// Whether it is a game by message that waits for the correspondent's move.
    pub fn awaits_answer(&self) -> bool {
        self.setup.opponent == Opponent::Message && self.status() == Status::ToMove(Seat::Opponent)
    }

    fn has_move(&self) -> bool {
        self.resigned.is_none() && self.setup.rules.has_move(&self.position())
    }

    /// The help that there is just now.
    pub fn help(&self) -> Help {
        if self.winner().is_some() { Help::On } else { self.setup.allows().help }
    }

    pub fn offers_hint(&self) -> bool {
        self.awaits_take() && self.help() == Help::On
    }

    pub fn is_listed(&self) -> bool {
        match self.setup.allows().listed {
            Listed::Never => false,
            Listed::OnceMovedIn => self.turns.iter().any(|turn| self.setup.is_at_board(turn.seat)),
            Listed::Always => true,
        }
    }

    /// A game that the computer ended before the player could move is no loss.
    pub fn is_scored(&self) -> bool {
        self.setup.allows().is_scored && (self.is_listed() || self.winner().is_none())
    }

    /// Plays for whoever is to move, and drops the undone moves. An illegal move changes nothing.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        let before = self.position();
        if !self.has_move() {
            return Err(IllegalMove::GameOver);
        }
        let turn = self.setup.rules.turn(self.mover(), before, mv)?;
        self.turns.truncate(self.played);
        self.turns.push(turn);
        self.played += 1;
        Ok(())
    }

    /// How many moves Undo would leave: it returns to the previous turn of a person, or takes
    /// back a resignation.
    pub fn undo_point(&self) -> Option<usize> {
        if self.resigned.is_some() {
            return Some(self.played);
        }
        self.turns().iter().rposition(|turn| !self.setup.is_computer(turn.seat))
    }

    /// How many moves Redo would leave: one more, and the computer's reply to it.
    pub fn redo_point(&self) -> Option<usize> {
        self.turns.get(self.played)?;
        let reply = self.turns.get(self.played + 1);
        let has_reply = reply.is_some_and(|turn| self.setup.is_computer(turn.seat));
        Some(self.played + 1 + usize::from(has_reply))
    }
}
