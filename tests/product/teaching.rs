//! Hints, analysis, review, lessons, puzzles and worksheets.

use crate::support::{LARGEST, Server, assert_has, winning_move};

#[test]
fn a_hint_gives_away_one_step_at_a_time() {
    let server = Server::start();
    let player = server.player();
    let board = player.get("/");
    assert!(!board.has(".hint, .groups"));
    let can = player.get(board.link("Hint"));
    assert_eq!(can.text(".hint"), "Yes, you can win from here. Which heap?");
    assert!(!can.has(".marked, [checked]"));
    let heap = player.get(can.link("Which heap?"));
    assert_eq!((heap.attrs(".marked", "id"), heap.has("[checked]")), (vec!["heap-C"], false));
    let mv = player.get(heap.link("How many?"));
    assert_eq!((mv.attrs("[autofocus][checked]", "value"), mv.has(".groups")), (vec!["C3"], false));
    let why = player.get(mv.link("Why?"));
    assert_eq!(why.texts("[autofocus] h2"), ["Why taking 3 from heap C wins"]);
    assert_has(&why.text(".why"), "the 4s, the 2s and the 1s do not pair up");
    assert_has(&why.text(".why"), "heap C needs just 2, so take 3");
    assert_eq!(player.press(&why, "take").texts(".moves li")[0], "You took 3 from heap C");

    let lost = player.get(player.start("heaps=1,2,3").link("Hint"));
    assert_has(&lost.text(".hint"), "No move wins");
    assert!(player.get(lost.link("toughest try")).has("[checked]"));
}

#[test]
fn a_message_game_gets_no_help_until_it_is_over() {
    let server = Server::start();
    let player = server.player();
    let page = player.start("heaps=1,3&opponent=message");
    assert!(!page.has("a[href*=hint]"));
    assert!(!player.get(&format!("{}?hint=4", page.path)).has(".hint, [checked], .marked"));
    assert_eq!(player.get(&format!("{}/review", page.path)).status, 422);
    assert_eq!(
        player.send(&page.press("restart").forging("action", "retry").forging("keep", "0")).status,
        422
    );

    let waiting = player.take(&page, "B2");
    let end = player.submit(&waiting.press("receive").with("message", "take 1 from A"));
    let retried = player.press(&player.get(end.link("Review")), "retry");
    assert_eq!((retried.heaps(), retried.text("h2")), (vec![1, 3], "Optimal computer".into()));
}

#[test]
fn analysis_explains_a_position_and_leads_on() {
    let server = Server::start();
    let player = server.player();
    let page = player.get("/analysis?heaps=3+5+7");
    assert_eq!(page.text("#verdict"), "The player to move wins");
    assert_eq!(
        page.texts("#winning a"),
        ["Take 1 from heap A", "Take 1 from heap B", "Take 1 from heap C"]
    );
    assert_eq!(page.texts(".groups code"), ["011", "101", "111", "001"]);
    assert_eq!(
        [page.all(".groups i").len(), page.all(".odd .g1").len(), page.all(".odd i").len()],
        [7, 3, 3]
    );
    assert_eq!(page.text("#link"), format!("{}/analysis?heaps=3,5,7&ending=normal", server.url()));
    assert_eq!(page.all(".options a").len(), 15);
    assert_eq!(
        player.get(page.link("Take 1 from heap A")).text("#verdict"),
        "The player to move loses"
    );
    assert_eq!(player.get("/analysis?heaps=0,0").text("#verdict"), "The game is over");
    assert_eq!(server.game_count(), 0);

    let limited = player.get("/analysis?heaps=21&max_take=3&ending=misere");
    assert_eq!(
        (limited.text("#verdict"), limited.all(".options a").len()),
        ("The player to move loses".into(), 3)
    );
    assert_has(&limited.text(".why"), "leaving one more than a multiple of 4");
    assert!(!limited.has(".groups"));
    assert_has(&player.get("/analysis?heaps=2,3,1").text(".why"), "can leave just two equal heaps");
    assert_eq!(player.press(&limited, "me").text(".rule"), limited.text(".rule"));

    let refused = player.get("/analysis?heaps=3,x");
    assert_eq!((refused.status, refused.attrs("#heaps", "value")), (422, vec!["3,x"]));
}

#[test]
fn a_lose_last_endgame_is_never_given_the_nim_sum_as_its_reason() {
    let server = Server::start();
    let player = server.player();
    let twins = player.get("/analysis?heaps=2,2&ending=misere").text(".why p");
    assert_has(&twins, "the other side leaves an odd number of single stones");
    for (heaps, verdict) in
        [("4,4&max_take=3", "wins"), ("1,1", "wins"), ("1,1,1", "loses"), ("1,5", "wins")]
    {
        let page = player.get(&format!("/analysis?heaps={heaps}&ending=misere"));
        assert_eq!(page.text("#verdict"), format!("The player to move {verdict}"));
        assert_has(&page.text(".why"), "an odd number of single stones");
        assert!(!page.has(".odd") && !page.text(".why").to_lowercase().contains("nim-sum"));
    }
}

#[test]
fn review_leads_with_the_deciding_move_and_a_retry_leaves_the_original_alone() {
    let server = Server::start();
    let player = server.player();
    let end = player.take_all(player.start("heaps=2,4&opponent=local"), "B2 A1 B2 A1");
    let review = player.get(end.link("Review"));
    assert_eq!(review.text("#lead"), "Move 3 decided the game");
    assert_has(&review.text("#story"), "Taking 1 from heap B would have won");
    assert_eq!(
        review.texts(".tag"),
        ["Kept the win", "No win to keep", "Threw it away", "Kept the win"]
    );
    assert_eq!(review.attrs(".strip path", "d"), ["M0 0h3v1H0z", "M3 1h2v1H3z"]);
    assert_eq!(review.attrs(".reviewed .dots span", "class"), ["own", "opp", "own", "opp"]);
    assert_eq!(review.texts(".reviewed .diagram")[2], "Heap A 1 ● Heap B 2 ○○ → 0");

    let retried = player.press(&review, "retry");
    assert_eq!((retried.heaps(), retried.text("h1")), (vec![1, 2], "Player A’s turn".into()));
    assert_eq!(player.get(&end.path).text("h1"), "Player B wins");
    // With every move kept there would be nothing to retry, and one more win in the score.
    assert_eq!(player.send(&review.press("retry").forging("keep", "4")).status, 422);
}

#[test]
fn review_is_kind_about_a_start_that_could_not_be_won() {
    let server = Server::start();
    let player = server.player();
    let end = player.play_out(player.start("heaps=1,3,5,7&opponent=optimal"));
    let review = player.get(end.link("Review"));
    assert_eq!(review.text("#lead"), "You did nothing wrong");
    assert_eq!(player.play_out(player.press(&review, "rematch")).text("h1"), "You win!");
}

#[test]
fn the_longest_game_is_shown_a_page_at_a_time() {
    let server = Server::start();
    let player = server.player();
    let piles: String = ('A'..='L').map(|letter| format!("Pile {letter}: 100\n")).collect();
    let moves: String =
        ('A'..='L').map(|letter| format!("Move: {letter}1\n").repeat(100)).collect();
    let text = format!("Normal play\nStarting position:\n{piles}Player A goes first.\n{moves}");
    let read = player.submit(&player.get("/import").press("read").with("message", &text));
    let end = player.press(&read, "start");
    assert_eq!(
        (end.text("h1"), end.attrs(".moves", "start")),
        ("Player B wins".into(), vec!["1161"])
    );
    let last = player.get(&format!("{}/review?page=999", end.path));
    assert_eq!(
        (last.attrs(".reviewed", "start"), last.all(".reviewed > li").len()),
        (vec!["1171"], 30)
    );
    assert_eq!(player.get(&format!("/analysis?heaps={LARGEST}")).all(".options a").len(), 1200);
}

#[test]
fn a_lesson_keeps_its_idea_back_and_a_loss_leads_to_the_mistake() {
    let server = Server::start();
    let player = server.player();
    let idea = "Make the heaps equal, then copy";
    let lesson = player.get("/learn/3");
    assert!(!lesson.body.contains(idea));
    assert_has(&player.get(lesson.link("Show the idea")).text(".lesson"), idea);

    let lost = player.take(&lesson, "A3");
    assert_has(&lost.text(".lesson"), idea);
    assert_eq!(player.get("/learn").text("#progress"), "0 of 8 won");
    let won = player.play_out(player.press(&player.get(lost.link("See the mistake")), "retry"));
    assert_eq!(won.link("Next lesson"), "/learn/4");
    assert_eq!(player.get("/learn").texts("ol .main:has(.tag) b"), ["Two unequal heaps"]);
    player.press(&won, "undo");
    assert_eq!(player.get("/learn").text("#progress"), "0 of 8 won");
}

#[test]
fn a_puzzle_accepts_any_winning_move_and_refutes_the_others() {
    let server = Server::start();
    let player = server.player();
    let puzzle = player.get("/puzzles/1");
    assert_eq!(puzzle.heaps(), [3, 3, 4]);
    let won = player.take(&puzzle, "C4");
    assert_eq!((won.text("h1"), won.link("Next puzzle")), ("That wins!".into(), "/puzzles/7"));
    assert_eq!(player.get("/puzzles/1?move=A1&heap=B").attrs("[checked]", "value"), ["B1"]);
    assert_eq!(player.get("/puzzles/1?move=A9").status, 422);

    for number in 1..=6 {
        let (puzzle, is_misere) = (player.get(&format!("/puzzles/{number}")), number > 3);
        for mv in puzzle.moves() {
            let mut after = puzzle.heaps();
            after[usize::from(mv.as_bytes()[0] - b'A')] -= mv[1..].parse::<u32>().unwrap();
            let (answer, wins) =
                (player.take(&puzzle, mv), winning_move(&after, is_misere).is_none());
            assert_eq!(answer.text("h1"), if wins { "That wins!" } else { "Not that one" });
            assert_eq!(answer.heaps() == after, wins);
            assert_eq!(winning_move(&answer.heaps(), is_misere), None);
        }
    }
    assert_eq!(server.game_count(), 0);
}

#[test]
fn the_daily_puzzle_has_the_days_number() {
    let server = Server::start();
    let today =
        || format!("/puzzles/{}", std::time::UNIX_EPOCH.elapsed().unwrap().as_secs() / 86_400);
    let (before, path, after) = (today(), server.player().get("/puzzles/today").path, today());
    assert!(path == before || path == after, "{path}");
}

#[test]
fn a_worksheet_is_the_same_for_the_same_link_and_its_key_is_right() {
    let server = Server::start();
    let link = "/worksheet?level=medium&ending=misere&sheet=1";
    let page = server.player().get(link);
    assert_eq!(page.body, server.player().get(link).body);
    assert_eq!((page.all(".sheet > li").len(), page.text(".key a")), (12, "7/2/4".into()));
    for answer in page.texts(".key li") {
        let (heaps, answer) = answer.split_once(": ").unwrap();
        let heaps = Vec::from_iter(heaps.split('/').map(|size| size.parse().unwrap()));
        let expected = winning_move(&heaps, true)
            .map(|mv| format!("take {} from heap {}", &mv[1..], &mv[..1]));
        assert!(answer.starts_with(expected.as_deref().unwrap_or("none")), "{heaps:?}: {answer}");
    }
    let for_pupils = server.player().get(page.link("without the key"));
    assert_eq!(
        (for_pupils.texts(".sheet li"), for_pupils.has(".key")),
        (page.texts(".sheet li"), false)
    );
    assert_eq!(server.player().get("/worksheet?sheet=-1").status, 422);
}
