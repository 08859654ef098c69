//! A lesson. Most are an ordinary game, which its first Take stores. Some ask first who starts, and
//! some are a `quiz`.

use askama::Template;
use serde::Deserialize;
use uuid::Uuid;

use super::quiz::{self, QuizFields};
use crate::game::Help;
use crate::learning::Lesson;
use crate::play::{Unsaved, new_id, seed};
use crate::web::board::{LessonBox, OfferTable};
use crate::web::forms::{self, SideForm};
use crate::web::game::{self, BoardQuery};
use crate::web::http::{HandlerResult, WebError, respond};
use crate::web::request::{Form, PageContext, Path, Query};
use crate::web::state::Visit;
use crate::web::teach::{ShareQuery, class_link};
use crate::web::ui::{Button, Picture};
use crate::web::urls::{Assignment, Offer, OpenHelp};

pub async fn show(
    visit: Visit,
    Path(number): Path<u8>,
    Query(query): Query<BoardQuery>,
    Query(quiz_fields): Query<QuizFields>,
    Query(share): Query<ShareQuery>,
) -> HandlerResult {
    let Visit { t, player, .. } = &visit;
    let (lesson, id) = (Lesson::numbered(number).ok_or(WebError::NotFound)?, new_id());
    if share.asks_for_link() {
        return class_link::page(t, Assignment::Lesson(lesson)).await;
    }
    let Some(setup) = lesson.setup(seed(id)) else {
        return quiz::show(&visit, lesson, &quiz_fields).await;
    };
    if !lesson.asks_starter() {
        let unsaved = &player.unsaved_game(id, Unsaved::Lesson(lesson));
        let overlay = query.overlay(t, &unsaved.game);
        return game::page(&visit, unsaved, overlay, query.open_help()).await;
    }
    let open_help = query.open_help();
    let offer = Offer { setup, player_chooses: true };
    let mut table = OfferTable::new(t, &offer);
    table.board.draw(lesson.drawing());
    table.lesson = Some(LessonBox::opening(t, lesson, open_help));
    let help = offer.setup.allows().help;
    respond::page(&ChoicePage { t, lesson, help, id, open_help, table })
}

#[derive(Deserialize)]
pub struct LessonForm {
    #[serde(flatten)]
    side: SideForm,
    #[serde(flatten)]
    quiz: QuizFields,
}

pub async fn submit(
    visit: Visit,
    Path(number): Path<u8>,
    Form(LessonForm { side, quiz }): Form<LessonForm>,
) -> HandlerResult {
    let Visit { app, t, player } = &visit;
    let lesson = Lesson::numbered(number).ok_or(WebError::NotFound)?;
    if lesson.questions().is_some() {
        return quiz::submit(&visit, lesson, &quiz).await;
    }
    if !lesson.asks_starter() {
        return Err(WebError::WrongMethod);
    }
    let id =
        app.play.start_lesson(player, forms::id_or_new(&side.id), lesson, side.starter()?).await?;
    t.redirect_after_storing(&t.urls.game_with(&id, OpenHelp::parse("", &side.idea)))
}

#[derive(Template)]
#[template(path = "learn/lesson.html")]
struct ChoicePage<'a> {
    t: &'a PageContext,
    lesson: Lesson,
    help: Help,
    id: Uuid,
    open_help: OpenHelp,
    table: OfferTable<'a>,
}
