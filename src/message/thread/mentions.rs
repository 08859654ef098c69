//! Every move that a message mentions, and which of them the sender means.

use crate::message::error::{ErrorKind, MessageError, Stated};
use crate::message::line::Firmness;
use crate::message::replay::Take;

#[derive(Default)]
pub struct Mentions {
    takes: Vec<(Stated<Take>, Firmness)>,
    firmest: Option<Firmness>,
    pub doubt: Option<MessageError>,
}

impl Mentions {
    pub fn add(&mut self, take: Stated<Take>, firmness: Firmness) {
        self.firmest = self.firmest.max(Some(firmness));
        self.takes.push((take, firmness));
    }

    /// Notes what the last move is said to leave in its pile.
    pub fn leave(&mut self, left: u32) -> Result<(), ErrorKind> {
        if let Some((Stated { value: take, .. }, _)) = self.takes.last_mut() {
            *take = take.and(Take::leaving(take.heap, left))?;
        }
        Ok(())
    }

    /// Notes words that may be a move, or may alter one.
    pub fn cast_doubt(&mut self, fault: MessageError) {
        self.doubt.get_or_insert(fault);
    }

    pub fn last(&self) -> Option<Stated<Take>> {
        self.takes.last().map(|(take, _)| *take)
    }

    pub fn has(&self, at_least: Firmness) -> bool {
        self.firmest >= Some(at_least)
    }

    /// Only a game's text, with its start and a label on each, may hold several moves.
    pub fn meant(
        &self,
        has_start: bool,
        has_state: bool,
    ) -> Result<Vec<Stated<Take>>, MessageError> {
        // A challenge may well explain how to take from a pile, so doubt alone is no fault.
        let (Some(firmest), Some((first, _))) = (self.firmest, self.takes.first()) else {
            return Ok(Vec::new());
        };
        let at_least = |floor| {
            self.takes.iter().filter(move |(_, firmness)| *firmness >= floor).map(|(take, _)| *take)
        };
        if has_start && at_least(Firmness::Labelled).count() > 1 {
            return Ok(at_least(Firmness::Labelled).collect());
        }
        // With no state to confirm it, a move must be beyond doubt.
        let only_remarks =
            (firmest == Firmness::Remark).then(|| ErrorKind::UncertainMove.at(first.line));
        if let Some(fault) = self.doubt.clone().or(only_remarks).filter(|_| !has_state) {
            return Err(fault);
        }
        let rival = if has_state { Firmness::Plain } else { Firmness::Terse };
        let mut takes = at_least(firmest.min(rival));
        let Some(mut one) = takes.next() else { return Ok(Vec::new()) };
        for other in takes {
            one.value = one.value.and(other.value).map_err(|kind| kind.at(other.line))?;
        }
        Ok(vec![one])
    }
}
