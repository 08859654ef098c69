//! A game looked back on, move by move.

use askama::Template;
use serde::Deserialize;
use uuid::Uuid;

use crate::game::{Opponent, Seat, Setup};
use crate::store::Stored;
use crate::strategy::{Mark, Review, Reviewed, Story, winning_moves};
use crate::web::Urls;
use crate::web::extract::{Query, Segment, Visit};
use crate::web::problem::Problem;
use crate::web::respond::{self, Answer};
use crate::web::start::new_id;
use crate::web::views::{Diagram, Rule};
use crate::web::words::{self, Sides};

/// Moves on one page. The longest game has 1,200.
const PAGE: usize = 30;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Asked {
    page: String,
}

#[derive(Template)]
#[template(path = "review.html")]
struct Page<'a> {
    urls: &'a Urls,
    stored: &'a Stored,
    setup: &'a Setup,
    sides: Sides<'a>,
    url: String,
    review: Review,
    /// Counted from one.
    page: usize,
    pages: usize,
}

pub fn not_yet() -> Problem {
    Problem::refused(
        "A game by message can be reviewed once it is over. Until then that would be a hint.",
    )
}

pub async fn show(visit: Visit, Segment(id): Segment<Uuid>, Query(asked): Query<Asked>) -> Answer {
    let stored = visit.game(id).await?;
    if stored.game.forbids_help() {
        return super::game::refusal(&visit.app.urls, &stored, &not_yet(), None, "");
    }
    let (urls, setup) = (&visit.app.urls, stored.game.setup());
    let pages = stored.game.turns().len().div_ceil(PAGE).max(1);
    respond::page(&Page {
        urls,
        stored: &stored,
        setup,
        sides: Sides(setup),
        url: urls.game(&id),
        review: Review::of(&stored.game),
        page: asked.page.parse().unwrap_or(1).clamp(1, pages),
        pages,
    })
}

/// A stretch of the game in which one side stood to win.
struct Stretch {
    seat: Seat,
    /// How many moves had been played when it began.
    from: usize,
    length: usize,
}

impl Page<'_> {
    fn shown(&self) -> &[Reviewed] {
        self.review.moves.chunks(PAGE).nth(self.page - 1).unwrap_or_default()
    }

    fn stretches(&self) -> Vec<Stretch> {
        let mut from = 0;
        let runs = self.review.favourites.chunk_by(|before, after| before == after);
        runs.map(|run| {
            from += run.len();
            Stretch { seat: run[0], from: from - run.len(), length: run.len() }
        })
        .collect()
    }

    /// Whether the player was handed a start that perfect play would not let them win.
    fn start_was_lost(&self) -> bool {
        self.sides.is_you(Seat::Owner) && self.review.favourites.first() == Some(&Seat::Opponent)
    }

    /// `2 from heap A or 1 from heap C`.
    fn would_have_won(&self, reviewed: &Reviewed) -> String {
        let moves = winning_moves(self.setup.rules, &reviewed.turn.before);
        Vec::from_iter(moves.map(|mv| words::taking(mv).to_string())).join(" or ")
    }

    /// How many moves a retry keeps: the player's own slip is played again, another's is punished.
    fn retry_point(&self, slip: &Reviewed) -> Option<usize> {
        if self.setup.is_at_board(slip.turn.seat) {
            return Some(slip.number - 1);
        }
        (slip.turn.after.total() > 0).then_some(slip.number)
    }
}
