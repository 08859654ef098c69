//! A day's game, and how the player's days have gone.

use askama::Template;
use axum::extract::State;
use uuid::Uuid;

use super::calendar::Calendar;
use crate::game::Setup;
use crate::learning::{Day, Lesson};
use crate::play::{FirstTries, Player, new_id};
use crate::store::TryResult;
use crate::web::board::OfferTable;
use crate::web::forms::{self, SideForm};
use crate::web::http::{HandlerResult, WebError, respond};
use crate::web::i18n::{Markup, arg};
use crate::web::request::{Form, PageContext, Path};
use crate::web::state::{App, AppState};
use crate::web::urls::{Offer, Urls};

pub async fn today(State(app): State<AppState>, t: PageContext, player: Player) -> HandlerResult {
    page(app, &t, player, player.today()).await
}

pub async fn show(
    State(app): State<AppState>,
    t: PageContext,
    player: Player,
    Path(date): Path<String>,
) -> HandlerResult {
    page(app, &t, player, Day::parse(&date).ok_or(WebError::NotFound)?).await
}

pub async fn start(
    State(app): State<AppState>,
    player: Player,
    Path(date): Path<String>,
    Form(form): Form<SideForm>,
) -> HandlerResult {
    let day = Day::parse(&date).ok_or(WebError::NotFound)?;
    let id =
        app.play.start_daily(&player, forms::id_or_new(&form.id), day, form.starter()?).await?;
    app.redirect_after_storing(&player, &app.urls.game(&id))
}

async fn page(app: &App, t: &PageContext, player: Player, day: Day) -> HandlerResult {
    let tries = &app.play.first_tries(&player).await?;
    let offer = Offer { setup: tries.next_setup(day, player.today())?, player_chooses: true };
    let mut table = OfferTable::new(t, &offer);
    table.news = match tries.on(day) {
        Some(_) => t.daily_practice(),
        None if day < player.today() => t.daily_late(),
        None => t.daily_task(),
    };
    let (urls, id) = (&app.urls, new_id());
    respond::page(&DailyPage { t, urls, player, day, tries, table, id })
}

#[derive(Template)]
#[template(path = "daily/page.html")]
struct DailyPage<'a> {
    t: &'a PageContext,
    urls: &'a Urls,
    player: Player,
    day: Day,
    tries: &'a FirstTries,
    table: OfferTable<'a>,
    /// For the game that the form will make.
    id: Uuid,
}

impl DailyPage<'_> {
    fn is_today(&self) -> bool {
        self.day == self.player.today()
    }

    /// `None` until the first try is over.
    fn result(&self) -> Option<TryResult> {
        self.tries.on(self.day)?.result()
    }

    fn heading(&self, result: &TryResult) -> Markup {
        match result {
            TryResult::Won => self.t.daily_won(),
            TryResult::Lost => self.t.daily_lost(),
            TryResult::GivenUp => self.t.daily_given_up(),
        }
    }

    /// Where to learn how this day's game is won.
    fn lesson(&self) -> Markup {
        let (t, Setup { rules, start, .. }) = (self.t, self.day.setup());
        match Lesson::that_teaches(rules, &start) {
            Some(lesson) => {
                let title = arg::Title(t.lesson_title(lesson.number));
                t.daily_lesson(arg::Url(self.urls.lesson(lesson)), title)
            }
            None => t.daily_analysis(self.urls.analysis(&rules, &start)),
        }
    }

    fn streak(&self) -> usize {
        self.tries.streak(self.player.today())
    }

    fn next_game(&self) -> Markup {
        let minutes = self.player.minutes_to_midnight().max(1);
        self.t.daily_next(arg::Hours(minutes / 60), arg::Minutes(minutes % 60))
    }

    /// It has neither the side nor the number of moves, from which the side follows.
    fn text_to_share(&self, result: &TryResult) -> String {
        let t = self.t;
        let mut lines = vec![t.daily_result_title(self.day.date().to_string())];
        lines.push(match result {
            TryResult::Won => t.daily_result_won(),
            TryResult::Lost => t.daily_result_lost(),
            TryResult::GivenUp => t.daily_result_given_up(),
        });
        if *result == TryResult::Won && self.is_today() {
            lines.push(t.daily_result_streak(self.streak()));
        }
        let link = t.address.shareable(self.urls, &self.urls.daily(self.day));
        let lines = lines.iter().map(Markup::to_plain_text).chain([link]);
        Vec::from_iter(lines).join("\n")
    }
}
