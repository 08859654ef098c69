//! The terms of a game as a message states them: the ending and the take limit.

use super::fault::{Cause, Fault, Stated};
use crate::game::{Ending, TakeLimit};

#[derive(Clone, Debug, Default)]
pub struct Terms {
    pub ending: Option<Stated<Ending>>,
    /// `None` within is a stated absence of any limit.
    pub max_take: Option<Stated<Option<TakeLimit>>>,
    /// The first contradiction. It matters only if these terms come to be used.
    pub fault: Option<Fault>,
}

impl Terms {
    pub fn add(&mut self, other: Self) {
        let clash = agree(&mut self.ending, other.ending, Cause::BothEndings).or(agree(
            &mut self.max_take,
            other.max_take,
            Cause::TwoLimits,
        ));
        self.fault = self.fault.take().or(clash).or(other.fault);
    }
}

fn agree<T: Copy + PartialEq>(
    known: &mut Option<Stated<T>>,
    new: Option<Stated<T>>,
    clash: Cause,
) -> Option<Fault> {
    let new = new?;
    (known.get_or_insert(new).value != new.value).then(|| clash.at(new.line))
}
