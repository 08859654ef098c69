//! The limits on games.

use crate::support::{Page, Player, Server};

fn try_start(player: &Player) -> Page {
    player.send(&player.get("/new?heaps=6,6").press("start"))
}

#[test]
fn new_games_are_limited_for_each_address_and_play_is_not() {
    let server = Server::with(&["--new-games-per-minute", "2"]);
    let mut player = server.player();
    let game = player.start("heaps=9&opponent=local");
    player.press(&game, "restart");
    player.headers = vec![("x-forwarded-for", "203.0.113.1".into())];
    for refused in [
        try_start(&player),
        player.send(&game.press("random")),
        player.send(&player.get("/learn/1").press("take").with("move", "A1")),
    ] {
        assert_eq!(refused.status, 429);
        assert!(refused.has("[role=alert]"));
        assert!((1..=31).contains(&refused.header("retry-after").parse().unwrap()));
    }
    assert_eq!(player.game(&player.take_all(game, "A1 A1 A1")).heaps, [6]);
}

#[test]
fn a_forwarded_address_counts_from_a_trusted_proxy() {
    let server = Server::with(&["--new-games-per-minute", "1", "--trusted-proxy", "127.0.0.1"]);
    let mut player = server.player();
    let mut status_for = |forwarded: String| {
        player.headers = vec![("x-forwarded-for", forwarded)];
        try_start(&player).status
    };
    assert_eq!(status_for("203.0.113.1".into()), 303);
    assert_eq!(status_for("203.0.113.2, 203.0.113.1".into()), 429);
    // Two addresses share an allowance once in 65,536 times, so ask for either of two.
    assert!([2, 3].map(|last| status_for(format!("203.0.113.{last}"))).contains(&303));
}

#[test]
fn puzzles_quizzes_and_climbs_share_ten_times_the_allowance_and_leave_games_theirs() {
    let server = Server::with(&["--new-games-per-minute", "1"]);
    let player = server.player();
    let (puzzle, quiz) = (player.get("/puzzles/1"), player.get("/learn/30?question=4"));
    let [puzzle, quiz] = [puzzle, quiz].map(|page| page.press("take").with("move", "A1"));
    for _ in 0..5 {
        assert_eq!([player.send(&puzzle).status, player.send(&quiz).status], [303, 303]);
    }
    let climb = || player.climb_answers(&player.get("/climb/count"))[0].clone();
    let forms: [&dyn Fn() -> _; 3] = [&climb, &|| puzzle.clone(), &|| quiz.clone()];
    for form in forms {
        // One more is allowed every six seconds.
        let refused = (0..8).map(|_| player.send(&form())).find(|page| page.status != 303).unwrap();
        assert_eq!((refused.status, refused.has("[role=alert]")), (429, true));
        assert!((1..=7).contains(&refused.header("retry-after").parse().unwrap()));
    }
    player.take(&player.get("/learn/1"), "A1");
}

/// A minute's worth at one try every four seconds, with no pause in which an allowance could refill.
#[test]
fn three_hundred_pupils_behind_one_address_meet_no_limit() {
    let server = Server::start();
    std::thread::scope(|scope| {
        for _ in 0..30 {
            scope.spawn(|| {
                for pupil in (0..10).map(|_| server.player()) {
                    pupil.start("heaps=21&max_take=3");
                    for _ in 0..15 {
                        assert_eq!(pupil.post_body("/puzzles/1", "move=A1").status, 303);
                    }
                    pupil.take(&pupil.get("/learn/1"), "A1");
                }
            });
        }
    });
    assert_eq!(server.game_count(), 600);
}

#[test]
fn a_player_keeps_ten_thousand_games_and_unplayed_ones_make_way() {
    let server = Server::start();
    let player = server.player();
    let game = player.take(&player.get("/"), "A1");
    server.database().multiply_game(9_999);
    player.start("heaps=3");
    player.take(&player.start("heaps=4"), "A1");
    let refused = try_start(&player);
    assert_eq!((refused.status, server.game_count()), (422, 10_000));
    assert!(refused.has("[role=alert]"));
    assert_eq!(try_start(&server.player()).status, 303);
    player.press(&player.get(&format!("{}/delete", game.path)), "delete");
    assert_eq!(try_start(&player).status, 303);
}
