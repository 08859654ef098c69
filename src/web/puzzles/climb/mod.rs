//! A course's climb: the board that the player has reached, the reason for an answer, or the result.

mod page;
mod reason;
mod result;
mod stairs;

use serde::Deserialize;

use crate::game::Keyword;
use crate::learning::{ClimbAnswer, Course};
use crate::play::ActionError;
use crate::web::forms::{FieldError, MoveForm, filled};
use crate::web::http::{HandlerResult, WebError, respond};
use crate::web::request::{Form, Path, Query};
use crate::web::state::Visit;
use crate::web::teach::class_link;
use crate::web::urls::{Assignment, SHARE};
use page::ClimbPage;
use reason::Answered;
use result::ResultPage;

/// The fields of a link, and of a form.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ClimbFields {
    action: String,
    revision: String,
    #[serde(flatten)]
    board: MoveForm,
    /// The revision whose answer to explain. Only the latest is kept.
    answered: String,
}

impl ClimbFields {
    fn answer(&self) -> Result<ClimbAnswer, FieldError> {
        match self.action.as_str() {
            "take" => self.board.chosen_move().map(ClimbAnswer::Move),
            "trap" => Ok(ClimbAnswer::Trap),
            _ => Err(FieldError::NoAction),
        }
    }
}

pub async fn show(
    visit: Visit,
    Path(course): Path<String>,
    Query(fields): Query<ClimbFields>,
) -> HandlerResult {
    let course = Course::from_keyword(&course).ok_or(WebError::NotFound)?;
    if fields.action == SHARE {
        return class_link::page(&visit.t, Assignment::Climb(course)).await;
    }
    page(&visit, course, &fields, None).await
}

pub async fn submit(
    visit: Visit,
    Path(course): Path<String>,
    Form(fields): Form<ClimbFields>,
) -> HandlerResult {
    let course = Course::from_keyword(&course).ok_or(WebError::NotFound)?;
    match act(&visit, course, &fields).await {
        Err(problem) => page(&visit, course, &fields, Some(&problem)).await,
        done => done,
    }
}

async fn act(visit: &Visit, course: Course, fields: &ClimbFields) -> HandlerResult {
    let Visit { app, t, player } = visit;
    if let Some(heap) = fields.board.previewed_heap() {
        return respond::redirect(&t.urls.climb_preview(course, heap));
    }
    let seen = filled(&fields.revision).map(str::parse).transpose();
    let seen = seen.map_err(|_| ActionError::NoRevision)?;
    if fields.action == "restart" {
        app.play.restart_climb(player, course, seen).await?;
        return t.redirect_after_storing(&t.urls.climb(course));
    }
    let (answer, seen) = (fields.answer()?, seen.ok_or(ActionError::NoRevision)?);
    let revision = app.play.answer_climb(player, course, seen, answer).await?;
    t.redirect_after_storing(&t.for_this_player(t.urls.climb_reason(course, revision)))
}

async fn page(
    Visit { app, t, player }: &Visit,
    course: Course,
    fields: &ClimbFields,
    problem: Option<&WebError>,
) -> HandlerResult {
    let stored = app.play.climb(player, course).await?;
    let asked = fields.answered.parse::<i64>().ok();
    let answered =
        if asked == Some(stored.revision) { Answered::last_in(&stored.climb) } else { None };
    let alert = match problem {
        Some(problem) => Some(t.problem(problem).text),
        None => (asked.is_some() && t.device.is_new).then(|| t.puzzle_not_counted_link()),
    };
    let response = if stored.climb.is_over() && answered.is_none() {
        respond::page_or_refusal(problem, &ResultPage::new(t, stored, alert))
    } else {
        let mut page = ClimbPage::new(t, stored, answered.as_ref(), alert);
        // A refused move may have been meant for another board.
        page.board
            .choose(fields.board.preview(stored.climb.board.rules).filter(|_| problem.is_none()));
        respond::page_or_refusal(problem, &page)
    };
    Ok(respond::with_revision(stored.revision, response?))
}
