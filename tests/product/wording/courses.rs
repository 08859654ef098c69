//! The courses and their quizzes say what is true, and count alike everywhere.

use super::{assert_reads, assert_says, mentions};
use crate::support::{COURSES, Server};

#[test]
fn a_course_has_the_same_count_on_learn_on_its_page_and_on_each_lesson() {
    let server = Server::start();
    let player = server.player();
    let learn = player.get("/learn");
    assert_reads(&learn, "section h2", &["Count to win", "Win at Nim", "Why it works"]);
    for (name, lessons) in COURSES {
        let count = lessons.len();
        assert_says(&learn, &format!("section:has([href$={name}])"), &format!("0 of {count} won"));
        let course = player.get(&format!("/learn/{name}"));
        assert_says(&course, "main", &format!("0 of {count} won"));
        let links = Vec::from_iter(lessons.iter().map(|number| format!("/learn/{number}")));
        assert_eq!(course.attrs("ol a", "href"), links);
        for (step, link) in (1..).zip(links) {
            assert_says(&player.get(&link), "main", &format!("Lesson {step} of {count}"));
        }
    }
}

#[test]
fn a_course_ends_on_its_own_finish() {
    let server = Server::start();
    let player = server.player();
    let last = COURSES[0].1.iter().map(|&number| player.win_lesson(number)).collect::<Vec<_>>();
    assert_reads(&last[7], "form [href='/learn/count']:not(section *)", &["Finish the course"]);
    let finish = player.get("/learn/count");
    assert_says(&finish, "main", "You can count to win!");
    assert_says(&finish, "main", "8 of 8 won");
    assert!(finish.has_link_to("/learn/win") && !mentions(&finish, "0 of"));
}

#[test]
fn a_course_is_finished_only_when_every_one_of_its_lessons_is_won() {
    let server = Server::start();
    let player = server.player();
    for number in 9..=12 {
        player.win_lesson(number);
    }
    let course = player.get("/learn/count");
    assert_says(&course, "main", "3 of 8 won");
    assert_eq!(course.text("ol").matches("Won").count(), 3);
    assert!(!mentions(&course, "You can count to win!"));
    assert_says(&player.get("/learn/why"), "main", "1 of 10 won");
}

#[test]
fn a_task_speaks_of_the_start_and_goes_once_the_learner_has_moved() {
    let server = Server::start();
    let player = server.player();
    let (task, start) = ("The top stone is extra", player.get("/learn/9"));
    let moved = player.take(&start, "A1");
    assert!(mentions(&start, task) && !mentions(&moved, task));
    assert!(moved.has_link_to("idea=1") && mentions(&player.press(&moved, "undo"), task));
}

#[test]
fn each_answer_of_a_quiz_gets_its_own_reason() {
    let server = Server::start();
    for (query, heading, reason) in [
        ("17?answer=b", "Not quite", "No stone is extra. It is a trap!"),
        ("17?question=2&answer=b", "Right!", "2 stones are extra. It is no trap."),
        ("17?question=5&move=A2", "Not quite", "does not leave a trap. 2 stones are extra"),
        ("20?answer=a", "Not quite", "3 is not a group"),
        ("20?answer=c", "Not quite", "Two 2s make a bigger group, of 4"),
        ("20?answer=b", "Right!", "6 is 4 + 2"),
        ("21?answer=b", "Not quite", "There is no group of 2 here"),
        ("21?answer=c", "Not quite", "There are two 4s"),
        ("21?answer=d", "Not quite", "There is just one 1"),
        ("21?question=4&answer=b", "Right!", "There are 3 groups of 2"),
        ("22?move=B2", "Not quite", "One group is alone: 4. Before your move"),
        ("23?answer=a", "Not quite", "Heap A has no 4"),
        ("23?question=2&answer=b", "Not quite", "One group is alone: 2"),
        ("24?question=2&answer=a", "Not quite", "The computer can take 4 and leave 0"),
        ("24?question=6&move=A3", "Not quite", "The computer can take 3 and leave 2"),
        ("24?question=4&answer=a", "Right!", "From 7, a move leaves 6, 4 or 3"),
        ("25?move=C3", "That did not work", "alone: 4 and 1"),
        ("29?question=3&answer=b", "Not quite", "leaves 3, which has the value 1"),
        ("29?question=3&answer=d", "Not quite", "No move from 4 reaches the value 2"),
        ("30?question=4&move=A3", "Not quite", "The values are 0 and 2"),
    ] {
        let page = server.player().get(&format!("/learn/{query}"));
        assert_reads(&page, "h1", &[heading]);
        assert!(page.description("h1").contains(reason), "{query}: {}", page.description("h1"));
    }
}

#[test]
fn rows_are_told_in_words_too() {
    let server = Server::start();
    let player = server.player();
    assert_says(&player.get("/learn/10"), "main", "Full rows of 4: 5. Extra stones: 1.");
    assert_says(&player.get("/learn/19"), "main", "Full rows of 3: 2. Extra stones: 2. Below them");
}

#[test]
fn the_proof_credits_its_finders_and_is_linked_from_where_it_is_wanted() {
    let server = Server::start();
    let player = server.player();
    let proof = player.get("/proof");
    for words in ["binary", "XOR", "nim-sum", "Bouton", "last stone loses", "Sprague", "Grundy"] {
        assert!(mentions(&proof, words), "{words}");
    }
    let pictured = "A2 B4 C6 A2 B4 C3 A2 B9 C12 A2 B9 C11 A1 B1 C5 A1 B1 C1".split(' ');
    assert_reads(&proof, "th[scope=row]", &Vec::from_iter(pictured));
    for page in [player.get("/rules"), player.get("/analysis"), player.win_lesson(27)] {
        assert!(page.has_link_to("/proof"), "{}", page.path);
    }
}
