//! The lessons that are quizzes.

use crate::support::{Player, QUIZZES, Server};

fn lessons_stored(server: &Server) -> Vec<String> {
    server.database().rows("SELECT number FROM progress WHERE kind = 'lesson' ORDER BY number")
}

#[test]
fn every_quiz_is_won_by_its_last_answer_and_nothing_else_is_stored() {
    let server = Server::start();
    let player = server.player();
    for (won, number) in QUIZZES.into_iter().enumerate() {
        let mut question = player.get(&format!("/learn/{number}"));
        loop {
            assert_eq!(lessons_stored(&server).len(), won, "{}", question.path);
            let right = player.answer_rightly(&question);
            let Some(next) = right.next_question() else { break };
            question = player.get(next);
        }
    }
    assert_eq!(lessons_stored(&server), QUIZZES.map(|number| number.to_string()));
    assert_eq!(server.game_count(), 0);
}

#[test]
fn a_wrong_answer_has_an_address_and_leads_back_to_its_question() {
    let server = Server::start();
    let player = server.player();
    let question = player.get("/learn/21?question=5");
    let wrong = player.press(&question, "a");
    assert_eq!(wrong.path, "/learn/21?question=5&answer=a");
    assert_eq!(wrong.link_to("question="), question.path);
    assert!(!wrong.can_press("d") && lessons_stored(&server).is_empty());
    assert_eq!(player.press(&question, "d").link_to("/learn/2"), "/learn/22");
}

#[test]
fn a_link_to_the_last_answer_wins_nothing() {
    let server = Server::start();
    assert_eq!(server.player().get("/learn/21?question=5&answer=d").status, 200);
    assert!(lessons_stored(&server).is_empty());
}

#[test]
fn an_open_question_gives_nothing_away() {
    let server = Server::start();
    let player = server.player();
    for number in QUIZZES {
        let mut question = player.get(&format!("/learn/{number}"));
        loop {
            assert!(!question.has(
                "[data-alone], [checked], a[href*='hint='], [href*='/analysis'], [href*='/teach']"
            ));
            let labels = question.attrs("[name=move]", "aria-label");
            assert!(labels.iter().all(|label| !label.contains('.')), "{labels:?}");
            let right = player.answer_rightly(&question);
            let Some(next) = right.next_question() else { break };
            question = player.get(next);
        }
    }
}

#[test]
fn a_heaps_button_previews_a_stone_and_answers_nothing() {
    let server = Server::start();
    let player = server.player();
    let question = player.get("/learn/22?question=3");
    assert_eq!(player.press(&question, "C").chosen_move(), Some("C1"));
    // As a text browser sends it, with the stone that happens to be checked.
    let sent = player.submit(&question.press("take").with("move", "C4").forging("heap", "B"));
    assert_eq!((sent.chosen_move(), sent.field("question")), (Some("B1"), "3"));
    assert!(lessons_stored(&server).is_empty());
}

#[test]
fn a_bad_answer_comes_back_to_its_question_with_the_cause() {
    let server = Server::start();
    let player = server.player();
    player.get("/");
    for (number, body) in [
        (17, "question=2"),
        (17, "question=2&answer=c"),
        (17, "question=2&answer=<b>"),
        (17, "question=2&move=A2"),
        (22, "question=2"),
        (22, "question=2&answer=a"),
        (22, "question=2&move=C9"),
        (22, "question=2&move=D1"),
    ] {
        let page = player.post_body(&format!("/learn/{number}"), body);
        assert_eq!((page.status, page.field("question")), (422, "2"), "{body}");
        assert!(page.has("[role=alert]"), "{body}");
    }
    for question in ["0", "6", "x", "-1", "99999999999999999999"] {
        assert_eq!(player.get(&format!("/learn/17?question={question}")).status, 404);
    }
}

#[test]
fn a_quiz_is_answered_and_won_with_no_cookie() {
    let server = Server::start();
    let post = |body| Player::new(&server.url()).post_body("/learn/17", body);
    assert_eq!(post("answer=A").header("location"), "/learn/17?question=1&answer=a");
    assert_eq!(post("question=5&move=A1").header("location"), "/learn/17?question=5&move=A1");
    assert_eq!(lessons_stored(&server).len(), 1);
}

#[test]
fn no_game_counts_as_a_quiz() {
    let server = Server::start();
    let player = server.player();
    let take = player.get("/learn/1").press("take").with("move", "A1");
    player.play_out(player.submit(&take.forging("lesson", "17")));
    assert_eq!(player.post_body("/learn/17", "action=first").status, 422);
    assert!(lessons_stored(&server).is_empty());
}
