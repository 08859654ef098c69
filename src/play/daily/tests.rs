//! What needs a clock. `tests/product/daily.rs` has the rest.

use std::net::Ipv4Addr;

use tempfile::TempDir;

use super::*;
use crate::game::Change;
use crate::play::{Action, GameRef, new_id};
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

/// Starts the game of this many days after Monday, on the side that wins or on the other.
async fn begin(play: &Play, player: Player, days: u32, to_win: bool) -> Uuid {
    let day = Day(MONDAY.0 + days);
    let Setup { rules, start, .. } = day.setup();
    let goes_first = Solver::new(rules).mover_wins(&start) == to_win;
    let starter = if goes_first { Seat::Owner } else { Seat::Opponent };
    play.start_daily(&player, new_id(), day, starter).await.unwrap()
}

async fn finish(play: &Play, player: Player, id: Uuid) {
    loop {
        let stored = play.game(&player, id).await.unwrap();
        let Some(hint) = Hint::at(stored.game.setup().rules, &stored.game.position()) else {
            return;
        };
        let game = GameRef { id, revision: Some(stored.revision), lesson: None };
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
    assert_eq!(at(DAY - 1).now.next_midnight(), at(DAY).now);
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
