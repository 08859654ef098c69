//! A player's games, a page at a time, and the score.

use askama::Template;
use serde::Deserialize;
use uuid::Uuid;

use super::summary::Summary;
use crate::game::{Opponent, Seat};
use crate::play::Overview;
use crate::store::{DamagedGame, GameFilter, Moment, StoredGame};
use crate::web::http::{HandlerResult, Queue, WebError, heavy_work, respond};
use crate::web::i18n::{Markup, Sides};
use crate::web::request::{PageContext, Query};
use crate::web::state::Visit;
use crate::web::ui::{Link, Miniature};
use crate::web::urls::parse_bookmark;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct GamesQuery {
    show: String,
    after: Option<String>,
    /// `one` or `all`, straight after deleting.
    deleted: String,
}

pub async fn show(
    Visit { app, t, player }: Visit,
    Query(query): Query<GamesQuery>,
) -> HandlerResult {
    let filter = if query.show == "awaiting" { GameFilter::Awaiting } else { GameFilter::All };
    let after =
        query.after.map(|text| parse_bookmark(&text).ok_or(WebError::NotFound)).transpose()?;
    // Each game in the list is replayed, and may be long.
    heavy_work::wait_for_turn(Queue::Quick).await;
    let overview = app.play.overview(&player, filter, after).await?;
    // Back loads this address again, perhaps after more has been played.
    let note = match query.deleted.as_str() {
        "one" => Some(t.games_deleted_one()),
        "all" if !overview.has_anything => Some(t.games_deleted_all()),
        _ => None,
    };
    respond::page(&GamesPage {
        t: &t,
        overview,
        filter,
        is_first_page: after.is_none(),
        now: player.now,
        note,
    })
}

#[derive(Template)]
#[template(path = "my_games/list.html")]
struct GamesPage<'a> {
    t: &'a PageContext,
    overview: Overview,
    filter: GameFilter,
    is_first_page: bool,
    now: Moment,
    note: Option<Markup>,
}

/// One game in the list.
struct Entry {
    id: Uuid,
    miniature: Option<Miniature>,
    title: Markup,
    status: Markup,
    /// A correspondent is waiting for the player's move.
    is_due: bool,
    details: Vec<Markup>,
    played: Markup,
}

impl GamesPage<'_> {
    fn awaiting(&self) -> Option<Link> {
        let text = match self.overview.awaiting {
            0 => return None,
            count @ ..=Overview::MAX_AWAITING => self.t.games_awaiting(count),
            _ => self.t.games_awaiting_over(Overview::MAX_AWAITING),
        };
        Some(Link { url: self.t.urls.awaiting_games(), text })
    }

    fn shows_score(&self) -> bool {
        self.is_first_page && self.filter == GameFilter::All && !self.overview.scores.is_empty()
    }

    fn older(&self) -> Option<String> {
        Some(self.t.urls.games_after(self.filter, self.overview.older?))
    }

    fn entries(&self) -> impl Iterator<Item = Entry> {
        self.overview.games.iter().map(|game| match game {
            Ok(stored) => self.entry(stored),
            Err(damaged) => self.damaged_entry(damaged),
        })
    }

    fn entry(&self, stored: &StoredGame) -> Entry {
        let (t, game, setup) = (self.t, &stored.game, stored.game.setup());
        let Summary { miniature, title, details } = Summary::of(t, game);
        Entry {
            id: stored.id,
            miniature: Some(miniature),
            title,
            status: Sides::new(t, setup).past_status(game),
            is_due: setup.opponent == Opponent::Message && game.awaits_take(),
            details,
            played: t.ago(self.now.minutes_since(stored.played_at)),
        }
    }

    fn damaged_entry(&self, damaged: &DamagedGame) -> Entry {
        Entry {
            id: damaged.id,
            miniature: None,
            title: self.t.games_damaged(),
            status: self.t.games_damaged_status(),
            is_due: false,
            details: Vec::new(),
            played: self.t.ago(self.now.minutes_since(damaged.played_at)),
        }
    }
}
