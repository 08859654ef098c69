//! What a climb says of an answer, and of how high the player has come.

use super::{assert_reads, assert_says, mentions};
use crate::support::{Server, assert_has_words};

#[test]
fn a_wrong_answer_gets_its_reason_in_the_words_of_its_course() {
    let server = Server::start();
    let player = server.player();
    for course in ["count", "win", "why"] {
        player.climb(&format!("/climb/{course}"), "+");
    }
    for (course, board, answer, reason) in [
        ("count", "7 normal 1-2", "A2", "You took 2. A full row is 3, so 7 has 1 extra stone."),
        ("count", "8 normal 1-3", "A1", "It is a trap! A full row is 4, so 8 has no extra stones."),
        ("count", "8 misere 1-3", "trap", "It is no trap. The last stone loses, so set it aside."),
        ("count", "11 misere 1-2", "A2", "Take 1. Counting the last stone, that leaves 10"),
        ("win", "3/5 normal any", "A1", "Make the heaps equal: take 2 from heap B."),
        ("win", "4/4 normal any", "A1", "It is a trap! The heaps come in equal pairs."),
        ("win", "3/9/17/20 normal any", "trap", "What is alone then adds up to 6. So take 3"),
        ("win", "1/1/3 misere any", "C3", "an odd number of single stones is a trap. Take 2"),
        ("why", "5/7 normal 1-3", "B3", "The extra stones are 1 and 3. One group is alone: 2."),
        ("why", "8 normal 1,3,4", "trap", "the traps are at 0, 2 and 7. Taking 1 leaves 7"),
        ("why", "4/6 normal 1,3,4", "A1", "It is a trap! The values are 2 and 2."),
    ] {
        server.set_climb(course, 1, board);
        let board = player.get(&format!("/climb/{course}"));
        let page = match answer {
            "trap" => player.press(&board, "trap"),
            mv => player.take(&board, mv),
        };
        assert_reads(&page, "h1", &["Not quite"]);
        assert_has_words(&page.description("h1"), reason);
        assert_says(&page, "main", "Height 1 Lives: 2. Best 1");
        assert_eq!(page.heap_labels(), board.heap_labels(), "the reason is of this board");
    }
}

#[test]
fn a_new_best_is_celebrated_as_it_is_passed_and_at_the_end() {
    let server = Server::start();
    let (player, path) = (server.player(), "/climb/count");
    assert_reads(&player.climb(path, "++"), "h1", &["Right!"]);
    let end = |answers| player.get(player.climb(path, answers).link_to(path));
    let first = end("---");
    assert_says(&first, "main", "You climbed 2 steps! A new best!");

    player.press(&first, "restart");
    let equal = end("++---");
    assert!(mentions(&equal, "Best 2") && !mentions(&equal, "new best"));

    player.press(&equal, "restart");
    let headings = ["++", "+", "+"].map(|answers| player.climb(path, answers).text("h1"));
    assert_eq!(headings, ["Right!", "Right! A new best!", "Right!"]);
    assert_says(&player.get("/puzzles"), "main section", "Count to win Best 4 Go on");
}

#[test]
fn a_browser_that_keeps_no_cookie_is_told_why_it_stays_at_the_foot() {
    let server = Server::start();
    let answered = server.player().post_body("/climb/count", "revision=0&action=trap");
    assert_says(
        &server.player().get(answered.header("location")),
        "[role=alert]",
        "cookies are off",
    );
}
