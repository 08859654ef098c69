//! The quizzes, as a browser shows them.

use serde_json::json;

use super::Browser;
use super::fitting::misfits;
use crate::support::{QUIZZES, Server, eventually, languages};

/// On the phone that it is made for, none of its words need be scrolled to either.
#[test]
#[ignore = "needs chromium"]
fn every_question_and_answer_of_a_quiz_fits_a_phone_in_every_language() {
    let (server, browser) = (Server::start(), Browser::for_measuring());
    let (player, mut paths, mut faults) = (server.player(), Vec::new(), Vec::new());
    for number in QUIZZES {
        let mut question = player.get(&format!("/learn/{number}"));
        loop {
            let right = player.answer_rightly(&question);
            let first = match question.moves().first() {
                Some(mv) => player.take(&question, mv),
                None => player.press(&question, "a"),
            };
            paths.extend([question.path, right.path.clone(), first.path]);
            let Some(next) = right.next_question() else { break };
            question = player.get(next);
        }
    }
    paths.dedup();
    // As the player who has won them, so that each last answer has the quiz's idea too.
    browser.visit(&server, "/");
    browser.set_cookie(&player.cookie.lock().unwrap());
    let scrolling = "return all('.lesson').some(e => e.scrollHeight > e.clientHeight + 1)";
    for tag in languages() {
        browser.visit(&server, &format!("/?lang={tag}"));
        for path in &paths {
            browser.visit(&server, path);
            let found = (misfits(&browser), browser.measure(scrolling));
            if found != (json!([]), json!(false)) {
                faults.push(format!("{tag}, {path}: {found:?}"));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
#[ignore = "needs chromium"]
fn a_quiz_can_be_answered_by_keyboard() {
    let (server, browser) = (Server::start(), Browser::for_measuring());
    browser.visit(&server, "/learn/17?question=4");
    // From the question, past its words, to the first answer; and then on to the next question.
    for keys in
        [&["Tab", "Tab", "Enter"][..], &["Tab", "Tab", "Enter"], &["Tab", "Tab", " ", "Enter"]]
    {
        eventually(|| browser.is_focused("h1").then_some(()));
        browser.leaving(|| keys.iter().for_each(|key| browser.key(key)));
    }
    assert_eq!(server.database().rows("SELECT number FROM progress"), ["17"]);
}
