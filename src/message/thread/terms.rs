//! The terms of a game as a message states them: the ending and the take limit.

use crate::game::{Ending, TakeLimit};
use crate::message::fault::{Cause, Fault, Stated};

#[derive(Clone, Debug, Default)]
pub struct Terms {
    pub ending: Option<Stated<Ending>>,
    /// `None` within is a stated absence of any limit.
    pub max_take: Option<Stated<Option<TakeLimit>>>,
    /// The first contradiction. It matters only if these terms come to be used.
    pub fault: Option<Fault>,
}

impl Terms {
    pub fn set_ending(&mut self, new: Stated<Ending>) {
        if self.ending.get_or_insert(new).value != new.value {
            self.fail(Cause::BothEndings.at(new.line));
        }
    }

    pub fn set_max_take(&mut self, new: Stated<Option<TakeLimit>>) {
        if self.max_take.get_or_insert(new).value != new.value {
            self.fail(Cause::TwoLimits.at(new.line));
        }
    }

    pub fn fail(&mut self, fault: Fault) {
        self.fault.get_or_insert(fault);
    }

    pub fn add(&mut self, other: Self) {
        other.ending.into_iter().for_each(|ending| self.set_ending(ending));
        other.max_take.into_iter().for_each(|limit| self.set_max_take(limit));
        other.fault.into_iter().for_each(|fault| self.fail(fault));
    }
}
