//! The lessons. Each is an ordinary game, which its first Take stores.

use askama::Template;

use super::game::Asked;
use crate::course::Lesson;
use crate::web::Urls;
use crate::web::extract::{Query, Segment, Visit};
use crate::web::problem::Problem;
use crate::web::respond::{self, Answer};
use crate::web::start::new_id;
use crate::web::words::Named;

#[derive(Template)]
#[template(path = "learn.html")]
struct Page<'a> {
    urls: &'a Urls,
    /// Each lesson, and whether it has been won.
    lessons: [(Lesson, bool); Lesson::ALL.len()],
    won: usize,
    next: Option<Lesson>,
}

pub async fn index(visit: Visit) -> Answer {
    let won = visit.app.store.lessons_won(visit.player).await?;
    let lessons = Lesson::ALL.map(|lesson| (lesson, won.contains(&lesson.number())));
    let next = lessons.iter().find(|(_, is_won)| !is_won).map(|(lesson, _)| *lesson);
    respond::page(&Page { urls: &visit.app.urls, lessons, won: won.len(), next })
}

pub async fn show(
    visit: Visit,
    Segment(number): Segment<u8>,
    Query(asked): Query<Asked>,
) -> Answer {
    let lesson = Lesson::numbered(number).ok_or(Problem::NotFound)?;
    asked.answer(&visit, &visit.unsaved(new_id(), Some(lesson)))
}
