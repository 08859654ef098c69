//! The way in: the three climbs, today's puzzle, and the six series.

use std::num::NonZeroU32;

use askama::Template;

use crate::game::Keyword;
use crate::learning::{Climb, Course, Level, Puzzle};
use crate::play::{Player, Series};
use crate::web::http::{HandlerResult, respond};
use crate::web::i18n::{Markup, arg};
use crate::web::request::PageContext;
use crate::web::state::Visit;
use crate::web::ui::{Miniature, Picture};

pub async fn show(Visit { app, t, player }: Visit) -> HandlerResult {
    let mut climbs = Vec::new();
    for &course in Course::ALL {
        climbs.push(app.play.climb(&player, course).await?.climb);
    }
    let today = numbered(todays_number(&player));
    let has_solved_today = app.play.has_solved(&player, &today).await?;
    let series = app.play.puzzle_series(&player).await?;
    respond::page(&PuzzlesPage { t: &t, climbs, today, has_solved_today, series })
}

pub async fn today(Visit { t, player, .. }: Visit) -> HandlerResult {
    respond::redirect(&t.urls.puzzle(todays_number(&player)))
}

/// The day's puzzle has the day's number, so it is the same on every server.
fn todays_number(player: &Player) -> u32 {
    player.today().0.max(1)
}

fn numbered(number: u32) -> Puzzle {
    Puzzle::numbered(NonZeroU32::new(number).unwrap_or(NonZeroU32::MIN))
}

#[derive(Template)]
#[template(path = "puzzles/index.html")]
struct PuzzlesPage<'a> {
    t: &'a PageContext,
    climbs: Vec<Climb>,
    today: Puzzle,
    has_solved_today: bool,
    series: Vec<Series>,
}

impl PuzzlesPage<'_> {
    fn way_in(&self, climb: &Climb) -> Markup {
        let is_under_way = climb.last.is_some() && !climb.is_over();
        if is_under_way { self.t.course_go_on() } else { self.t.climb_start() }
    }

    fn description(&self, level: Level) -> Markup {
        match level {
            Level::Easy => self.t.puzzles_easy(),
            Level::Medium => self.t.puzzles_medium(),
            Level::Hard => self.t.puzzles_hard(),
        }
    }

    fn picture(&self, series: &Series) -> Miniature {
        Miniature::of(numbered(series.place).position)
    }
}
