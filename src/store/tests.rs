//! What cannot be seen through HTTP. The rest of the store is tested there.

use tempfile::TempDir;
use uuid::Uuid;

use super::{
    Forgetting, Inserted, Moment, PlayerId, Progress, Store, StoreError, StoredGame, Updated,
};
use crate::game::{Change, Game, Setup};

async fn store() -> (Store, TempDir) {
    let folder = TempDir::new().unwrap();
    (Store::open(&folder.path().join("nim.db")).await.unwrap(), folder)
}

fn game_of(player: u128, played_at: i64) -> StoredGame {
    StoredGame {
        id: Uuid::new_v4(),
        player: PlayerId(Uuid::from_u128(player)),
        game: Game::new(Setup::default()),
        revision: 1,
        last_change: None,
        played_at: Moment(played_at),
    }
}

#[tokio::test]
async fn sqlite_is_past_the_wal_corruption_bug() {
    let (store, _folder) = store().await;
    let query = sqlx::query_scalar("SELECT sqlite_version()");
    let version: String = query.fetch_one(&store.readers).await.unwrap();
    let version: Vec<u32> = version.split('.').map(|part| part.parse().unwrap()).collect();
    assert!(version >= vec![3, 51, 3], "{version:?}");
}

#[tokio::test]
async fn the_writer_waits_for_the_disk_at_each_commit() {
    let (store, _folder) = store().await;
    let game = game_of(1, 0);
    store.insert(&game, None).await.unwrap();
    let sql = "UPDATE games SET last_change =
               (SELECT journal_mode || ' ' || synchronous || ' ' || fullfsync
                FROM pragma_journal_mode, pragma_synchronous, pragma_fullfsync)";
    store.writer.write(move || sqlx::query(sql)).await.unwrap();
    // 2 is FULL, which on macOS reaches the disk only with `fullfsync`.
    let query = sqlx::query_scalar::<_, String>("SELECT last_change FROM games");
    assert_eq!(query.fetch_one(&store.readers).await.unwrap(), "wal 2 1");
}

#[tokio::test]
async fn one_failed_write_leaves_the_others_in_its_batch_alone() {
    let (store, _folder) = store().await;
    // The first fails only itself. The second makes SQLite roll back the whole transaction.
    for (time, bad) in [
        (0, "INSERT INTO games (id) VALUES (1)"),
        (1, "INSERT OR ROLLBACK INTO games (id) VALUES (x'00')"),
    ] {
        let (before, after) = (game_of(1, time), game_of(2, time));
        // On this single thread all three are queued before the writer wakes: one batch.
        let outcomes = tokio::join!(
            store.insert(&before, None),
            store.writer.write(move || sqlx::query(bad)),
            store.insert(&after, None),
        );
        assert!(
            matches!(
                outcomes,
                (Ok(Inserted::Yes), Err(StoreError::NotSaved(_)), Ok(Inserted::Yes))
            ),
            "{outcomes:?}"
        );
        for game in [before, after] {
            assert_eq!(store.game(game.id).await.unwrap(), Some(Ok(game)));
        }
    }
}

#[tokio::test]
async fn each_update_in_a_batch_is_told_what_became_of_it_and_only_then_adds_progress() {
    let (store, _folder) = store().await;
    let (game, other) = (game_of(1, 0), game_of(2, 0));
    tokio::try_join!(store.insert(&game, None), store.insert(&other, None)).unwrap();
    let next = |game: &StoredGame, revision, change| StoredGame {
        revision,
        last_change: Some(change),
        played_at: Moment(1),
        ..game.clone()
    };
    let (stale, bystander) = (next(&game, 1, Change::Undo), next(&other, 2, Change::Undo));
    let rivals = [Change::Undo, Change::Redo].map(|change| next(&game, 2, change));
    let thief = StoredGame { player: other.player, last_change: None, ..rivals[0].clone() };
    let update = |next, lesson| store.update(next, Some(Progress::LessonWon(lesson)));
    let said = tokio::try_join!(
        update(&thief, 9),
        update(&stale, 9),
        update(&bystander, 5),
        update(&rivals[0], 0),
        update(&rivals[1], 1),
    );
    let (thief, stale, bystander, first, second) = said.unwrap();
    assert_eq!([thief, stale, bystander], [Updated::Stale, Updated::Stale, Updated::Yes]);
    assert_ne!(first, second);
    let winner = usize::from(second == Updated::Yes);
    assert_eq!(store.game(game.id).await.unwrap(), Some(Ok(rivals[winner].clone())));
    assert_eq!(store.lessons_won(game.player).await.unwrap(), [winner as i64]);
    assert_eq!(store.lessons_won(other.player).await.unwrap(), [5]);
}

#[tokio::test]
async fn a_change_is_not_kept_without_its_progress() {
    let (store, _folder) = store().await;
    let game = game_of(1, 0);
    store.insert(&game, None).await.unwrap();
    store.writer.write(|| sqlx::query("DROP TABLE progress")).await.unwrap();
    let next = StoredGame { revision: 2, ..game.clone() };
    store.update(&next, Some(Progress::LessonWon(1))).await.unwrap_err();
    assert_eq!(store.game(game.id).await.unwrap(), Some(Ok(game)));
}

#[tokio::test]
async fn loads_in_one_batch_each_get_their_own_game_or_their_own_error() {
    for damage in [
        "moves = 'A9'",
        "moves = CAST(x'ff' AS TEXT)",
        "heaps = '0/0'",
        "ending = 'sudden'",
        "played = -1",
        "played = 1",
        "max_take = -1",
        "max_take = 0",
        "max_take = 101",
        "takes = '0'",
        "takes = '6,7'",
        "takes = '1,3', max_take = 3",
        "takes = '1,3', ending = 'misere'",
        "seating = 'under'",
        "dealt = 2",
        "lesson = 0",
        "lesson = 256",
        "revision = 0",
        "revision = 9223372036854775807",
    ] {
        let (store, _folder) = store().await;
        let (sound, damaged) = (game_of(1, 0), game_of(2, 7));
        tokio::try_join!(store.insert(&sound, None), store.insert(&damaged, None)).unwrap();
        let sql = format!("UPDATE games SET {damage} WHERE played_at = 7");
        store.writer.write(move || sqlx::query(sqlx::AssertSqlSafe(sql.clone()))).await.unwrap();
        let (first, bad, missing, again) = tokio::join!(
            store.game(sound.id),
            store.game(damaged.id),
            store.game(Uuid::nil()),
            store.game(sound.id)
        );
        assert_eq!(
            [first.unwrap(), missing.unwrap(), again.unwrap()],
            [Some(Ok(sound.clone())), None, Some(Ok(sound))]
        );
        assert_eq!(bad.unwrap().unwrap().map_err(|game| game.id), Err(damaged.id), "{damage}");
    }
}

#[tokio::test]
async fn a_full_queue_refuses_at_once_and_serves_the_rest() {
    let (store, _folder) = store().await;
    let mut checks = tokio::task::JoinSet::new();
    for _ in 0..2000 {
        let store = store.clone();
        checks.spawn(async move { store.writer.write(|| sqlx::query("SELECT 1")).await });
    }
    let outcomes = checks.join_all().await;
    let refused = outcomes.iter().filter(|o| matches!(o, Err(StoreError::Overloaded))).count();
    let served = outcomes.iter().filter(|outcome| outcome.is_ok()).count();
    assert!(refused > 0 && served >= 512 && refused + served == 2000, "{refused}, {served}");
}

const DAY: i64 = 24 * 60 * 60 * 1_000_000;

#[tokio::test]
async fn forgetting_spares_every_game_of_a_player_who_still_plays() {
    let (store, _folder) = store().await;
    let active = [game_of(1, 5), game_of(1, 10 * DAY), game_of(300, 40 * DAY)];
    for game in &active {
        store.insert(game, None).await.unwrap();
    }
    // More idle players than one batch reads, and more games than one batch deletes.
    let mut inserts = tokio::task::JoinSet::new();
    for game in (2..=250).chain([251; 250]).map(|player| game_of(player, 9 * DAY)) {
        let store = store.clone();
        inserts.spawn(async move { store.insert(&game, None).await.unwrap() });
    }
    inserts.join_all().await;

    let forgotten = store.forget_idle(Moment(40 * DAY), 30).await.unwrap();
    assert_eq!(forgotten, Forgetting::Done { games: 499 });
    for game in active {
        assert_eq!(store.game(game.id).await.unwrap(), Some(Ok(game)));
    }
}

#[tokio::test]
async fn forgetting_waits_until_the_clock_has_been_steady_for_the_whole_period() {
    use Forgetting::{Done, Paused};
    let steady = [(10, Done { games: 0 }), (20, Done { games: 0 }), (31, Done { games: 1 })];
    let jumped = [
        (1000, Paused { days_left: 30 }),
        (1015, Paused { days_left: 15 }),
        (1030, Done { games: 1 }),
    ];
    let put_right = [
        (1000, Paused { days_left: 30 }),
        (1, Paused { days_left: 30 }),
        (11, Paused { days_left: 20 }),
    ];
    for readings in [steady, jumped, put_right] {
        let (store, _folder) = store().await;
        store.insert(&game_of(1, 0), None).await.unwrap();
        for (day, expected) in readings {
            assert_eq!(store.forget_idle(Moment(day * DAY), 30).await.unwrap(), expected, "{day}");
        }
    }
}
