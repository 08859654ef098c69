//! A day's game, and how the player's days have gone.

use askama::Template;
use axum::extract::State;
use axum::http::HeaderMap;
use uuid::Uuid;

use crate::course::Day;
use crate::game::{Game, Setup};
use crate::play::{DailyRecord, FirstTry, Player, new_id};
use crate::web::error::Problem;
use crate::web::extract::{Form, Path};
use crate::web::forms::{self, SideForm};
use crate::web::language::Language;
use crate::web::offer::Offer;
use crate::web::respond::{self, HandlerResult};
use crate::web::state::{App, AppState};
use crate::web::urls::Urls;
use crate::web::views::{Calendar, OfferTable};
use crate::web::words::{Markup, arg};

pub async fn today(
    State(app): State<AppState>,
    t: Language,
    player: Player,
    headers: HeaderMap,
) -> HandlerResult {
    page(app, &t, player, player.today(), &headers).await
}

pub async fn show(
    State(app): State<AppState>,
    t: Language,
    player: Player,
    headers: HeaderMap,
    Path(date): Path<String>,
) -> HandlerResult {
    page(app, &t, player, Day::parse(&date).ok_or(Problem::NotFound)?, &headers).await
}

pub async fn start(
    State(app): State<AppState>,
    player: Player,
    Path(date): Path<String>,
    Form(form): Form<SideForm>,
) -> HandlerResult {
    let day = Day::parse(&date).ok_or(Problem::NotFound)?;
    let setup = Setup { starter: form.starter()?, ..player.daily_setup(day)? };
    let id = app.play.start(&player, forms::id_or_new(&form.id), Game::new(setup)).await?;
    respond::redirect(&app.urls.game(&id))
}

async fn page(
    app: &App,
    t: &Language,
    player: Player,
    day: Day,
    headers: &HeaderMap,
) -> HandlerResult {
    let offer = Offer { setup: player.daily_setup(day)?, player_chooses: true };
    let record = &app.play.daily_record(&player).await?;
    let first_try = record.first_try(day);
    let mut table = OfferTable::new(t, &offer);
    table.news = if first_try.is_some() { t.daily_practice() } else { t.daily_task() };
    let link = app.urls.shareable(&app.urls.daily(day), headers);
    let (urls, id) = (&app.urls, new_id());
    respond::page(&DailyPage { t, urls, player, day, record, first_try, table, id, link })
}

#[derive(Template)]
#[template(path = "daily.html")]
struct DailyPage<'a> {
    t: &'a Language,
    urls: &'a Urls,
    player: Player,
    day: Day,
    record: &'a DailyRecord,
    first_try: Option<FirstTry>,
    table: OfferTable<'a>,
    /// For the game that the form will make.
    id: Uuid,
    /// This page's whole address.
    link: String,
}

impl DailyPage<'_> {
    fn is_today(&self) -> bool {
        self.day == self.player.today()
    }

    fn is_won(&self) -> bool {
        self.first_try == Some(FirstTry::Won)
    }

    fn is_settled(&self) -> bool {
        matches!(self.first_try, Some(FirstTry::Won | FirstTry::Lost))
    }

    fn streak(&self) -> usize {
        self.record.streak(self.player.today())
    }

    fn next_game(&self) -> Markup {
        let now = self.player.now;
        let minutes = now.next_midnight().minutes_since(now).max(1);
        self.t.daily_next(arg::Hours(minutes / 60), arg::Minutes(minutes % 60))
    }

    /// It has neither the side nor the number of moves, from which the side follows.
    fn result(&self) -> String {
        let (t, is_won) = (self.t, self.is_won());
        let mut lines = vec![
            t.daily_result_title(self.day.date().to_string()),
            if is_won { t.daily_result_won() } else { t.daily_result_lost() },
        ];
        lines.extend((is_won && self.is_today()).then(|| t.daily_result_streak(self.streak())));
        let lines = lines.iter().map(Markup::to_plain_text).chain([self.link.clone()]);
        Vec::from_iter(lines).join("\n")
    }
}
