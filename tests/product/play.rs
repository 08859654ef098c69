//! Playing a game on the board.

use std::collections::BTreeSet;

use crate::support::Seat::{A, B};
use crate::support::Status::{ToMove, Won};
use crate::support::{Ending, LARGEST, Server};

#[test]
fn a_first_visit_plays_a_whole_game_across_a_restart() {
    let server = Server::start();
    assert_eq!(server.greeting, format!("Play Nim at {}/\n", server.url()));
    let player = server.player();
    let page = player.get("/");
    assert_eq!((page.offered_heaps(), page.field("revision")), (vec![1, 3, 5], "0"));
    assert_eq!(server.game_count(), 0);

    let page = player.take(&page, "C3");
    let game = player.game(&page);
    assert_eq!((game.ending, game.max_take, game.starter), (Ending::Normal, None, A));
    assert_eq!(server.database().game(&page.path, "opponent"), "easy");

    let server = Server::inside(server.stop(), &[]);
    let player = player.at(&server);
    let resumed = player.get("/");
    assert_eq!(player.game(&resumed), game);
    assert_eq!(resumed.description("h1"), page.description("h1"));
    assert_eq!(player.game(&player.press(&resumed, "undo")).heaps, [1, 3, 5]);

    let end = player.play_out(player.get("/"));
    assert_eq!(player.game(&end).status, Won(A));
}

#[test]
fn a_move_is_answered_at_once_and_the_heading_takes_the_focus() {
    let server = Server::start();
    let player = server.player();
    let page = player.take(&player.start("heaps=4,6&opponent=optimal"), "A1");
    assert_eq!(player.game(&page).moves, ["A1", "B3"]);
    assert!(page.has("h1[autofocus][aria-describedby]"));
}

#[test]
fn a_heap_button_only_previews_in_any_browser() {
    let server = Server::start();
    let player = server.player();
    for page in [player.get("/"), player.get("/learn/3")] {
        let as_lynx = page.press("take").without("action").with("move", "A1").forging("heap", "B");
        for preview in [player.press(&page, "B"), player.submit(&as_lynx)] {
            assert_eq!(preview.attrs("[checked][autofocus]", "value"), ["B1"]);
            assert_eq!(preview.moves(), page.moves());
        }
    }
    assert_eq!(server.game_count(), 0);
}

#[test]
fn two_people_share_the_device_and_undo_one_move_at_a_time() {
    let server = Server::start();
    let player = server.player();
    let page = player.start("heaps=1,2&ending=misere&opponent=local&opponent_name=Blue");
    assert_eq!(player.game(&page).status, ToMove(A));
    let page = player.take(&page, "B2");
    assert_eq!(player.game(&page).status, ToMove(B));
    let end = player.take(&page, "A1");
    assert_eq!(player.game(&end).status, Won(A));

    let undone = player.press(&end, "undo");
    let game = player.game(&undone);
    assert_eq!((game.heaps, game.status), (vec![1, 0], ToMove(B)));
    let start = player.press(&undone, "undo");
    assert_eq!(player.game(&player.press(&start, "redo")).heaps, [1, 0]);
    let other_way = player.take(&player.press(&player.get("/"), "undo"), "B1");
    assert!(!other_way.has("[value=redo]"));
}

#[test]
fn undo_returns_to_the_players_turn_and_keeps_the_computers_opening() {
    let server = Server::start();
    let player = server.player();
    let opened = player.start("heaps=2,2&opponent=optimal&starter=opponent");
    assert_eq!(player.game(&opened).moves.len(), 1);
    assert!(opened.has("[value=undo][disabled]"));
    let end = player.play_out(opened);
    let game = player.game(&end);
    assert_eq!((game.status, game.moves.len()), (Won(A), 4));

    // The player made the last move, so only that one goes.
    let once = player.press(&end, "undo");
    assert_eq!(player.game(&once).moves, game.moves[..3]);
    let twice = player.press(&once, "undo");
    assert_eq!(player.game(&twice).moves, game.moves[..1]);
    assert_eq!(player.game(&player.press(&twice, "redo")).moves, game.moves[..3]);
}

#[test]
fn restart_random_and_rematch_leave_the_old_game_alone() {
    let server = Server::start();
    let player = server.player();
    let old =
        player.take(&player.start("heaps=9,9,9,9&ending=misere&max_take=5&opponent=local"), "A2");
    assert_eq!(player.game(&player.press(&old, "restart")).heaps, [9, 9, 9, 9]);
    let mut sizes = BTreeSet::new();
    for _ in 0..40 {
        let game = player.game(&player.press(&player.get(&old.path), "random"));
        assert_eq!((game.heaps.len(), game.ending, game.max_take), (4, Ending::Misere, Some(5)));
        sizes.extend(game.heaps);
    }
    assert_eq!(Vec::from_iter(sizes), [1, 2, 3, 4, 5, 6, 7]);
    assert_eq!(player.game(&old).heaps, [7, 9, 9, 9]);

    let end = player.take(&player.start("heaps=2&opponent=local"), "A2");
    let rematch = player.game(&player.press(&end, "rematch"));
    assert_eq!((rematch.heaps, rematch.status), (vec![2], ToMove(B)));
    assert_eq!(player.game(&end).status, Won(A));
}

#[test]
fn a_take_limit_holds_for_both_sides() {
    let server = Server::start();
    let player = server.player();
    let page = player.start("heaps=21&max_take=3&opponent=optimal");
    assert_eq!(page.moves(), ["A1", "A2", "A3"]);
    assert_eq!(player.send(&page.press("take").forging("move", "A4")).status, 422);
    let game = player.game(&player.take(&page, "A3"));
    assert_eq!((game.heaps, game.max_take), (vec![16], Some(3)));
}

#[test]
fn the_largest_position_offers_every_move() {
    let server = Server::start();
    let player = server.player();
    let page = player.start(&format!("heaps={LARGEST}&opponent=optimal"));
    assert_eq!(page.moves().len(), 1200);
    let jumps = page.attrs("main nav a[href^='#']", "href");
    assert_eq!(jumps.len(), 12);
    assert!(jumps.iter().all(|target| page.has(&format!("{target} [name=move]"))));
    assert_eq!(player.game(&player.take(&page, "L63")).heaps.iter().sum::<u32>(), 1200 - 2 * 63);
}

#[test]
fn a_game_as_text() {
    let server = Server::start();
    let player = server.player();
    let page = player.take_all(player.start("heaps=1,10&opponent=local&starter=opponent"), "B1 A1");
    let text = player.get(page.link_to("/text"));
    assert_eq!(text.header("content-type"), "text/plain; charset=utf-8");
    assert_eq!(
        text.body,
        "Rules: https://strangerloops.com/experiments/pbem-games/nim.md\n\n\
         Rules: Normal play (last to take wins).\n\n\
         Starting position:\nPile A: |         (1)\nPile B: |||||||||| (10)\n\n\
         Player B goes first.\nMove: Pile B: remove 1\nMove: Pile A: remove 1\n\n\
         State:\nPile A:           (0)\nPile B: ||||||||| (9)\n\nPlayer B to move.\n"
    );
}

#[test]
fn a_text_browsers_prompt_takes_a_move_however_it_is_typed() {
    let server = Server::start();
    let player = server.player();
    for (heaps, typed, played) in [
        ("3,4", "B2", Some("B2")),
        ("3,4", " b 2 ", Some("B2")),
        ("3,4", "Ｂ２", Some("B2")),
        ("3,4", "2", None),
        ("3,4", "", None),
        ("7", "2", Some("A2")),
    ] {
        let page = player.start(&format!("heaps={heaps}&opponent=local"));
        let only_heap = page.attrs("[name=only_heap]", "value").concat();
        let form = [("revision", "1"), ("typed_move", typed), ("only_heap", &only_heap)];
        let answer = player.post_body(&page.path, serde_urlencoded::to_string(form).unwrap());
        assert_eq!(answer.status, if played.is_some() { 303 } else { 422 }, "{typed}");
        assert_eq!(player.game_at(&page.path).moves, played.as_slice());
    }
}
