//! What a lesson adds to the board: its task or its idea, and the coach's remark.

use askama::Template;
use askama::filters::HtmlSafe;
use uuid::Uuid;

use super::game_fields::GameFields;
use crate::game::{Change, Keyword};
use crate::learning::{Lesson, Remark};
use crate::play::new_id;
use crate::store::StoredGame;
use crate::web::i18n::Markup;
use crate::web::request::PageContext;
use crate::web::urls::OpenHelp;

#[derive(Template)]
#[template(path = "board/lesson_box.html")]
pub struct LessonBox<'a> {
    t: &'a PageContext,
    /// The task speaks of the start, and so goes once the learner has moved.
    words: Option<Markup>,
    /// The link that opens the idea, until it is open.
    idea_url: Option<String>,
    coach: Option<Coach>,
    focuses_idea: bool,
    pub has_few_words: bool,
}

impl HtmlSafe for LessonBox<'_> {}

struct Coach {
    remark: Remark,
    sentence: Markup,
    /// What the way back needs.
    url: String,
    fields: GameFields,
    next_id: Uuid,
}

impl<'a> LessonBox<'a> {
    /// Before the learner has said who starts.
    pub fn opening(t: &'a PageContext, lesson: Lesson, open_help: OpenHelp) -> Self {
        let is_closed = !open_help.idea && !lesson.is_test();
        let idea_url = is_closed.then(|| t.urls.lesson_with(lesson, OpenHelp::IDEA));
        let is_task = is_closed || lesson.is_test();
        let words = if is_task { t.lesson_task(lesson.number) } else { t.idea(lesson, t.urls) };
        let (focuses_idea, has_few_words) = (open_help.idea, lesson.has_few_words());
        Self { t, words: Some(words), idea_url, coach: None, focuses_idea, has_few_words }
    }

    /// `None` for a game that is no lesson.
    pub fn of(
        t: &'a PageContext,
        stored: &StoredGame,
        open_help: OpenHelp,
        focuses_idea: bool,
    ) -> Option<Self> {
        let lesson = Lesson::of(stored.game.setup()).filter(|lesson| !lesson.is_test())?;
        let is_over = stored.game.winner().is_some();
        let is_closed = !open_help.idea && !is_over;
        let idea_url = is_closed.then(|| t.urls.idea(stored, open_help));
        // Whatever has been shown stays open on the way back.
        let open_help = OpenHelp { idea: !is_closed, ..open_help };
        // At the end the idea has the last word, and Try again is the one way back.
        let remark = if is_over { None } else { Remark::on(&stored.game) };
        let is_stale = |remark: &Remark| {
            *remark == Remark::KeyMove && stored.last_change == Some(Change::Undo)
        };
        let coach = remark.filter(|remark| !is_stale(remark)).map(|remark| Coach {
            remark,
            sentence: match remark {
                Remark::WrongSide => t.coach_wrong_side(stored.game.setup().starter.keyword()),
                Remark::Slipped => t.coach_slipped(),
                Remark::SlippedEarlier { keep } => t.coach_slipped_earlier(keep + 1),
                Remark::KeyMove => t.coach_key_move(),
            },
            url: match remark {
                Remark::WrongSide => t.urls.lesson_with(lesson, open_help),
                _ => t.urls.game(&stored.id),
            },
            fields: GameFields::of(stored, open_help),
            next_id: new_id(),
        });
        let is_at_start = stored.game.undo_point().is_none() && !lesson.asks_starter();
        let words = match is_closed {
            true => is_at_start.then(|| t.lesson_task(lesson.number)),
            false => Some(t.idea(lesson, t.urls)),
        };
        let has_few_words = lesson.has_few_words();
        // The youngest are offered one thing at a time, and the way back comes first.
        let offers_way_back = coach.as_ref().is_some_and(|coach| coach.remark != Remark::KeyMove);
        let idea_url = idea_url.filter(|_| !(has_few_words && offers_way_back));
        Some(Self { t, words, idea_url, coach, focuses_idea, has_few_words })
    }

    pub fn remark(&self) -> Option<Markup> {
        Some(self.coach.as_ref()?.sentence.clone())
    }
}
