//! Hints, explanations, reviews, lessons and answer keys say what is true.

use super::{assert_reads, assert_says, mentions};
use crate::support::Ending::{Misere, Normal};
use crate::support::{Server, heaps_after, winning_move};

#[test]
fn a_hint_gives_away_one_step_at_a_time() {
    let server = Server::start();
    let player = server.player();
    let hint = |step: u8| player.get(&format!("/?hint={step}"));
    assert_reads(&player.get("/"), "a[href*='hint=1']", &["Hint"]);
    assert_reads(
        &hint(1),
        "[autofocus]",
        &["Yes, you can win from here. Which heap? Show the groups"],
    );
    assert_reads(&hint(2), "[autofocus]", &["There is a win in heap C. How many?"]);
    assert_says(&hint(3), "main", "To win, take 3 from heap C. Why?");
    let why = hint(4);
    assert_reads(&why, "[autofocus]", &["To win, take 3 from heap C."]);
    assert_says(&why, "#why", "These groups are alone: 4, 2 and 1");
    assert_says(
        &why,
        "#why",
        "Cover heap C, and find the partners again. What is alone then adds up to 2. So take 3",
    );

    player.start("heaps=1,2,3");
    assert_says(&hint(1), "[autofocus]", "You are in a trap");
    assert_says(&hint(1), "a[href*='hint=3']", "best try");
}

#[test]
fn analysis_gives_the_verdict_and_the_true_reason() {
    let server = Server::start();
    let player = server.player();
    let (wins, loses) = ("Whoever moves now can win", "This is a trap");
    for (query, verdict, reason) in [
        ("3,5,7", wins, "One group is alone: 1"),
        ("2,5,7", loses, "No group is alone"),
        ("0,0", "The game is over", "just took the last stone has won"),
        ("2,3,1", loses, "can leave just two equal heaps"),
        (
            "21&max_take=3&ending=misere",
            loses,
            "That leaves 20. A full row is 4, so 20 has no extra",
        ),
        ("2,2&ending=misere", loses, "the next move can leave just one stone"),
        ("3,3&ending=misere", loses, "Then leave an odd number of single stones"),
    ] {
        let page = player.get(&format!("/analysis?heaps={query}"));
        assert_says(&page, "main h2", verdict);
        assert_says(&page, "main", reason);
    }
    assert_reads(
        &player.get("/analysis?heaps=3,5,7"),
        "main li a",
        &["Take 1 from heap A", "Take 1 from heap B", "Take 1 from heap C"],
    );
}

#[test]
fn under_a_limit_a_reason_tells_the_stones_from_the_extra_stones() {
    let server = Server::start();
    for (query, reason) in [
        ("11,3", "The extra stones are 3 and 3. The extra stones come in equal pairs."),
        ("6,2", "The extra stones are 2 and 2."),
        ("11,2&ending=misere", "One group is alone: 1. Heap A has such a group, so take 1."),
        ("6,5", "So take 1, and leave 5. That has 1 extra."),
        ("6,5&ending=misere", "Take 2 from heap A, and there will be 1 of those."),
        ("8,4", "Any move starts a row"),
        ("22", "22 has 2 extra stones. Take 2. That leaves 20, which is a trap."),
    ] {
        let page = server.player().get(&format!("/analysis?max_take=3&heaps={query}"));
        assert_says(&page, "main", reason);
        assert!(!mentions(&page, "heaps come in") && !mentions(&page, "single stone"), "{query}");
    }
}

#[test]
fn a_chart_under_lose_last_says_why_it_has_no_values() {
    let server = Server::start();
    let page = server.player().get("/chart?takes=1,3,4&ending=misere&values=on");
    assert_says(&page, "main", "Values work only under Win last.");
}

#[test]
fn no_page_that_teaches_uses_a_word_that_the_glossary_has_replaced() {
    let server = Server::start();
    let player = server.player();
    let lessons = crate::support::lessons().map(|number| format!("/learn/{number}?idea=1&hint=4"));
    let heaps = ["3,5,7", "1,1,5&ending=misere", "11,2&max_take=3", "5,9&takes=1,3,4"];
    let analyses = heaps.map(|heaps| format!("/analysis?heaps={heaps}"));
    let others = "/learn /teach /rules /proof /puzzles /climb/why /puzzles/2?answer=1 /worksheet /chart?pattern=on";
    let end = player.play_out(player.start("heaps=1,3,5,7&opponent=optimal"));
    let others = others.split(' ').chain([end.link_to("/review")]).map(str::to_owned);
    for path in lessons.chain(analyses).chain(others) {
        let page = player.get(&path);
        let replaced = "paired,lost position,whole round,counts for,left over,player to move,\
                        other side,perfect play,size";
        assert_eq!(replaced.split(',').find(|word| mentions(&page, word)), None, "{path}");
    }
}

#[test]
fn a_lose_last_endgame_is_never_given_the_nim_sum_as_its_reason() {
    let server = Server::start();
    let player = server.player();
    for (heaps, verdict) in
        [("4,4&max_take=3", "can win"), ("1,1", "can win"), ("1,1,1", "trap"), ("1,5", "can win")]
    {
        let page = player.get(&format!("/analysis?heaps={heaps}&ending=misere"));
        assert_says(&page, "main h2", verdict);
        assert_says(&page, "main", "Under Lose last, an odd number of");
        assert!(!mentions(&page, "nim-sum"), "{heaps}");
    }
}

#[test]
fn review_leads_with_the_deciding_move_and_marks_each() {
    let server = Server::start();
    let player = server.player();
    let end = player.take_all(player.start("heaps=2,4&opponent=local"), "B2 A1 B2 A1");
    let review = player.get(end.link_to("/review"));
    assert_says(&review, "main h2", "Move 3 decided the game");
    assert_says(&review, "main section", "Taking 1 from heap B would have won");
    let marks = ["Left a trap", "Was in a trap", "Missed a win", "Won the game"];
    for (number, mark) in (1..).zip(marks) {
        assert_says(&review, &format!("ol > li:nth-child({number})"), mark);
    }
    assert_says(&review, "ol > li:nth-child(3)", "Heap B 2");
}

#[test]
fn review_is_kind_about_a_start_that_could_not_be_won() {
    let server = Server::start();
    let player = server.player();
    let end = player.play_out(player.start("heaps=1,3,5,7&opponent=optimal"));
    assert_says(&player.get(end.link_to("/review")), "main h2", "You did nothing wrong");
}

#[test]
fn a_lesson_keeps_its_idea_back_until_it_is_asked_for_or_over() {
    let server = Server::start();
    let player = server.player();
    let idea = "Make the heaps equal, then copy";
    let lesson = player.get("/learn/3");
    assert!(!mentions(&lesson, idea));
    assert_reads(&lesson, "a[href*='idea=1']", &["Show the idea"]);
    assert_says(&player.get(lesson.link_to("idea=1")), "[autofocus]", idea);

    let lost = player.take(&lesson, "A3");
    assert_says(&lost, "main", idea);
    assert_reads(&lost, "form a[href$='/review']", &["Why did I lose?"]);
    assert_says(&player.get("/learn/win"), "main", "0 of 14 won");
    let won = player.win_lesson(3);
    assert_reads(&won, "a[href='/learn/4']", &["Next lesson"]);
    let course = player.get("/learn/win");
    assert_says(&course, "main", "1 of 14 won");
    assert_reads(&course, "ol a[href='/learn/3']", &["Two unequal heaps ✓ Won"]);
    assert_eq!(course.text("ol").matches("Won").count(), 1);
}

#[test]
fn a_puzzle_praises_a_winning_move_and_shows_the_refutation_of_any_other() {
    let server = Server::start();
    let player = server.player();
    for (number, ending) in (1..).zip([Normal, Normal, Normal, Misere, Misere, Misere]) {
        let puzzle = player.get(&format!("/puzzles/{number}"));
        for mv in puzzle.moves() {
            let after = heaps_after(&puzzle.offered_heaps(), mv);
            let (answer, wins) = (player.take(&puzzle, mv), winning_move(&after, ending).is_none());
            assert_reads(&answer, "h1", &[if wins { "That wins!" } else { "Not that one" }]);
            assert_eq!(mentions(&answer, "Next puzzle"), wins);
            assert_eq!(answer.described_heaps() == after, wins);
            assert_eq!(winning_move(&answer.described_heaps(), ending), None);
        }
    }
}

#[test]
fn a_worksheets_key_is_right() {
    let server = Server::start();
    let page = server.player().get("/worksheet?level=medium&ending=misere&sheet=1");
    let positions = page.texts("li a[href^='/analysis?']");
    assert_eq!((positions.len(), positions[0].as_str()), (12, "7/2/4"));
    for (number, position) in (1..).zip(positions) {
        let heaps = Vec::from_iter(position.split('/').map(|size| size.parse().unwrap()));
        let answer = match winning_move(&heaps, Misere) {
            Some(mv) => format!("{position}: take {} from heap {}", &mv[1..], &mv[..1]),
            None => format!("{position}: trap"),
        };
        assert_says(&page, &format!("li:nth-child({number}):has(a[href^='/analysis?'])"), &answer);
    }
}

#[test]
fn a_take_set_is_explained_by_reasons_of_its_own() {
    let server = Server::start();
    for (query, reason) in [
        ("10", "Up to 10, the traps are at 0, 2, 7 and 9. Taking 1 leaves 9, which is a trap."),
        ("0,7", "at 0, 2 and 7. No move from here leaves a trap, so this is a trap."),
        ("5&ending=misere", "whoever cannot move has won"),
        ("5,9", "So take 3, and leave 2, which has the value 0."),
        // Equal heaps are not what matters: 4 and 6 have the same value.
        ("4,6", "The values are 2 and 2. No group is alone."),
        ("4,6", "From 6, a move leaves 5, 3 or 2. Those have the values 3, 1 and 0."),
        ("4,6", "The first number missing is 2"),
        ("4,4&ending=misere", "Work backwards"),
    ] {
        let page = server.player().get(&format!("/analysis?takes=1,3,4&heaps={query}"));
        assert_says(&page, "main", reason);
        for plain in ["single stones", "Only one heap", "equal", "full row", "Split each heap"] {
            assert!(!mentions(&page, plain), "{query}: {plain}");
        }
    }
    let stuck = server.player().get("/analysis?takes=2,3&heaps=1,1");
    assert_says(&stuck, "main", "No move is left, so whoever has to move has lost.");
}

#[test]
fn a_hint_says_only_what_is_true_of_its_position_and_its_learner() {
    let server = Server::start();
    let player = server.player();
    let last_hint = |game: &str| player.get(&format!("{}?hint=4", player.start(game).path));
    let room = "room for a mistake";
    assert!(mentions(&last_hint("heaps=3,3"), room));
    for game in ["heaps=1,1", "heaps=1&ending=misere"] {
        assert!(mentions(&last_hint(game), "best try") && !mentions(&last_hint(game), room));
    }
    assert!(!mentions(&last_hint("heaps=2,2&ending=misere"), "copy"));
    assert_says(&last_hint("heaps=4,6,8&takes=1,3,4"), "#why", "Cover heap C");

    for (number, slip) in [(15, "A2"), (9, "A2"), (2, "A1")] {
        let mut game = player.take(&player.get(&format!("/learn/{number}")), slip);
        let mut pages =
            Vec::from_iter((1..=4).map(|step| player.get(&format!("{}?hint={step}", game.path))));
        while let Some(mv) = game.moves().first() {
            game = player.take(&game, mv);
        }
        pages.push(player.get(&format!("{}/review", game.path)));
        assert!(pages.iter().all(|page| !mentions(page, "trap")), "lesson {number}");
    }
    let slipped = player.take(&player.get("/learn/18"), "A1");
    assert_says(
        &player.get(&format!("{}?hint=3", slipped.path)),
        "#news",
        "You are in a trap. Your best",
    );
    assert!(player.get("/rules").has_link_to("/chart?heaps=21&ending=normal&takes=1,3,4"));
}

#[test]
fn a_chart_points_out_its_pattern_only_when_asked() {
    let server = Server::start();
    let player = server.player();
    for (query, pattern) in [
        (
            "21&max_take=3",
            "every 4 stones. Each line here is one repeat. The traps are at 0, plus any multiple of 4.",
        ),
        ("21&takes=1,3,4&ending=misere", "at 1 and 3, plus any multiple of 7."),
        ("30&takes=2,4,7", "From 4 on, the pattern repeats every 3 stones."),
        ("30&takes=2,4,7", "Before the repeat begins, the traps are at 0 and 1."),
        ("9,9&takes=1,3,4", "Adding 7 stones to either heap changes nothing"),
        ("9,9", "where the two heaps are equal"),
        ("9", "only an empty heap is a trap"),
        ("99&takes=60", "100 stones are too few to show it"),
    ] {
        let chart = player.get(&format!("/chart?heaps={query}"));
        assert!(!chart.has("[role=status]"));
        assert_says(&player.get(chart.link_to("pattern=on")), "[role=status]", pattern);
    }
}

#[test]
fn the_groups_are_told_in_words_too() {
    let server = Server::start();
    let page = server.player().get("/learn/6");
    assert_says(
        &page,
        "main",
        "Heap A is 2 + 1. Heap B is 4 + 1. Heap C is 4 + 2 + 1. One group is alone: 1.",
    );
    let labels = [
        "Take 1 from heap A, leaving 2. No group is alone.",
        "Take 2 from heap A, leaving 1. These groups are alone: 2 and 1.",
        "Take 3 from heap A, leaving 0. One group is alone: 2.",
    ];
    assert_eq!(page.attrs("[name=move]", "aria-label")[..3], labels);
    assert_eq!(page.texts("ul[hidden] li")[..3], labels);
}

#[test]
fn the_coach_is_heard_first_in_a_lesson_and_never_in_a_game() {
    let server = Server::start();
    let player = server.player();
    let slipped = player.take(&player.get("/learn/6"), "A2");
    assert_says(&slipped, "title", "Good try, but that loses.");
    assert_says(&slipped, "[value=undo]", "Take it back");
    let key = player.take(&player.press(&slipped, "undo"), "A1");
    assert_says(&key, "main", "Good move!");
    assert_says(&player.press(&player.get("/learn/11"), "first"), "main", "going first loses");
    assert!(!mentions(&player.take(&player.start("heaps=3,5,7"), "A2"), "Good try"));
}

#[test]
fn easy_puzzles_are_explained_without_groups_and_the_solved_are_counted() {
    let server = Server::start();
    let player = server.player();
    for number in (1..200).step_by(3) {
        let puzzle = player.get(&format!("/puzzles/{number}"));
        let tries = puzzle.moves().into_iter().map(|mv| format!("move={mv}"));
        for query in tries.chain(["answer=1".into()]) {
            let page = player.get(&format!("/puzzles/{number}?{query}"));
            assert!(!page.has("table") && !mentions(&page, "group"), "{number} {query}");
        }
    }
    player.take(&player.get("/puzzles/1"), "C4");
    assert_says(&player.get("/puzzles"), "[href='/puzzles/7']", "Easy, Win last 1 solved");
}

#[test]
fn the_daily_game_is_dated_and_its_result_gives_nothing_away() {
    let server = Server::start();
    let results = ["first", "second"].map(|side| {
        let player = server.player();
        let page = player.get("/daily/2025-10-08");
        assert_says(&page, "main", "Daily game, Wednesday 8 October 2025");
        assert_says(&page, "main", "The next game comes in");
        player.play_out(player.press(&page, side));
        player.get("/daily/2025-10-08").raw_text("pre")
    });
    for outcome in ["Won at the first try", "The computer won this one"] {
        let whole = format!("Nim daily 2025-10-08\n{outcome}\n{}/daily/2025-10-08", server.url());
        assert!(results.contains(&whole), "{results:?}");
    }
}

#[test]
fn an_early_lesson_gives_its_own_idea_as_the_reason() {
    let server = Server::start();
    let player = server.player();
    let lost = player.take(&player.get("/learn/3"), "A3");
    for page in [player.get("/learn/3?hint=4"), player.get(lost.link_to("/review"))] {
        assert_says(&page, "main", "Make the heaps equal, then copy.");
        assert!(!mentions(&page, "biggest first") && !mentions(&page, "See why"));
    }
}
