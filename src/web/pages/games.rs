//! A player's games, a page at a time, and the score.

use askama::Template;
use serde::Deserialize;

use crate::game::{Keyword, Opponent, Setup};
use crate::store::{Bookmark, Moment, Score, Shelf, Stored};
use crate::web::Urls;
use crate::web::extract::{Query, Visit};
use crate::web::problem::Problem;
use crate::web::respond::{self, Answer};
use crate::web::words::{self, Named, Sides};

const PAGE: u32 = 20;
const MAX_SCORES: u32 = 50;
/// Past this the count reads "99+".
const MAX_AWAITING: u32 = 99;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Asked {
    show: String,
    after: Option<String>,
}

#[derive(Template)]
#[template(path = "games.html")]
struct Page<'a> {
    urls: &'a Urls,
    games: Vec<Stored>,
    scores: Vec<Score>,
    awaiting: u32,
    shows_awaiting: bool,
    is_first: bool,
    older: Option<String>,
    now: Moment,
}

pub async fn show(visit: Visit, Query(asked): Query<Asked>) -> Answer {
    let (store, player) = (&visit.app.store, visit.player);
    let shows_awaiting = asked.show == "awaiting";
    let shelf = if shows_awaiting { Shelf::Awaiting } else { Shelf::All };
    let after = asked.after.map(|text| bookmark(&text).ok_or(Problem::NotFound)).transpose()?;

    let mut games = store.list(player, shelf, after, PAGE + 1).await?;
    let has_more = games.len() > PAGE as usize;
    games.truncate(PAGE as usize);
    let older = games.last().filter(|_| has_more).map(|last| {
        let show = if shows_awaiting { "show=awaiting&" } else { "" };
        format!("?{show}after={}_{}", last.played_at.0, last.id)
    });
    let mut scores = store.scores(player, MAX_SCORES).await?;
    scores.sort_by_key(|score| Opponent::ALL.iter().position(|&kind| kind == score.opponent));
    respond::page(&Page {
        urls: &visit.app.urls,
        games,
        scores,
        awaiting: store.count_awaiting(player, MAX_AWAITING + 1).await?,
        shows_awaiting,
        is_first: after.is_none(),
        older,
        now: visit.now,
    })
}

fn bookmark(text: &str) -> Option<Bookmark> {
    let (moment, id) = text.split_once('_')?;
    Some(Bookmark(Moment(moment.parse().ok()?), id.parse().ok()?))
}

impl Page<'_> {
    fn matchup(score: &Score) -> String {
        let (owner_name, opponent_name) = (score.owner_name.clone(), score.opponent_name.clone());
        Sides(&Setup { opponent: score.opponent, owner_name, opponent_name, ..Setup::default() })
            .matchup()
    }

    /// As on the board, but a finished game is told in the past tense.
    fn status(stored: &Stored) -> String {
        let sides = Sides(stored.game.setup());
        stored
            .game
            .winner()
            .map_or_else(|| words::status(&stored.game), |seat| format!("{} won", sides.name(seat)))
    }

    fn awaits_owner(stored: &Stored) -> bool {
        stored.game.setup().opponent == Opponent::Message && stored.game.awaits_take()
    }
}
