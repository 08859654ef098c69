//! The daily game. Each day of the week has its own recipe, whose games come round in turn.

use std::sync::OnceLock;

use jiff::SignedDuration;
use jiff::civil::{Date, date};

use super::recipe::{LIMITS, Recipe, SETS};
use crate::game::{Dice, Ending, Keyword, Kind, Opponent, Position, Rules, Setup, Takes};

/// The games begin again after this many weeks.
const CYCLE_WEEKS: usize = 520;
/// No game comes twice in this many, which is just over a year.
const FRESH_WEEKS: usize = 53;
const FIRST_DATE: Date = date(1970, 1, 1);

/// From Monday. No game fits two of them.
const RECIPES: [Recipe; 7] = [
    Recipe { heaps: 1..=1, stones: 10..=35, tallest: 10, takes: &LIMITS },
    Recipe { heaps: 2..=2, stones: 3..=12, tallest: 6, takes: &[Takes::Any, LIMITS[1], LIMITS[2]] },
    Recipe { heaps: 3..=4, stones: 1..=7, tallest: 5, takes: &[Takes::Any] },
    Recipe { heaps: 1..=1, stones: 14..=30, tallest: 14, takes: &SETS },
    Recipe { heaps: 3..=3, stones: 3..=9, tallest: 7, takes: &[LIMITS[1], LIMITS[2], LIMITS[3]] },
    Recipe { heaps: 4..=5, stones: 2..=13, tallest: 9, takes: &[Takes::Any] },
    Recipe { heaps: 2..=2, stones: 6..=15, tallest: 9, takes: &SETS },
];

/// A day of the calendar, by its number since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub u32);

impl Day {
    /// `None` before 1970.
    pub fn of(date: Date) -> Option<Self> {
        (date.duration_since(FIRST_DATE).as_hours() / 24).try_into().ok().map(Self)
    }

    /// Reads `2026-10-05`, and no other way of writing it.
    pub fn parse(text: &str) -> Option<Self> {
        Self::of(text.parse().ok()?).filter(|day| day.date().to_string() == text)
    }

    /// It is displayed as [`Day::parse`] reads it.
    pub fn date(self) -> Date {
        FIRST_DATE.saturating_add(SignedDuration::from_hours(24 * i64::from(self.0)))
    }

    /// Monday is 0.
    pub fn weekday(self) -> u8 {
        self.date().weekday().to_monday_zero_offset().cast_unsigned()
    }

    pub fn earlier_by(self, days: u32) -> Option<Self> {
        self.0.checked_sub(days).map(Self)
    }

    /// The first try at the day's game. Who starts is for the player to say.
    pub fn setup(self) -> Setup {
        static CYCLES: [OnceLock<Vec<(Rules, Position)>>; 7] = [const { OnceLock::new() }; 7];
        let weekday = usize::from(self.weekday());
        let cycle = CYCLES[weekday].get_or_init(|| RECIPES[weekday].cycle(weekday as u64));
        let (rules, start) = cycle[self.0 as usize / 7 % CYCLE_WEEKS];
        Setup {
            start,
            rules,
            opponent: Opponent::OPTIMAL,
            kind: Kind::FirstTry(self.0),
            has_hints: false,
            seed: Some(self.0.into()),
            ..Setup::default()
        }
    }
}

impl Recipe {
    /// A game for each week. The tests roll every cycle, and so show that no recipe runs out.
    fn cycle(&self, seed: u64) -> Vec<(Rules, Position)> {
        let dice = &mut Dice::new(seed);
        let solvers = self.solvers(Ending::ALL);
        let mut games = Vec::new();
        for week in 0..CYCLE_WEEKS {
            let starter_wins = dice.roll(0..=1) == 1;
            let year_before = &games[week.saturating_sub(FRESH_WEEKS)..];
            let year_after = &games[..(week + FRESH_WEEKS + 1).saturating_sub(CYCLE_WEEKS)];
            let game = loop {
                if let (Some(solver), Some(start)) = (dice.pick(&solvers), self.roll(dice))
                    && solver.mover_wins(&start) == starter_wins
                    && !year_before.contains(&(solver.rules, start))
                    && !year_after.contains(&(solver.rules, start))
                {
                    break (solver.rules, start);
                }
            };
            games.push(game);
        }
        games
    }
}
