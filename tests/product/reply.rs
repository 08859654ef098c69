//! `/reply` and `/rules.md`: a game for a program, with nothing stored.

use std::collections::BTreeSet;

use crate::support::{Server, assert_has, sample};

#[test]
fn the_answer_is_a_whole_message_with_no_cookie_and_nothing_stored() {
    let server = Server::start();
    let mut program = server.player();
    program.headers = vec![
        ("content-type", "application/json".into()),
        ("origin", "http://other.example".into()),
    ];
    let answer = program.post_body("/reply", sample("challenge"));
    assert_eq!(
        answer.body,
        "Rules: https://strangerloops.com/experiments/pbem-games/nim.md\n\n\
         Rules: Misère (last to take loses).\n\nMove: Pile D: remove 9\n\nState:\n\
         Pile A: ||        (2)\nPile B: |||||     (5)\nPile C: |||||||   (7)\nPile D:           (0)\n\n\
         Your turn!\n"
    );
    assert_eq!((answer.header("set-cookie"), server.game_count()), ("", 0));
}

#[test]
fn the_ending_comes_from_the_query_then_the_message_then_the_standard() {
    let server = Server::start();
    let program = server.player();
    for (query, stated, ending, mv) in [
        ("", "", "Misère", "remove 3"),
        ("", "Normal play", "Normal play", "remove 2"),
        ("?ending=misere", "Normal play", "Misère", "remove 3"),
        ("?ending=normal", "", "Normal play", "remove 2"),
        ("?ending=normal&max_take=1", "", "Take limit: at most 1 a turn", "remove 1"),
        ("", "Take limit: 1", "Take limit: at most 1 a turn", "remove 1"),
    ] {
        let answer =
            program.post_body(&format!("/reply{query}"), format!("{stated}\nPile A: 1\nPile B: 3"));
        assert_has(&answer.body, ending);
        assert_has(&answer.body, mv);
    }
}

#[test]
fn it_plays_itself_to_the_end_at_every_strength() {
    let server = Server::start();
    let program = server.player();
    for opponent in ["easy", "medium", "optimal"] {
        let reply = |text: &String| {
            Some(program.post_body(&format!("/reply?opponent={opponent}"), text.as_str()).body)
        };
        let mut messages = std::iter::successors(Some(sample("challenge")), reply).take(26).skip(1);
        let last_move = messages.find(|text| !text.ends_with("Your turn!\n")).unwrap();
        let closing = messages.next().unwrap();
        assert!(!closing.contains("Move:"));
        assert_eq!(
            last_move.ends_with("I win!\n"),
            closing.ends_with("You win!\n"),
            "{last_move}{closing}"
        );
    }
    assert_has(
        &program.post_body("/reply", sample("last-stone")).body,
        "The last object is mine. You win!",
    );
    assert_has(&program.post_body("/reply", "Pile A: 0").body, "You took the last object. I win!");
}

#[test]
fn a_refusal_is_one_line_of_plain_text() {
    let server = Server::start();
    let program = server.player();
    for (query, body, status) in [
        ("", String::new(), 422),
        ("", sample("tally-disagrees"), 422),
        ("", sample("move-only"), 422),
        ("", "Starting position:\nPile A: 3\nI go first.".into(), 422),
        ("?opponent=local", sample("mid-game"), 422),
        ("?ending=x", sample("mid-game"), 422),
        ("?seed=x", sample("mid-game"), 422),
        ("?max_take=2", sample("mid-game"), 422),
        ("?ending=a&ending=b", sample("mid-game"), 400),
        ("", "x".repeat(256 * 1024 + 1), 413),
    ] {
        let answer = program.post_body(&format!("/reply{query}"), body);
        assert_eq!(
            (answer.status, answer.header("content-type")),
            (status, "text/plain; charset=utf-8")
        );
        assert_eq!(answer.body.lines().count(), 1, "{}", answer.body);
    }
    let at_the_limit = format!("Pile A: 2\n{}", "x".repeat(256 * 1024 - 10));
    assert_eq!(program.post_body("/reply", at_the_limit).status, 200);
}

#[test]
fn the_rules_link_is_this_servers_when_public_and_its_examples_are_real() {
    let server = Server::with(&["--public-url", "https://example.org/nim/"]);
    let program = server.player();
    let rules = program.get("/nim/rules.md").body;
    let examples = Vec::from_iter(rules.split("```\n").skip(1).step_by(2));
    assert!(examples[0].starts_with("Rules: https://example.org/nim/rules.md\n"));
    assert_eq!(program.post_body("/nim/reply", examples[0]).body, examples[1]);

    let usage = program.get_text(program.get("/nim/rules").link_to("/reply"));
    assert_has(&usage, "https://example.org/nim/reply");
    assert!(rules.ends_with(&usage));
}

#[test]
fn a_seed_chooses_among_equal_moves_and_the_default_is_0() {
    let server = Server::start();
    let program = server.player();
    let reply = |query: &str| program.post_body(&format!("/reply?{query}"), "State: 5, 6, 7").body;
    let replies = BTreeSet::from_iter((0..20).map(|seed| reply(&format!("seed={seed}"))));
    let moves =
        replies.iter().flat_map(|reply| reply.lines().find(|line| line.starts_with("Move")));
    assert_eq!(
        Vec::from_iter(moves),
        ["A", "B", "C"].map(|pile| format!("Move: Pile {pile}: remove 4"))
    );
    assert_eq!((reply("seed=7"), reply("")), (reply("seed=7"), reply("seed=0")));
}

#[test]
fn an_ending_in_words_that_cannot_be_read_is_refused_unless_the_query_gives_it() {
    let server = Server::start();
    let program = server.player();
    let text = "The player who eats the last sweet wins.\nPile A: 1\nPile B: 1\nPile C: 7";
    assert_eq!(program.post_body("/reply", text).status, 422);
    assert_has(&program.post_body("/reply?ending=normal", text).body, "Pile C: remove 7");
}
