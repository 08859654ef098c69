//! A day's game, and how the player's days have gone.

use askama::Template;
use serde::Deserialize;
use uuid::Uuid;

use super::calendar::Calendar;
use crate::game::Setup;
use crate::learning::{Day, Lesson};
use crate::play::{FirstTries, PlayError, Player, new_id};
use crate::store::TryResult;
use crate::web::board::OfferTable;
use crate::web::forms::{self, SideForm, Switch};
use crate::web::http::{HandlerResult, WebError, respond};
use crate::web::i18n::{Markup, arg};
use crate::web::request::{Form, PageContext, Path};
use crate::web::state::Visit;
use crate::web::urls::Offer;

pub async fn today(visit: Visit) -> HandlerResult {
    page(&visit, visit.player.today(), None).await
}

pub async fn show(visit: Visit, Path(date): Path<String>) -> HandlerResult {
    page(&visit, Day::parse(&date).ok_or(WebError::NotFound)?, None).await
}

#[derive(Deserialize)]
pub struct DailyForm {
    #[serde(flatten)]
    side: SideForm,
    /// On where the page said that this try counts.
    #[serde(default)]
    counts: String,
}

pub async fn start(
    visit: Visit,
    Path(date): Path<String>,
    Form(DailyForm { side, counts }): Form<DailyForm>,
) -> HandlerResult {
    let Visit { app, t, player } = &visit;
    let (day, id) = (Day::parse(&date).ok_or(WebError::NotFound)?, forms::id_or_new(&side.id));
    match app.play.start_daily(player, id, day, side.starter()?, Switch::is_on(&counts)).await {
        Err(ended @ PlayError::DayEnded) => page(&visit, player.today(), Some(ended.into())).await,
        started => t.redirect_after_storing(&t.urls.game(&started?)),
    }
}

async fn page(
    Visit { app, t, player }: &Visit,
    day: Day,
    problem: Option<WebError>,
) -> HandlerResult {
    let tries = &app.play.first_tries(player).await?;
    let offer = Offer { setup: tries.next_setup(day, player.today())?, player_chooses: true };
    let counts = tries.on(day).is_none() && day == player.today();
    let mut table = OfferTable::new(t, &offer);
    table.news = match tries.on(day) {
        Some(_) => t.daily_practice(),
        None if counts => t.daily_task(),
        None => t.daily_late(),
    };
    let alert = problem.as_ref().map(|problem| t.problem(problem).text);
    let page = DailyPage { t, player, day, tries, table, counts, alert, id: new_id() };
    respond::page_or_refusal(problem.as_ref(), &page)
}

#[derive(Template)]
#[template(path = "daily/page.html")]
struct DailyPage<'a> {
    t: &'a PageContext,
    player: &'a Player,
    day: Day,
    tries: &'a FirstTries,
    table: OfferTable<'a>,
    /// Whether a try begun now would count for the streak.
    counts: bool,
    alert: Option<Markup>,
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
                t.daily_lesson(arg::Url(t.urls.lesson(lesson)), title)
            }
            None => t.daily_analysis(t.urls.analysis(&rules, &start)),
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
        let link = t.shareable(&t.urls.daily(self.day));
        let lines = lines.iter().map(Markup::to_plain_text).chain([link]);
        Vec::from_iter(lines).join("\n")
    }
}
