//! A course's endless run of boards. On each the player makes a winning move, or says that there is
//! none.

use super::climb_table::{Stage, first_board};
use super::drawing::Drawing;
use super::lesson::Course;
use crate::game::{Dice, Ending, IllegalMove, Move, Position, Rules, Takes};
use crate::strategy::{Groups, Solver};

/// One board in this many is a trap.
const TRAP_ODDS: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Climb {
    pub course: Course,
    /// How many answers were right.
    pub height: u32,
    pub lives: u32,
    /// The best height of the climbs before this one.
    pub earlier_best: u32,
    /// The one to answer next.
    pub board: ClimbBoard,
    /// The latest answer, and the board that it was given to.
    pub last: Option<(ClimbBoard, ClimbAnswer)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClimbBoard {
    pub rules: Rules,
    pub position: Position,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClimbAnswer {
    Trap,
    Move(Move),
}

impl Climb {
    pub const LIVES: u32 = 3;

    /// A player's first. It is the same for everyone, since nothing is stored before an answer.
    pub fn first(course: Course) -> Self {
        let board = first_board(course);
        Self { course, height: 0, lives: Self::LIVES, earlier_best: 0, board, last: None }
    }

    pub fn best(&self) -> u32 {
        self.earlier_best.max(self.height)
    }

    pub fn is_over(&self) -> bool {
        self.lives == 0
    }

    /// What the board shows before it is answered.
    pub fn drawing(&self) -> Drawing {
        Stage::at(self.course, self.height).drawing
    }

    pub fn restarted(&self, seed: u64) -> Self {
        let first = Self { earlier_best: self.best(), ..Self::first(self.course) };
        Self { board: self.board, ..first }.with_new_board(seed)
    }

    /// Right or wrong, the next board is another.
    pub fn answered(&self, answer: ClimbAnswer, seed: u64) -> Result<Self, IllegalMove> {
        if self.is_over() {
            return Err(IllegalMove::GameOver);
        }
        let mut next = Self { last: Some((self.board, answer)), ..*self };
        if self.board.is_right(answer)? {
            next.height = self.height.saturating_add(1);
        } else {
            next.lives -= 1;
        }
        Ok(next.with_new_board(seed))
    }

    /// The tests deal every stage many times, and so show that none runs out of boards.
    fn with_new_board(self, seed: u64) -> Self {
        let (stage, dice) = (Stage::at(self.course, self.height), &mut Dice::new(seed));
        let wants_trap = dice.roll(1..=TRAP_ODDS) == 1;
        let solvers = stage.recipe.solvers(stage.endings);
        loop {
            if let (Some(solver), Some(position)) = (dice.pick(&solvers), stage.recipe.roll(dice))
                && position != self.board.position
                && solver.mover_wins(&position) != wants_trap
                && solver.has_losing_move(&position)
            {
                return Self { board: ClimbBoard { rules: solver.rules, position }, ..self };
            }
        }
    }
}

impl ClimbBoard {
    pub fn is_right(&self, answer: ClimbAnswer) -> Result<bool, IllegalMove> {
        let said_to_be_trap = match answer {
            ClimbAnswer::Trap => self.position,
            ClimbAnswer::Move(mv) => self.rules.apply(&self.position, mv)?,
        };
        Ok(!Solver::new(self.rules).mover_wins(&said_to_be_trap))
    }

    /// Whether it is won by making two heaps equal, which needs no groups.
    pub fn is_for_copying(&self) -> bool {
        self.rules == Rules::plain(Ending::Normal) && self.position.heap_count() == 2
    }

    /// The picture in which its course would show why an answer is right or wrong.
    pub fn drawing_of_reason(&self) -> Drawing {
        match self.rules.takes {
            Takes::UpTo(_) => Drawing::Rows,
            Takes::Only(_) if self.position.heap_count() == 1 => Drawing::ValueChart,
            Takes::Only(_) => Drawing::Values,
            Takes::Any if self.is_for_copying() => Drawing::Stones,
            Takes::Any if Groups::decide(self.rules, &self.position) => Drawing::Groups,
            Takes::Any => Drawing::Stones,
        }
    }
}
