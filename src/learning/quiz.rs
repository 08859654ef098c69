//! The questions of a quiz: what each offers, and which answers are right.

use super::drawing::Drawing;
use crate::game::{Heap, IllegalMove, Move, Position, Rules, Seat, Turn};
use crate::strategy::{Solver, check_split, groups_alone, groups_of};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    pub ask: Ask,
    pub position: Position,
    pub rules: Rules,
    pub drawing: Drawing,
    /// The drawing appears only with the answer.
    pub is_bare: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ask {
    /// Is the computer, which has to move, in a trap?
    IsTrap,
    /// Which of these sums is the heap in groups?
    Split(&'static [&'static [u32]]),
    /// Which group is alone? At most one is.
    Alone,
    /// Which heap has the biggest group that is alone?
    Cover,
    /// With this heap covered, how many should be left in it?
    Leave(Heap),
    /// What is the heap's value?
    Value,
    Claim(Claim),
    /// Leave a trap, on the board.
    Move,
    /// Try any move from a trap, and see that it fails.
    AnyMove,
}

/// A step of a proof. Its words are in `locales/*/quiz.ftl`, under its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub name: &'static str,
    pub letters: &'static [char],
    pub right: char,
    /// The moves that the picture shows with the reason. The computer's is the first.
    pub shown: &'static [Move],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    IsTrap(bool),
    Split(&'static [u32]),
    /// `None` says that no group is.
    Alone(Option<u32>),
    Cover(Heap),
    Value(u32),
    Claim(Claim, char),
    Move(Turn),
}

impl Question {
    /// Whether it is answered by a move on the board, and not by a button.
    pub fn is_on_board(&self) -> bool {
        matches!(self.ask, Ask::Move | Ask::AnyMove)
    }

    /// One for each button.
    pub fn choices(&self) -> Vec<Answer> {
        match self.ask {
            Ask::IsTrap => vec![Answer::IsTrap(true), Answer::IsTrap(false)],
            Ask::Split(sums) => sums.iter().copied().map(Answer::Split).collect(),
            Ask::Alone => [Some(1), Some(2), Some(4), None].map(Answer::Alone).to_vec(),
            Ask::Cover => self.position.heaps().map(|(heap, _)| Answer::Cover(heap)).collect(),
            Ask::Leave(heap) => {
                let amounts = (1..=self.position.size(heap).unwrap_or(0)).rev();
                amounts.filter_map(|amount| self.play(Move { heap, amount }).ok()).collect()
            }
            Ask::Value => (0..=3).map(Answer::Value).collect(),
            Ask::Claim(claim) => claim.letters.iter().map(|&it| Answer::Claim(claim, it)).collect(),
            Ask::Move | Ask::AnyMove => Vec::new(),
        }
    }

    /// The learner's move, as an answer.
    pub fn play(&self, mv: Move) -> Result<Answer, IllegalMove> {
        self.rules.turn(Seat::Owner, self.position, mv).map(Answer::Move)
    }

    pub fn is_right(&self, answer: Answer) -> bool {
        let (solver, position) = (Solver::new(self.rules), &self.position);
        match answer {
            Answer::IsTrap(is_trap) => is_trap != solver.mover_wins(position),
            Answer::Split(parts) => check_split(parts).is_ok(),
            Answer::Alone(group) => group == self.biggest_alone(),
            Answer::Cover(heap) => {
                let groups = groups_of(position.size(heap).unwrap_or(0));
                self.biggest_alone().is_some_and(|group| groups.contains(&group))
            }
            Answer::Value(value) => value == solver.worth(position.total()),
            Answer::Claim(claim, letter) => letter == claim.right,
            Answer::Move(turn) => self.ask == Ask::AnyMove || !solver.mover_wins(&turn.after),
        }
    }

    pub fn biggest_alone(&self) -> Option<u32> {
        groups_alone(&self.position).first().copied()
    }

    /// The moves that show why an answer is right or wrong.
    pub fn turns_shown(&self, answer: Answer) -> Vec<Turn> {
        let moves = match answer {
            Answer::Move(turn) => return vec![turn],
            Answer::Claim(claim, _) => claim.shown,
            _ => &[],
        };
        let (mut turns, mut seat, mut before) = (Vec::new(), Seat::Opponent, self.position);
        for &mv in moves {
            let Ok(turn) = self.rules.turn(seat, before, mv) else { break };
            turns.push(turn);
            (seat, before) = (seat.other(), turn.after);
        }
        turns
    }
}
