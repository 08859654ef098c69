//! The three courses as cards, and forgetting them for the next learner.

use askama::Template;
use axum::extract::State;
use serde::Deserialize;

use super::course_progress::CourseProgress;
use crate::game::Keyword;
use crate::learning::Course;
use crate::play::{LessonsPlayed, Player};
use crate::web::forms::Switch;
use crate::web::http::{HandlerResult, respond};
use crate::web::request::{PageContext, Query};
use crate::web::state::AppState;
use crate::web::ui::{ConfirmPage, Picture};
use crate::web::urls::Urls;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct LearnQuery {
    forgotten: String,
}

pub async fn show(
    State(app): State<AppState>,
    t: PageContext,
    player: Player,
    Query(query): Query<LearnQuery>,
) -> HandlerResult {
    let played = &app.play.lessons_played(&player).await?;
    let was_reset = Switch::is_on(&query.forgotten) && played.is_empty();
    respond::page(&LearnPage { t: &t, urls: &app.urls, played, was_reset })
}

pub async fn confirm_reset(State(app): State<AppState>, t: PageContext) -> HandlerResult {
    respond::page(&ConfirmPage {
        t: &t,
        urls: &app.urls,
        question: t.learn_reset(),
        game: None,
        cost: None,
        warning: t.learn_reset_warning(),
        url: app.urls.reset_lessons(),
        confirm: t.learn_reset_confirm(),
        cancel: t.learn_reset_cancel(),
        cancel_url: app.urls.learn(),
    })
}

pub async fn reset(State(app): State<AppState>, player: Player) -> HandlerResult {
    app.play.forget_lessons(&player).await?;
    respond::redirect(&app.urls.learn_after_reset())
}

#[derive(Template)]
#[template(path = "learn/index.html")]
struct LearnPage<'a> {
    t: &'a PageContext,
    urls: &'a Urls,
    played: &'a LessonsPlayed,
    was_reset: bool,
}
