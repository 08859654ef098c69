//! The computer as a correspondent that remembers nothing.

use super::error::ActionError;
use crate::game::{Ending, IllegalMove, Strength, Takes, Unplayable};
use crate::message::{ErrorKind, Next, Reading, write};
use crate::strategy;

pub struct Correspondent<'a> {
    pub strength: Strength,
    /// The same message and seed always get the same reply, so a retry is safe.
    pub seed: u64,
    /// These two overrule the message.
    pub ending: Option<Ending>,
    pub takes: Option<Takes>,
    pub rules_link: &'a str,
}

impl Correspondent<'_> {
    pub fn reply(&self, reading: &Reading) -> Result<String, ActionError> {
        if let Next::Sender(line) = reading.next {
            return Err(ErrorKind::SenderGoesFirst.at(line).into());
        }
        let rules = reading.rules(self.ending, self.takes)?;
        let (_, position) = reading.play(rules)?;
        rules.check_heap_count(&position)?;
        if rules.is_stuck(&reading.start) {
            return Err(Unplayable::NoMove { least: rules.takes.least() }.into());
        }
        if let Some(has_won) = rules.mover_has_won_by_message(&position) {
            return Ok(write::closing(self.rules_link, rules, &position, has_won));
        }
        let mv = strategy::choose(self.strength, rules, &position, self.seed);
        let mv = mv.ok_or(IllegalMove::GameOver)?;
        Ok(write::turn(self.rules_link, rules, mv, &rules.apply(&position, mv)?))
    }
}
