//! Playing a game on the board.

use crate::support::{LARGEST, Server, assert_has};

#[test]
fn a_first_visit_plays_a_whole_game_across_a_restart() {
    let server = Server::start();
    assert_eq!(server.greeting, format!("Play Nim at {}/\n", server.url()));
    let player = server.player();
    let page = player.get("/");
    assert_eq!(page.heaps(), [1, 3, 5]);
    assert_eq!(page.text(".rule"), "Win last Taking the last stone wins.");
    assert_eq!(page.texts("h1, h2"), ["Your turn", "Medium computer"]);
    assert_eq!(server.game_count(), 0);

    let page = player.take(&page, "C3");
    let server = Server::inside(server.stop(), &[]);
    let player = player.at(&server);
    let resumed = player.get("/");
    assert_eq!((resumed.heaps(), resumed.text("#news")), (page.heaps(), page.text("#news")));
    assert_eq!(player.press(&resumed, "undo").heaps(), [1, 3, 5]);

    let end = player.play_out(player.get("/"));
    assert_eq!(
        [end.text("h1"), end.text("#news strong")],
        ["You win!", "You took the last stone."]
    );
}

#[test]
fn after_a_move_the_title_and_the_focus_give_the_reply() {
    let server = Server::start();
    let player = server.player();
    let page = player.take(&player.start("heaps=4,6&opponent=optimal"), "A1");
    assert_eq!(page.text("title"), "Computer took 3 from heap B. Your turn · Nim");
    assert_eq!(page.texts("[autofocus]"), ["Your turn"]);
    assert_eq!(page.attrs("[autofocus]", "aria-describedby"), ["news"]);
    assert_eq!(page.text("#news"), "You took 1 from heap A. Computer took 3 from heap B.");
    assert_eq!(page.texts(".counters div"), ["Moves2", "Left6"]);
    assert_eq!(page.texts(".moves li"), ["You took 1 from heap A", "Computer took 3 from heap B"]);
    assert_eq!([page.all("#heap-A i.own").len(), page.all("#heap-B i.opp").len()], [1, 3]);
}

#[test]
fn a_heap_button_only_previews_in_any_browser() {
    let server = Server::start();
    let player = server.player();
    for page in [player.get("/"), player.get("/learn/3")] {
        let as_lynx = page.press("take").without("action").with("move", "A1").forging("heap", "B");
        for preview in [player.press(&page, "B"), player.submit(&as_lynx)] {
            assert_eq!(preview.attrs("[checked][autofocus]", "value"), ["B1"]);
            assert_has(preview.attrs("[checked]", "aria-description")[0], "press Space");
            assert_eq!(preview.heaps(), page.heaps());
        }
    }
    assert_eq!(server.game_count(), 0);
}

#[test]
fn two_people_share_the_device_and_undo_one_move_at_a_time() {
    let server = Server::start();
    let player = server.player();
    let page = player.start("heaps=1,2&ending=misere&opponent=local&opponent_name=Blue");
    assert_eq!(page.text("h1"), "Player A’s turn");
    let page = player.take(&page, "B2");
    assert_eq!(page.text(".shared.for-opp h1"), "Blue’s turn");
    let end = player.take(&page, "A1");
    assert_eq!(end.text("h1"), "Player A wins");
    assert_eq!(end.text("#news strong"), "Blue took the last stone, and lost.");

    let undone = player.press(&end, "undo");
    assert_eq!(
        (undone.heaps(), undone.text("title")),
        (vec![1, 0], "Move undone. Blue’s turn · Nim".into())
    );
    let start = player.press(&undone, "undo");
    assert_eq!(player.press(&start, "redo").heaps(), [1, 0]);
    let other_way = player.take(&player.press(&player.get("/"), "undo"), "B1");
    assert!(other_way.has("[value=redo][disabled]"));
}

#[test]
fn undo_returns_to_the_players_turn_and_keeps_the_computers_opening() {
    let server = Server::start();
    let player = server.player();
    let opened = player.start("heaps=2,2&opponent=optimal&starter=opponent");
    assert_eq!(opened.texts(".moves li").len(), 1);
    assert!(opened.has("[value=undo][disabled]"));
    let end = player.play_out(player.get("/"));
    assert_eq!((end.text("h1"), end.texts(".moves li").len()), ("You win!".into(), 4));

    // The player made the last move, so only that one goes.
    let once = player.press(&end, "undo");
    assert_eq!(once.texts(".moves li").len(), 3);
    let twice = player.press(&once, "undo");
    assert_eq!(twice.heaps(), opened.heaps());
    assert_eq!(player.press(&twice, "redo").texts(".moves li"), once.texts(".moves li"));
}

#[test]
fn restart_random_and_rematch_leave_the_old_game_alone() {
    let server = Server::start();
    let player = server.player();
    let old =
        player.take(&player.start("heaps=9,9,9,9&ending=misere&max_take=5&opponent=local"), "A2");
    let restarted = player.press(&old, "restart");
    assert_eq!(restarted.heaps(), [9, 9, 9, 9]);
    let mut sizes = std::collections::BTreeSet::new();
    for _ in 0..40 {
        let random = player.press(&player.get(&old.path), "random");
        assert_eq!((random.heaps().len(), random.text(".rule")), (4, old.text(".rule")));
        sizes.extend(random.heaps());
    }
    assert_eq!(Vec::from_iter(sizes), [1, 2, 3, 4, 5, 6, 7]);
    assert_eq!(player.get(&old.path).heaps(), [7, 9, 9, 9]);

    let end = player.take(&player.start("heaps=2&opponent=local"), "A2");
    assert_eq!(end.text("[value=rematch]"), "Rematch: Player B starts");
    assert_eq!(player.press(&end, "rematch").text("h1"), "Player B’s turn");
}

#[test]
fn a_take_limit_is_shown_and_holds_for_both_sides() {
    let server = Server::start();
    let player = server.player();
    let page = player.start("heaps=21&max_take=3&opponent=optimal");
    assert_has(&page.text(".rule"), "At most 3 a turn.");
    assert_eq!(page.moves(), ["A1", "A2", "A3"]);
    let refused = player.send(&page.press("take").forging("move", "A4"));
    assert_eq!(refused.status, 422);
    assert_has(&refused.text(".alert"), "at most 3");
    let page = player.take(&page, "A3");
    assert_eq!(page.heaps(), [16]);
    assert_has(&player.get(page.link("as text")).body, "Take limit: at most 3 a turn.");
}

#[test]
fn the_largest_position_offers_every_move() {
    let server = Server::start();
    let player = server.player();
    let page = player.start(&format!("heaps={LARGEST}&opponent=optimal"));
    assert_eq!((page.moves().len(), page.all(".jump a").len()), (1200, 12));
    assert_eq!(player.take(&page, "L63").heaps().iter().sum::<u32>(), 1200 - 2 * 63);
}

#[test]
fn a_game_as_text() {
    let server = Server::start();
    let player = server.player();
    let page = player.take_all(player.start("heaps=1,10&opponent=local&starter=opponent"), "B1 A1");
    let text = player.get(&format!("{}/text", page.path));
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
