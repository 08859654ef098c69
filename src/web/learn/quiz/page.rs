//! The page of one question: open, or with an answer and its reason.

use askama::Template;

use super::{LETTERS, Place, QuizFields};
use crate::game::{Ending, Rules};
use crate::learning::{Answer, Ask, LessonsWon, Question};
use crate::web::board::Board;
use crate::web::game::after_win;
use crate::web::http::{HandlerResult, WebError, respond};
use crate::web::i18n::{Markup, arg};
use crate::web::request::PageContext;
use crate::web::ui::{Button, Picture, RulesLine};
use crate::web::urls::Assignment;

pub(super) fn page(
    t: &PageContext,
    place: Place,
    won: &LessonsWon,
    fields: &QuizFields,
    answer: Result<Option<Answer>, WebError>,
) -> HandlerResult {
    let (question, problem) = (place.question, answer.clone().err());
    let answer = answer.ok().flatten();
    let turns = answer.map(|answer| question.turns_shown(answer)).unwrap_or_default();
    let mut board = Board::of_question(t, question, answer, &turns);
    board.choose(fields.board.preview(question.rules));
    board.focuses_chosen = problem.is_none();
    let alert = problem.as_ref().map(|problem| t.problem(problem).text);
    let page = QuizPage { t, place, question, answer, won, board, alert };
    respond::page_with(problem.as_ref(), &page)
}

#[derive(Template)]
#[template(path = "learn/quiz/page.html")]
struct QuizPage<'a> {
    t: &'a PageContext,
    place: Place,
    question: &'a Question,
    answer: Option<Answer>,
    won: &'a LessonsWon,
    board: Board<'a>,
    alert: Option<Markup>,
}

#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Open,
    Wrong,
    /// A move from a trap, which was asked for and was bound to fail.
    Tried,
    Right,
    /// The last question is right, but this browser's player has not won the quiz.
    NotCounted,
    /// The last question is right, and that is stored.
    Won,
}

impl QuizPage<'_> {
    fn outcome(&self) -> Outcome {
        match self.answer {
            None => Outcome::Open,
            Some(_) if self.question.ask == Ask::AnyMove => Outcome::Tried,
            Some(answer) if !self.question.is_right(answer) => Outcome::Wrong,
            Some(answer) if !self.place.is_won_by(answer) => Outcome::Right,
            Some(_) if self.won.contains(self.place.lesson) => Outcome::Won,
            Some(_) => Outcome::NotCounted,
        }
    }

    fn heading(&self) -> Markup {
        match self.outcome() {
            Outcome::Open => self.t.question(self.question),
            Outcome::Wrong => self.t.quiz_wrong(),
            Outcome::Tried => self.t.quiz_any_move_tried(),
            Outcome::Right | Outcome::NotCounted => self.t.quiz_right(),
            Outcome::Won => self.t.quiz_won(),
        }
    }

    /// What the question needs to be told, or the reason for the answer.
    fn words(&self) -> Markup {
        match self.answer {
            Some(answer) => self.t.reason_for(self.question, answer),
            None => self.t.lead(self.place.lesson, self.question),
        }
    }

    /// Plain Win last goes without saying, and the groups have nothing to do with it.
    fn shows_rules(&self) -> bool {
        self.question.rules != Rules::plain(Ending::Normal)
    }

    fn table_state(&self) -> &'static str {
        match self.outcome() {
            Outcome::Open => "",
            Outcome::Wrong | Outcome::Tried => " wrong",
            Outcome::Right | Outcome::NotCounted => " right",
            Outcome::Won => " right won",
        }
    }

    fn choices(&self) -> impl Iterator<Item = (&'static str, Markup)> {
        let labels = self.question.choices().into_iter().map(|choice| self.t.answer(choice));
        LETTERS.into_iter().zip(labels)
    }

    /// What follows an answer.
    fn buttons(&self) -> Vec<Button> {
        let (t, Place { lesson, number, count, .. }) = (self.t, self.place);
        let question = |number| t.for_this_player(t.urls.question(lesson, number));
        let again = |label| Button::link(Picture::Again, label, question(number));
        let next = |label| Button::link(Picture::Next, label, question(number + 1));
        match self.outcome() {
            Outcome::Open => vec![],
            Outcome::Wrong => vec![again(t.game_try_again()).primary()],
            Outcome::Tried => {
                vec![again(t.quiz_any_move_again()), next(t.quiz_any_move_give_up()).primary()]
            }
            Outcome::Right if number < count => vec![next(t.quiz_next()).primary()],
            Outcome::Right | Outcome::NotCounted | Outcome::Won => {
                let step = after_win(t, lesson, self.won);
                vec![Button::link(Picture::Next, step.text, step.url).primary()]
            }
        }
    }
}
