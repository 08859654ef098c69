//! The three courses as cards, and forgetting them.

use askama::Template;
use serde::Deserialize;

use super::course_progress::CourseProgress;
use crate::game::Keyword;
use crate::learning::Course;
use crate::play::LessonsPlayed;
use crate::web::forms::Switch;
use crate::web::http::{HandlerResult, respond};
use crate::web::request::{PageContext, Query};
use crate::web::state::Visit;
use crate::web::ui::{ConfirmPage, Picture, Subject};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct LearnQuery {
    forgotten: String,
}

pub async fn show(
    Visit { app, t, player }: Visit,
    Query(query): Query<LearnQuery>,
) -> HandlerResult {
    let played = &app.play.lessons_played(&player).await?;
    let was_reset = Switch::is_on(&query.forgotten) && played.is_empty();
    respond::page(&LearnPage { t: &t, played, was_reset })
}

pub async fn confirm_reset(Visit { t, .. }: Visit) -> HandlerResult {
    let animal = t.device.shown_animal();
    respond::page(&ConfirmPage {
        t: &t,
        question: animal.map_or(t.learn_reset(), |animal| t.learn_reset_of(t.name_of(animal))),
        subject: animal.map(Subject::Player),
        cost: Some(t.learn_reset_or_add(t.urls.players())),
        warning: t.learn_reset_warning(),
        url: t.urls.reset_lessons(),
        action: "delete",
        fields: Vec::new(),
        confirm: t.learn_reset_confirm(),
        cancel: t.learn_reset_cancel(),
        cancel_url: t.urls.learn(),
    })
}

pub async fn reset(Visit { app, t, player }: Visit) -> HandlerResult {
    app.play.forget_lessons(&player).await?;
    respond::redirect(&t.urls.learn_after_reset())
}

#[derive(Template)]
#[template(path = "learn/index.html")]
struct LearnPage<'a> {
    t: &'a PageContext,
    played: &'a LessonsPlayed,
    was_reset: bool,
}
