//! What needs a clock. `tests/product/daily.rs` has the rest.

use std::net::Ipv4Addr;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use tempfile::TempDir;

use super::*;
use crate::game::{Change, Strength};
use crate::play::{Action, GameRef, Unsaved, new_id};
use crate::store::{Moment, PlayerId, Store};
use crate::strategy::{Hint, Solver};

const DAY: i64 = 86_400_000_000;
const MONDAY: Day = Day(20_731);

/// The player, this many microseconds after `MONDAY` began in UTC.
fn at(micros: i64) -> Player {
    static UTC: TimeZone = TimeZone::UTC;
    let now = Moment(i64::from(MONDAY.0) * DAY + micros);
    Player { id: PlayerId(Uuid::nil()), address: Ipv4Addr::LOCALHOST.into(), now, zone: &UTC }
}

/// The player at an instant, on a server with this time zone. `MONDAY` is 2026-10-05.
fn in_zone(zone: &str, instant: &str) -> Player {
    let now = Moment(instant.parse::<Timestamp>().unwrap().as_microsecond());
    Player { now, zone: Box::leak(Box::new(TimeZone::get(zone).unwrap())), ..at(0) }
}

async fn play() -> (Play, TempDir) {
    let folder = TempDir::new().unwrap();
    (Play::new(Store::open(&folder.path().join("nim.db")).await.unwrap(), 0), folder)
}

/// Starts the game of this many days after Monday, on the side that wins or on the other.
async fn begin(play: &Play, player: Player, days: u32, to_win: bool) -> Uuid {
    let day = Day(MONDAY.0 + days);
    let Setup { rules, start, .. } = day.setup();
    let goes_first = Solver::new(rules).mover_wins(&start) == to_win;
    let starter = if goes_first { Seat::Owner } else { Seat::Opponent };
    play.start_daily(&player, new_id(), day, starter, false).await.unwrap()
}

async fn finish(play: &Play, player: Player, id: Uuid) {
    loop {
        let stored = play.game(&player, id).await.unwrap();
        let Some(hint) = Hint::at(stored.game.setup().rules, &stored.game.position()) else {
            return;
        };
        let unsaved = Unsaved::FreshBoard(Strength::Easy);
        let game = GameRef { id, revision: Some(stored.revision), unsaved };
        play.act(&player, game, Action::Change(Change::Take(hint.mv))).await.unwrap();
    }
}

/// Plays a day's game on that day.
async fn play_on_time(play: &Play, days: u32, to_win: bool) {
    let player = at(i64::from(days) * DAY);
    finish(play, player, begin(play, player, days, to_win).await).await;
}

/// The streak, and the best one.
async fn streaks(play: &Play, player: Player) -> (usize, usize) {
    let tries = play.first_tries(&player).await.unwrap();
    (tries.streak(player.today()), tries.best_streak(player.today()))
}

async fn to_finish(play: &Play, player: Player) -> Option<Uuid> {
    play.first_tries(&player).await.unwrap().yesterdays_to_finish(player.today())
}

#[test]
fn the_day_changes_at_midnight_and_its_game_cannot_be_had_sooner() {
    let tuesday = Day(MONDAY.0 + 1);
    assert_eq!([at(DAY - 1).today(), at(DAY).today()], [MONDAY, tuesday]);
    let none = FirstTries(Vec::new());
    assert!(matches!(none.next_setup(tuesday, MONDAY), Err(PlayError::NotYet)));
    assert!(none.next_setup(tuesday, tuesday).is_ok());
}

#[test]
fn midnight_is_the_zones_own_on_the_days_when_its_clocks_change() {
    for (zone, instant, date, hours_left) in [
        ("UTC", "2026-10-05T23:00Z", "2026-10-05", 1),
        ("Europe/Berlin", "2026-03-28T22:00Z", "2026-03-28", 1),
        ("Europe/Berlin", "2026-03-28T23:00Z", "2026-03-29", 23),
        ("Europe/Berlin", "2026-03-29T22:00Z", "2026-03-30", 24),
        ("Europe/Berlin", "2026-10-24T22:00Z", "2026-10-25", 25),
        // Here the clocks go from midnight straight to one.
        ("America/Santiago", "2024-09-08T03:00Z", "2024-09-07", 1),
        ("America/Santiago", "2024-09-08T04:00Z", "2024-09-08", 23),
    ] {
        let player = in_zone(zone, instant);
        assert_eq!(player.today().date().to_string(), date, "{zone} {instant}");
        assert_eq!(player.minutes_to_midnight(), hours_left * 60, "{zone} {instant}");
    }
}

async fn win_todays(play: &Play, player: Player) {
    finish(play, player, begin(play, player, player.today().0 - MONDAY.0, true).await).await;
}

/// In UTC these are Monday and Wednesday.
#[tokio::test]
async fn wins_on_monday_and_tuesday_afternoon_in_california_are_a_streak_of_two() {
    let (play, _folder) = play().await;
    let [monday, tuesday] = ["2026-10-05T15:00-07", "2026-10-06T17:30-07"]
        .map(|instant| in_zone("America/Los_Angeles", instant));
    win_todays(&play, monday).await;
    win_todays(&play, tuesday).await;
    assert_eq!(streaks(&play, tuesday).await, (2, 2));
}

#[tokio::test]
async fn a_streak_goes_on_when_a_change_of_zone_puts_the_day_back_or_forward() {
    let (play, _folder) = play().await;
    win_todays(&play, in_zone("UTC", "2026-10-05T12:00Z")).await;
    win_todays(&play, in_zone("UTC", "2026-10-06T01:00Z")).await;

    let monday_again = in_zone("America/Los_Angeles", "2026-10-06T02:00Z");
    assert_eq!(monday_again.today(), MONDAY);
    assert_eq!(streaks(&play, monday_again).await, (2, 2));
    // What the end of Tuesday's game offers still works.
    begin(&play, monday_again, 1, true).await;

    let wednesday_already = in_zone("Pacific/Auckland", "2026-10-06T12:00Z");
    assert_eq!(streaks(&play, wednesday_already).await, (2, 2));
    win_todays(&play, wednesday_already).await;
    assert_eq!(streaks(&play, wednesday_already).await, (3, 3));
}

#[tokio::test]
async fn a_streak_lasts_through_the_next_day_and_is_not_mended_by_beginning_late() {
    let (play, _folder) = play().await;
    play_on_time(&play, 0, true).await;
    play_on_time(&play, 1, true).await;
    assert_eq!(streaks(&play, at(3 * DAY - 1)).await, (2, 2));
    assert_eq!(streaks(&play, at(3 * DAY)).await, (0, 2));

    let late = begin(&play, at(3 * DAY), 2, true).await;
    assert_eq!(to_finish(&play, at(3 * DAY)).await, None);
    finish(&play, at(3 * DAY), late).await;
    play_on_time(&play, 3, true).await;
    assert_eq!(streaks(&play, at(3 * DAY)).await, (1, 2));
    play_on_time(&play, 4, false).await;
    assert_eq!(streaks(&play, at(4 * DAY)).await, (0, 2));
}

#[tokio::test]
async fn a_try_begun_on_its_day_counts_however_late_it_ends() {
    let (play, _folder) = play().await;
    play_on_time(&play, 0, true).await;
    let tuesdays = begin(&play, at(2 * DAY - 1), 1, true).await;
    assert_eq!(to_finish(&play, at(2 * DAY - 1)).await, None);

    assert_eq!(to_finish(&play, at(2 * DAY)).await, Some(tuesdays));
    assert_eq!(streaks(&play, at(2 * DAY)).await, (1, 1));
    play_on_time(&play, 2, true).await;
    assert_eq!(streaks(&play, at(2 * DAY)).await, (2, 2));

    // By Thursday it is a break, until it is won.
    assert_eq!(streaks(&play, at(3 * DAY)).await, (1, 1));
    finish(&play, at(3 * DAY), tuesdays).await;
    assert_eq!(streaks(&play, at(3 * DAY)).await, (3, 3));
}

#[tokio::test]
async fn a_move_made_under_a_clock_that_ran_ahead_costs_no_later_streak() {
    let (play, _folder) = play().await;
    let ahead = at(400 * DAY);
    let id = play.start(&ahead, new_id(), Game::new(Setup::default())).await.unwrap();
    finish(&play, ahead, id).await;
    play_on_time(&play, 0, true).await;
    play_on_time(&play, 1, true).await;
    assert_eq!(streaks(&play, at(DAY)).await, (2, 2));
}

#[tokio::test]
async fn sides_chosen_at_the_same_moment_begin_one_try() {
    let (play, _folder) = play().await;
    let (first, second) = tokio::join!(begin(&play, at(0), 0, true), begin(&play, at(0), 0, false));
    assert_eq!(first, second);
    assert_eq!(play.first_tries(&at(0)).await.unwrap().under_way_on(MONDAY), Some(first));
}
