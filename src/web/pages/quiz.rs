//! A lesson that is a quiz. Its place is in the address, and only the last answer is stored.

use askama::Template;
use serde::Deserialize;

use crate::course::{Answer, Ask, Lesson, LessonsWon, Question};
use crate::game::{Ending, Heap, Rules};
use crate::play::{Player, Refusal};
use crate::web::error::Problem;
use crate::web::forms::{self, FieldError};
use crate::web::language::Language;
use crate::web::respond::{self, HandlerResult};
use crate::web::state::App;
use crate::web::urls::Urls;
use crate::web::views::{Board, Button, Picture, RulesLine, after_win};
use crate::web::words::{Markup, arg};

/// The values of the answer buttons, in order.
const LETTERS: [&str; 4] = ["a", "b", "c", "d"];

/// The fields of a link, and of a form.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct QuizFields {
    /// Counted from one.
    question: String,
    answer: String,
    #[serde(rename = "move")]
    mv: String,
    heap: String,
}

/// One question of a quiz.
#[derive(Clone, Copy)]
pub struct Place {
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
    fn place(&self, lesson: Lesson) -> Result<Place, Problem> {
        let number = forms::filled(&self.question).map_or(Ok(1), str::parse);
        number.ok().and_then(|number| Place::at(lesson, number)).ok_or(Problem::NotFound)
    }

    /// `None` if the fields only ask for the question, or for a heap's first stone.
    fn answer(&self, question: &Question) -> Result<Option<Answer>, Problem> {
        // A text browser sends a stone along with a heap's button. Only Take makes it an answer.
        if self.answer.is_empty() && self.mv.is_empty() || Heap::parse(&self.heap).is_some() {
            return Ok(None);
        }
        let choices = question.choices();
        if choices.is_empty() {
            let mv = forms::chosen_move(&self.mv)?;
            return Ok(Some(question.play(mv).map_err(Refusal::IllegalMove)?));
        }
        let mut offered = LETTERS.into_iter().zip(choices);
        let chosen = offered.find(|(letter, _)| self.answer.trim().eq_ignore_ascii_case(letter));
        Ok(Some(chosen.ok_or(FieldError::NoAnswer)?.1))
    }
}

pub async fn show(
    app: &App,
    t: &Language,
    player: &Player,
    lesson: Lesson,
    fields: &QuizFields,
) -> HandlerResult {
    let (place, won) = (fields.place(lesson)?, app.play.lessons_won(player).await?);
    page(t, &app.urls, place, &won, fields, fields.answer(place.question))
}

pub async fn submit(
    app: &App,
    t: &Language,
    player: Result<Player, Problem>,
    lesson: Lesson,
    fields: &QuizFields,
) -> HandlerResult {
    let place = fields.place(lesson)?;
    match act(app, player, place, fields).await {
        Ok(url) => respond::redirect(&url),
        Err(problem) => page(t, &app.urls, place, &LessonsWon::default(), fields, Err(problem)),
    }
}

/// Returns the address to go to next.
async fn act(
    app: &App,
    player: Result<Player, Problem>,
    place: Place,
    fields: &QuizFields,
) -> Result<String, Problem> {
    let (urls, Place { lesson, number, question, .. }) = (&app.urls, place);
    if let Some(heap) = Heap::parse(&fields.heap) {
        return Ok(urls.question_with(lesson, number, "heap", heap));
    }
    let choices = question.choices();
    let missing = if choices.is_empty() { FieldError::NoMove } else { FieldError::NoAnswer };
    let answer = fields.answer(question)?.ok_or(missing)?;
    if place.is_won_by(answer) {
        app.play.win_quiz(&player?, lesson).await?;
    }
    let letter = LETTERS.into_iter().zip(choices).find(|&(_, choice)| choice == answer);
    Ok(match (letter, answer) {
        (None, Answer::Move(turn)) => urls.question_with(lesson, number, "move", turn.mv),
        _ => urls.question_with(lesson, number, "answer", fields.answer.trim().to_lowercase()),
    })
}

fn page(
    t: &Language,
    urls: &Urls,
    place: Place,
    won: &LessonsWon,
    fields: &QuizFields,
    answer: Result<Option<Answer>, Problem>,
) -> HandlerResult {
    let (question, problem) = (place.question, answer.clone().err());
    let answer = answer.ok().flatten();
    let turns = answer.map(|answer| question.turns_shown(answer)).unwrap_or_default();
    let mut board = Board::of_question(t, question, answer, &turns);
    let previewed = Heap::parse(&fields.heap).map(|heap| question.rules.least_take(heap));
    board.choose(previewed.or(forms::chosen_move(&fields.mv).ok()));
    board.focuses_chosen = problem.is_none();
    let alert = problem.as_ref().map(|problem| t.problem(problem).text);
    let page = QuizPage { t, urls, place, question, answer, won, board, alert };
    respond::page_with(problem.as_ref(), &page)
}

#[derive(Template)]
#[template(path = "quiz.html")]
struct QuizPage<'a> {
    t: &'a Language,
    urls: &'a Urls,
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
    /// The last question is right, and that is stored.
    Won,
}

impl QuizPage<'_> {
    fn outcome(&self) -> Outcome {
        match self.answer {
            None => Outcome::Open,
            Some(_) if self.question.ask == Ask::AnyMove => Outcome::Tried,
            Some(answer) if !self.question.is_right(answer) => Outcome::Wrong,
            Some(answer)
                if self.place.is_won_by(answer) && self.won.contains(self.place.lesson) =>
            {
                Outcome::Won
            }
            Some(_) => Outcome::Right,
        }
    }

    fn heading(&self) -> Markup {
        match self.outcome() {
            Outcome::Open => self.t.question(self.question),
            Outcome::Wrong => self.t.quiz_wrong(),
            Outcome::Tried => self.t.quiz_any_move_tried(),
            Outcome::Right => self.t.quiz_right(),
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
            Outcome::Right => " right",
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
        let again = |label| Button::link(Picture::Again, label, self.urls.question(lesson, number));
        let next =
            |label| Button::link(Picture::Next, label, self.urls.question(lesson, number + 1));
        match self.outcome() {
            Outcome::Open => vec![],
            Outcome::Wrong => vec![again(t.game_try_again()).primary()],
            Outcome::Tried => {
                vec![again(t.quiz_any_move_again()), next(t.quiz_any_move_give_up()).primary()]
            }
            Outcome::Right if number < count => vec![next(t.quiz_next()).primary()],
            Outcome::Right | Outcome::Won => {
                let step = after_win(t, self.urls, lesson, self.won);
                vec![Button::link(Picture::Next, step.text, step.url).primary()]
            }
        }
    }
}
