//! A player's daily games: the first try at each, and the streak.

use uuid::Uuid;

use super::error::PlayError;
use super::service::{Play, Player};
use crate::course::Day;
use crate::game::Setup;
use crate::store::Record;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstTry {
    Going(Uuid),
    Won,
    Lost,
}

/// In order of day.
pub struct DailyRecord(Vec<Record>);

impl DailyRecord {
    fn on(&self, day: Day) -> Option<&Record> {
        self.0.get(self.0.binary_search_by_key(&day.0, |record| record.number).ok()?)
    }

    pub fn first_try(&self, day: Day) -> Option<FirstTry> {
        let record = self.on(day)?;
        match record.won {
            None => record.game.map(FirstTry::Going),
            Some(true) => Some(FirstTry::Won),
            Some(false) => Some(FirstTry::Lost),
        }
    }

    /// Days in a row won at a first try that was begun on its day. Today is no break until it is lost.
    pub fn streak(&self, today: Day) -> usize {
        let counts = |day: &Day| {
            self.on(*day).is_some_and(|record| {
                record.won == Some(true) && record.played_at.day() == i64::from(day.0)
            })
        };
        let is_open = self.on(today).is_none_or(|record| record.won.is_none());
        let days = (is_open.into()..).map_while(|back| today.earlier_by(back));
        days.take_while(counts).count()
    }
}

impl Player {
    pub fn today(&self) -> Day {
        Day(self.now.day().try_into().unwrap_or(0))
    }

    pub fn daily_setup(&self, day: Day) -> Result<Setup, PlayError> {
        if day > self.today() { Err(PlayError::NotYet) } else { Ok(day.setup()) }
    }
}

impl Play {
    pub async fn daily_record(&self, player: &Player) -> Result<DailyRecord, PlayError> {
        Ok(DailyRecord(self.store.days_played(player.id).await?))
    }
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;

    use tempfile::TempDir;

    use super::*;
    use crate::game::{Game, Seat};
    use crate::play::{Action, Change, GameRef, new_id};
    use crate::store::{Moment, PlayerId, Store};
    use crate::strategy::{Hint, Solver};

    const DAY: i64 = 86_400_000_000;
    const MONDAY: Day = Day(20_731);

    /// The player, this many microseconds after `MONDAY` began.
    fn at(micros: i64) -> Player {
        let now = Moment(i64::from(MONDAY.0) * DAY + micros);
        Player { id: PlayerId(Uuid::nil()), address: Ipv4Addr::LOCALHOST.into(), now }
    }

    async fn play() -> (Play, TempDir) {
        let folder = TempDir::new().unwrap();
        (Play::new(Store::open(&folder.path().join("nim.db")).await.unwrap(), 0), folder)
    }

    /// Starts a day's game on the side that wins, or on the other.
    async fn begin(play: &Play, player: Player, day: Day, to_win: bool) -> Uuid {
        let setup = player.daily_setup(day).unwrap();
        let goes_first = Solver::new(setup.rules).mover_wins(&setup.start) == to_win;
        let starter = if goes_first { Seat::Owner } else { Seat::Opponent };
        play.start(&player, new_id(), Game::new(Setup { starter, ..setup })).await.unwrap()
    }

    async fn play_moves(play: &Play, player: Player, id: Uuid, most: usize) {
        for _ in 0..most {
            let stored = play.game(&player, id).await.unwrap();
            let Some(hint) = Hint::at(stored.game.setup().rules, &stored.game.position()) else {
                return;
            };
            let game = GameRef { id, revision: Some(stored.revision), lesson: None };
            play.act(&player, game, Action::Change(Change::Take(hint.mv))).await.unwrap();
        }
    }

    async fn play_day(play: &Play, player: Player, day: u32, to_win: bool) {
        let id = begin(play, player, Day(MONDAY.0 + day), to_win).await;
        play_moves(play, player, id, 100).await;
    }

    async fn streak(play: &Play, player: Player) -> usize {
        play.daily_record(&player).await.unwrap().streak(player.today())
    }

    #[test]
    fn the_day_changes_at_midnight_and_its_game_cannot_be_had_sooner() {
        let tuesday = Day(MONDAY.0 + 1);
        assert_eq!([at(DAY - 1).today(), at(DAY).today()], [MONDAY, tuesday]);
        assert!(matches!(at(DAY - 1).daily_setup(tuesday), Err(PlayError::NotYet)));
        assert!(at(DAY).daily_setup(tuesday).is_ok());
        assert_eq!(at(DAY - 1).now.next_midnight(), at(DAY).now);
    }

    #[tokio::test]
    async fn a_streak_lasts_through_the_next_day_and_is_not_mended_by_playing_late() {
        let (play, _folder) = play().await;
        play_day(&play, at(0), 0, true).await;
        // Begun before midnight, and won after it.
        let id = begin(&play, at(2 * DAY - 2), Day(MONDAY.0 + 1), true).await;
        play_moves(&play, at(2 * DAY - 1), id, 1).await;
        play_moves(&play, at(2 * DAY), id, 100).await;
        assert_eq!(streak(&play, at(3 * DAY - 1)).await, 2);
        assert_eq!(streak(&play, at(3 * DAY)).await, 0);

        play_day(&play, at(3 * DAY), 2, true).await;
        play_day(&play, at(3 * DAY + 1), 3, true).await;
        assert_eq!(streak(&play, at(3 * DAY + 2)).await, 1);
        play_day(&play, at(4 * DAY), 4, false).await;
        assert_eq!(streak(&play, at(4 * DAY + 1)).await, 0);
    }

    #[tokio::test]
    async fn only_the_first_try_counts_and_it_begins_with_a_move() {
        let (play, _folder) = play().await;
        let first_try = async || play.daily_record(&at(9)).await.unwrap().first_try(MONDAY);
        begin(&play, at(0), MONDAY, false).await;
        assert_eq!(first_try().await, None);

        let id = begin(&play, at(1), MONDAY, true).await;
        play_moves(&play, at(2), id, 1).await;
        assert_eq!(first_try().await, Some(FirstTry::Going(id)));
        play_day(&play, at(3), 0, true).await;
        play_moves(&play, at(4), id, 100).await;
        assert_eq!(first_try().await, Some(FirstTry::Lost));
    }
}
