//! A row that does not hold what it should.

use crate::support::{Server, assert_has};

#[test]
fn only_the_damaged_game_is_unreadable_and_it_can_be_deleted() {
    for damage in [
        "moves = 'A1 Z9'",
        "max_take = 0",
        "heaps = 'x'",
        "lesson = 999",
        "played = 7",
        "counting = 'up'",
    ] {
        let server = Server::start();
        let player = server.player();
        let sound = player.take(&player.start("heaps=4,4&ending=misere"), "A1");
        let damaged = player.take(&player.start("heaps=5,5"), "A1");
        server.database().run(&format!("UPDATE games SET {damage} WHERE heaps = '5/5'"));

        assert_eq!(player.get("/").game_path(), sound.path, "{damage}");
        assert_eq!(player.get("/new").field("ending"), "misere");
        assert_eq!(player.get("/games").listed_games(), [&damaged.path, &sound.path]);
        assert_eq!(server.player().get(&damaged.path).status, 404);
        assert_eq!(player.send(&damaged.press("undo")).status, 500);
        let id = damaged.path.trim_start_matches("/games/");
        assert_has(&server.log(), &format!("game={id}"));
        assert_eq!(server.log().lines().count(), 1);

        let refused = player.get(&damaged.path);
        assert_eq!(refused.status, 500);
        let list = player.press(&player.get(refused.link_to("/delete")), "delete");
        assert_eq!((list.listed_games(), server.game_count()), (vec![sound.path.as_str()], 1));
    }
}

#[test]
fn damage_to_a_score_a_lesson_an_id_or_a_time_locks_nobody_out() {
    for damage in [
        "UPDATE scores SET opponent = 'nobody'",
        "UPDATE scores SET won = -1",
        "UPDATE games SET lesson = 999",
        "UPDATE games SET id = x'00'",
        "UPDATE games SET played_at = 9223372036854775807",
    ] {
        let server = Server::start();
        let player = server.player();
        player.take(&player.start("heaps=1"), "A1");
        server.database().run(damage);
        for path in ["/", "/new", "/games", "/learn"] {
            assert_eq!(player.get(path).status, 200, "{path} after {damage}");
        }
        player.take(&player.start("heaps=4,4"), "A1");
    }
}
