//! Where a race's traps are, and why.

use super::words::RaceWords;
use crate::game::{Ending, Position, Race, Takes};
use crate::strategy::{Chart, Hint};
use crate::web::i18n::{Markup, arg};

/// The numbers from which whoever has to move loses, the lowest first.
pub(super) fn traps(race: Race) -> Vec<u32> {
    let (target, chart) = (race.target(), Chart::of_one_heap(race.rules));
    (0..=target).filter(|number| chart.is_lost(target - number, 0)).collect()
}

impl RaceWords<'_> {
    /// How to find the traps, and then what they mean here. The position must have a move.
    pub fn reason(self, position: &Position) -> Vec<Markup> {
        let (t, race) = (self.t, self.race);
        let here = match self.winning_number(position) {
            Some(number) => t.race_why_go(number),
            None => t.race_why_trapped(race.number(position)),
        };
        vec![self.method(), t.paragraph(self.listed_traps().into_iter().chain([here]))]
    }

    /// The number that the reason says to go to. `None` in a trap.
    pub(super) fn winning_number(self, position: &Position) -> Option<u32> {
        let hint = Hint::at(self.race.rules, position).filter(|hint| hint.wins)?;
        Some(self.race.number_after(position, hint.mv))
    }

    pub(super) fn listed_traps(self) -> Option<Markup> {
        Some(self.t.race_why_traps(self.t.every_number_of(traps(self.race))?))
    }

    fn method(self) -> Markup {
        let (t, rules, target) = (self.t, self.race.rules, self.race.target());
        let Takes::UpTo(most) = rules.takes else { return t.race_why_backwards(self.ending()) };
        let (step, is_lose_last) = (rules.full_row(), rules.ending == Ending::Misere);
        let goal = target.saturating_sub(is_lose_last.into());
        let aim = is_lose_last.then(|| t.race_why_aim(arg::Target(target), arg::Number(goal)));
        let steps = t.race_why_steps(arg::Most(most.get()), arg::Step(step));
        let count_back = t.race_why_count_back(arg::Number(goal), arg::Step(step));
        t.paragraph(aim.into_iter().chain([steps, count_back]))
    }
}
