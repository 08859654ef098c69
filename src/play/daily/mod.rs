//! A player's daily games: the first try at each, and the streak.

#[cfg(test)]
mod tests;

use uuid::Uuid;

use super::error::PlayError;
use super::service::{Play, Player};
use crate::game::{Game, Kind, Seat, Setup};
use crate::learning::Day;
use crate::store::{FirstTry, TryResult};

/// A host who changes the time zone can put today back by this much, behind a day already tried.
const MAX_DAYS_AHEAD: u32 = 2;

/// In order of day.
pub struct FirstTries(Vec<FirstTry>);

impl FirstTries {
    pub fn on(&self, day: Day) -> Option<&FirstTry> {
        self.0.get(self.0.binary_search_by_key(&day.0, |first| first.day).ok()?)
    }

    /// The game that choosing a side would begin: the first try, or else practice.
    pub fn next_setup(&self, day: Day, today: Day) -> Result<Setup, PlayError> {
        match self.on(day) {
            None if day > today => Err(PlayError::NotYet),
            None => Ok(day.setup()),
            Some(_) => Ok(Setup { kind: Kind::Practice(day.0), ..day.setup() }),
        }
    }

    /// The game of that day's first try, until it is over.
    pub fn under_way_on(&self, day: Day) -> Option<Uuid> {
        self.on(day).filter(|first| first.result().is_none()).map(|first| first.game)
    }

    /// The day whose first try is this game, until it is over.
    pub fn under_way_in(&self, game: Uuid) -> Option<Day> {
        let first = self.0.iter().find(|first| first.game == game && first.result().is_none())?;
        Some(Day(first.day))
    }

    /// Yesterday's game, if it is unfinished and would count for the streak.
    pub fn yesterdays_to_finish(&self, today: Day) -> Option<Uuid> {
        let yesterday = today.earlier_by(1)?;
        self.under_way_on(yesterday).filter(|_| self.on(yesterday).is_some_and(|t| t.is_on_time))
    }

    /// The days in a row that count. Today's game and yesterday's are no break while they may still
    /// count. An older unfinished one is a break until it is won, or leaving it would beat losing it.
    pub fn streak(&self, today: Day) -> usize {
        let may_still_count = |&day: &Day| {
            if day >= today {
                self.on(day).is_none_or(|first| first.result().is_none())
            } else {
                day.0 + 1 == today.0 && self.yesterdays_to_finish(today).is_some()
            }
        };
        let latest_first = (0..=today.0 + MAX_DAYS_AHEAD).rev().map(Day);
        let tries = latest_first.filter(|day| !may_still_count(day)).map_while(|day| self.on(day));
        tries.take_while(|first| counts(first)).count()
    }

    pub fn wins(&self) -> usize {
        self.0.iter().filter(|first| first.result() == Some(TryResult::Won)).count()
    }

    pub fn best_streak(&self, today: Day) -> usize {
        let days = Vec::from_iter(self.0.iter().filter(|first| counts(first)).map(|won| won.day));
        let runs = days.chunk_by(|day, next| next - day == 1);
        runs.map(<[u32]>::len).fold(self.streak(today), usize::max)
    }
}

fn counts(first: &FirstTry) -> bool {
    first.is_on_time && first.result() == Some(TryResult::Won)
}

impl Player {
    pub fn today(&self) -> Day {
        Day::of(self.now.in_zone(self.zone).date()).unwrap_or(Day(0))
    }

    /// A day on which the clocks change is not 24 hours long.
    pub fn minutes_to_midnight(&self) -> i64 {
        let now = self.now.in_zone(self.zone);
        let midnight =
            now.date().tomorrow().and_then(|day| day.to_zoned_datetime(self.zone.clone()));
        midnight.map_or(0, |midnight| midnight.duration_since(&now).as_mins())
    }
}

impl Play {
    pub async fn first_tries(&self, player: &Player) -> Result<FirstTries, PlayError> {
        Ok(FirstTries(self.store.first_tries(player.id).await?))
    }

    /// `is_to_count` says that the player was told so. Such a try is not begun once it cannot count.
    pub async fn start_daily(
        &self,
        player: &Player,
        asked_id: Uuid,
        day: Day,
        starter: Seat,
        is_to_count: bool,
    ) -> Result<Uuid, PlayError> {
        let (tries, today) = (self.first_tries(player).await?, player.today());
        if is_to_count && day < today && tries.on(day).is_none() {
            return Err(PlayError::DayEnded);
        }
        let setup = tries.next_setup(day, today)?;
        self.start(player, asked_id, Game::new(Setup { starter, ..setup })).await
    }
}
