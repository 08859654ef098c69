//! Every answer of every quiz, against the search.

use super::claims::right_letter;
use crate::learning::{Answer, Ask, Lesson, Question};
use crate::testing::{Search, alone};

fn questions() -> impl Iterator<Item = &'static Question> {
    Lesson::all().filter_map(Lesson::questions).flatten()
}

fn answers(question: &Question) -> Vec<Answer> {
    let moves = question.rules.moves(&question.position).map(|mv| question.play(mv).unwrap());
    Some(question.choices()).filter(|choices| !choices.is_empty()).unwrap_or(moves.collect())
}

#[test]
fn an_answer_is_right_exactly_when_the_search_says_so() {
    for question in questions() {
        let (heaps, mut search) =
            (Vec::from_iter(question.position.sizes()), Search::new(question.rules));
        for answer in answers(question) {
            let is_right = match answer {
                Answer::IsTrap(is_trap) => is_trap != search.wins(heaps.clone()),
                Answer::Split(parts) => {
                    assert_eq!([parts.iter().sum::<u32>()], heaps[..], "{question:?}");
                    parts == alone(&heaps)
                }
                Answer::Alone(group) => Vec::from_iter(group) == alone(&heaps),
                Answer::Cover(heap) => {
                    search.winning_moves(heaps.clone()).iter().any(|mv| mv.heap == heap)
                }
                Answer::Value(value) => search.values(&heaps) == [value],
                Answer::Claim(claim, letter) => {
                    letter == right_letter(claim.name, &heaps, &mut search)
                }
                Answer::Move(turn) if question.ask == Ask::AnyMove => {
                    assert!(search.mover_wins(&turn.after), "every try must fail");
                    true
                }
                Answer::Move(turn) => !search.mover_wins(&turn.after),
            };
            assert_eq!(question.is_right(answer), is_right, "{question:?} {answer:?}");
        }
    }
}

#[test]
fn a_question_has_two_to_four_buttons_with_one_right_or_a_right_and_a_wrong_move() {
    for question in questions().filter(|question| question.ask != Ask::AnyMove) {
        let answers = answers(question);
        let right = answers.iter().filter(|&&answer| question.is_right(answer)).count();
        match question.choices().len() {
            0 => assert!((1..answers.len()).contains(&right), "{question:?}"),
            buttons => assert!((2..=4).contains(&buttons) && right == 1, "{question:?}"),
        }
    }
}

#[test]
fn no_quiz_ends_on_a_question_that_a_coin_could_answer() {
    for questions in Lesson::all().filter_map(Lesson::questions) {
        assert_ne!(questions.last().unwrap().choices().len(), 2, "{questions:?}");
    }
}

#[test]
fn every_move_that_a_reason_shows_can_be_played() {
    for question in questions() {
        if let Ask::Claim(claim) = question.ask {
            let turns = question.turns_shown(Answer::Claim(claim, claim.right));
            assert_eq!(turns.len(), claim.shown.len(), "{question:?}");
        }
    }
}
