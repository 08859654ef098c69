//! A lesson that is a quiz. Its place is in the address, and only the last answer is stored.

mod board;
mod page;
mod words;

use serde::Deserialize;

use crate::learning::{Answer, Lesson, LessonsWon, Question};
use crate::play::ActionError;
use crate::web::forms::{self, FieldError, MoveForm};
use crate::web::http::{HandlerResult, WebError, respond};
use crate::web::state::Visit;
use page::page;

/// The values of the answer buttons, in order.
const LETTERS: [&str; 4] = ["a", "b", "c", "d"];

/// The fields of a link, and of a form.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct QuizFields {
    /// Counted from one.
    question: String,
    answer: String,
    #[serde(flatten)]
    board: MoveForm,
}

/// One question of a quiz.
#[derive(Clone, Copy)]
struct Place {
    lesson: Lesson,
    number: usize,
    count: usize,
    question: &'static Question,
}

impl Place {
    fn at(lesson: Lesson, number: usize) -> Option<Self> {
        let questions = lesson.questions()?;
        let question = questions.get(number.checked_sub(1)?)?;
        Some(Self { lesson, number, count: questions.len(), question })
    }

    fn is_won_by(&self, answer: Answer) -> bool {
        self.number == self.count && self.question.is_right(answer)
    }
}

impl QuizFields {
    fn place(&self, lesson: Lesson) -> Result<Place, WebError> {
        let number = forms::filled(&self.question).map_or(Ok(1), str::parse);
        number.ok().and_then(|number| Place::at(lesson, number)).ok_or(WebError::NotFound)
    }

    /// `None` if the fields only ask for the question, or for a heap's first stone.
    fn answer(&self, question: &Question) -> Result<Option<Answer>, WebError> {
        if self.answer.is_empty() && !self.board.has_move() {
            return Ok(None);
        }
        if question.is_on_board() {
            let mv = self.board.chosen_move()?;
            return Ok(Some(question.play(mv).map_err(ActionError::IllegalMove)?));
        }
        let mut offered = LETTERS.into_iter().zip(question.choices());
        let (_, chosen) =
            offered.find(|(it, _)| *it == self.letter()).ok_or(FieldError::NoAnswer)?;
        Ok(Some(chosen))
    }

    fn letter(&self) -> String {
        self.answer.trim().to_ascii_lowercase()
    }
}

pub async fn show(visit: &Visit, lesson: Lesson, fields: &QuizFields) -> HandlerResult {
    let Visit { app, t, player } = visit;
    let (place, won) = (fields.place(lesson)?, app.play.lessons_won(player).await?);
    page(t, place, &won, fields, fields.answer(place.question))
}

pub async fn submit(visit: &Visit, lesson: Lesson, fields: &QuizFields) -> HandlerResult {
    let place = fields.place(lesson)?;
    let refused = |problem| page(&visit.t, place, &LessonsWon::default(), fields, Err(problem));
    act(visit, place, fields).await.or_else(refused)
}

async fn act(visit: &Visit, place: Place, fields: &QuizFields) -> HandlerResult {
    let Visit { app, t, player } = visit;
    let Place { lesson, number, question, .. } = place;
    if let Some(heap) = fields.board.previewed_heap() {
        return respond::redirect(&t.urls.question_with(lesson, number, "heap", heap));
    }
    let is_on_board = question.is_on_board();
    let missing = if is_on_board { FieldError::NoMove } else { FieldError::NoAnswer };
    let answer = fields.answer(question)?.ok_or(missing)?;
    let url = match answer {
        Answer::Move(turn) if is_on_board => t.urls.question_with(lesson, number, "move", turn.mv),
        _ => t.urls.question_with(lesson, number, "answer", fields.letter()),
    };
    let url = t.for_this_player(url);
    if !place.is_won_by(answer) {
        return respond::redirect(&url);
    }
    app.play.win_quiz(player, lesson).await?;
    t.redirect_after_storing(&url)
}
