//! The terms of a game as a message states them: the ending and what a turn may take.

use crate::game::{Ending, Takes};
use crate::message::fault::{Cause, Fault, Stated};

#[derive(Clone, Debug, Default)]
pub struct Terms {
    pub ending: Option<Stated<Ending>>,
    pub takes: Option<Stated<Takes>>,
    /// The first contradiction. It matters only if these terms come to be used.
    pub fault: Option<Fault>,
}

impl Terms {
    pub fn set_ending(&mut self, new: Stated<Ending>) {
        if self.ending.get_or_insert(new).value != new.value {
            self.fail(Cause::BothEndings.at(new.line));
        }
    }

    pub fn set_takes(&mut self, new: Stated<Takes>) {
        if self.takes.get_or_insert(new).value != new.value {
            self.fail(Cause::TwoLimits.at(new.line));
        }
    }

    pub fn fail(&mut self, fault: Fault) {
        self.fault.get_or_insert(fault);
    }

    pub fn add(&mut self, other: Self) {
        other.ending.into_iter().for_each(|ending| self.set_ending(ending));
        other.takes.into_iter().for_each(|takes| self.set_takes(takes));
        other.fault.into_iter().for_each(|fault| self.fail(fault));
    }
}
