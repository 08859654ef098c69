//! Four weeks of daily games, each day a link to its own.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::learning::Day;
use crate::play::FirstTries;
use crate::store::TryResult;
use crate::web::i18n::Markup;
use crate::web::request::PageContext;

const WEEKS: u32 = 4;

#[derive(Template)]
#[template(path = "daily/calendar.html")]
pub struct Calendar<'a> {
    t: &'a PageContext,
    tries: &'a FirstTries,
    /// The day whose page this is.
    shown: Day,
    today: Day,
}

impl HtmlSafe for Calendar<'_> {}

impl<'a> Calendar<'a> {
    pub fn new(t: &'a PageContext, tries: &'a FirstTries, shown: Day, today: Day) -> Self {
        Self { t, tries, shown, today }
    }

    /// The day shown is never in the first row, so there is always a way further back.
    fn weeks(&self) -> impl Iterator<Item = [Option<Day>; 7]> {
        let last = Day(self.shown.0 + 7 * (WEEKS - 2)).min(self.today);
        let sunday = Day(last.0 + 6 - u32::from(last.weekday()));
        (0..WEEKS).rev().map(move |back| {
            let day = |before_sunday| sunday.earlier_by(7 * back + before_sunday);
            [6, 5, 4, 3, 2, 1, 0].map(day).map(|day| day.filter(|&day| day <= self.today))
        })
    }

    /// A day's class, its mark, and the same in words.
    fn state(&self, day: Day) -> (&'static str, &'static str, Markup) {
        let (t, date) = (self.t, self.t.date(day));
        let Some(first) = self.tries.on(day) else { return ("unplayed", "", date) };
        match first.result() {
            None => ("going", "…", t.daily_day_going(date)),
            Some(TryResult::Won) if first.is_on_time => ("day-won", "✓", t.daily_day_won(date)),
            Some(TryResult::Won) => ("day-won-late", "(✓)", t.daily_day_won_late(date)),
            Some(TryResult::Lost) => ("day-lost", "✗", t.daily_day_lost(date)),
            Some(TryResult::GivenUp) => ("day-lost", "✗", t.daily_day_given_up(date)),
        }
    }
}
