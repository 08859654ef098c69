//! The terms of a game as a message gives them: the ending, and what a turn may take.

use crate::game::{Ending, Takes};
use crate::message::error::{ErrorKind, MessageError, Stated};
use crate::message::line::Rank;

/// A term that is unclear is a fault only if it comes to be needed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Term<T> {
    pub rank: Rank,
    pub line: usize,
    pub value: Result<T, ErrorKind>,
}

impl<T: Copy + PartialEq> Term<T> {
    pub fn get(&self) -> Result<Stated<T>, MessageError> {
        let line = self.line;
        self.value.clone().map(|value| Stated { value, line }).map_err(|kind| kind.at(line))
    }

    /// Keeps whichever has the higher rank. Two of one rank must agree.
    pub fn weigh(old: &mut Option<Self>, new: Option<Self>, clash: ErrorKind) {
        let Some(new) = new else { return };
        let kept = old.get_or_insert_with(|| new.clone());
        if new.rank > kept.rank {
            *kept = new;
        } else if new.rank == kept.rank && kept.value.is_ok() && new.value != kept.value {
            *kept = Self { value: new.value.and(Err(clash)), ..new };
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    pub ending: Option<Term<Ending>>,
    pub takes: Option<Term<Takes>>,
}

impl Terms {
    pub fn add(&mut self, other: Self) {
        Term::weigh(&mut self.ending, other.ending, ErrorKind::BothEndings);
        Term::weigh(&mut self.takes, other.takes, ErrorKind::TwoLimits);
    }

    pub fn at_least(self, rank: Rank) -> Self {
        let ending = self.ending.filter(|term| term.rank >= rank);
        Self { ending, takes: self.takes.filter(|term| term.rank >= rank) }
    }
}
