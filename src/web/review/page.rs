//! A game looked back on, move by move.

use askama::Template;
use serde::Deserialize;
use uuid::Uuid;

use super::play_again::PlayAgain;
use super::story::StoryCard;
use super::who_was_winning::WhoWasWinning;
use crate::game::Help;
use crate::learning::Lesson;
use crate::play::ActionError;
use crate::store::StoredGame;
use crate::strategy::{Mark, Review, Reviewed};
use crate::web::game::{self, Overlay};
use crate::web::http::{HandlerResult, heavy_work, respond};
use crate::web::i18n::{Markup, Sides};
use crate::web::race::{RaceWords, Step};
use crate::web::request::{PageContext, Path, Query};
use crate::web::state::Visit;
use crate::web::ui::{Diagram, Link, Navigation, RulesLine};
use crate::web::urls::OpenHelp;

/// The longest game has 1,200.
const MOVES_ON_A_PAGE: usize = 30;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ReviewQuery {
    /// Counted from one.
    page: String,
}

pub async fn show(
    visit: Visit,
    Path(id): Path<Uuid>,
    Query(query): Query<ReviewQuery>,
) -> HandlerResult {
    let Visit { app, t, player } = &visit;
    let stored = &app.play.game(player, id).await?;
    if let Err(refusal) = ActionError::unless_help_is_allowed(&stored.game) {
        let overlay = Overlay::Refusal { problem: &refusal.into(), chosen: None, pasted: "" };
        return game::page(&visit, stored, overlay, OpenHelp::default()).await;
    }
    let lessons_won = &app.play.lessons_won(player).await?;
    let next_step = game::next_step(&visit, &stored.game, lessons_won).await?;
    heavy_work::wait_if_large(&stored.game.setup().start).await;
    let review = &Review::of(&stored.game);
    let pages = review.moves.len().div_ceil(MOVES_ON_A_PAGE).max(1);
    let page = query.page.parse().unwrap_or(1).clamp(1, pages);
    respond::page(&ReviewPage {
        t,
        stored,
        sides: Sides::new(t, stored.game.setup()),
        race: RaceWords::of(t, stored.game.setup()),
        review,
        next_step,
        shown: review.moves.chunks(MOVES_ON_A_PAGE).nth(page - 1).unwrap_or_default(),
        first_number: (page - 1) * MOVES_ON_A_PAGE + 1,
        earlier: (page > 1).then(|| t.urls.review_page(&id, page - 1)),
        later: (page < pages).then(|| t.urls.review_page(&id, page + 1)),
    })
}

#[derive(Template)]
#[template(path = "review/page.html")]
struct ReviewPage<'a> {
    t: &'a PageContext,
    stored: &'a StoredGame,
    sides: Sides<'a>,
    race: Option<RaceWords<'a>>,
    review: &'a Review,
    next_step: Option<Link>,
    /// The moves on this page, and the number of the first.
    shown: &'a [Reviewed],
    first_number: usize,
    /// The addresses of the pages on either side.
    earlier: Option<String>,
    later: Option<String>,
}

impl ReviewPage<'_> {
    /// What would have won, after a move that threw the win away.
    fn better(&self, reviewed: &Reviewed) -> Option<Markup> {
        let (t, rules, before) = (self.t, self.stored.game.setup().rules, &reviewed.turn.before);
        (reviewed.mark == Mark::ThrewItAway).then(|| match self.race {
            Some(race) => race.better(before),
            None => t.review_move_better(t.winning_moves(rules, before)),
        })
    }

    /// What the move did.
    fn mark(&self, reviewed: &Reviewed) -> Markup {
        let (t, setup) = (self.t, self.stored.game.setup());
        match (reviewed.mark, Lesson::of(setup).is_some_and(Lesson::comes_before_traps)) {
            (Mark::KeptTheWin, _) if !setup.rules.has_move(&reviewed.turn.after) => t.review_won(),
            (Mark::KeptTheWin, false) => t.review_kept(),
            (Mark::KeptTheWin, true) => t.review_kept_before_traps(),
            (Mark::ThrewItAway, _) => t.review_threw_away(),
            (Mark::NoWinToKeep, false) => t.review_nothing_to_keep(),
            (Mark::NoWinToKeep, true) => t.review_nothing_to_keep_before_traps(),
        }
    }

    fn mark_classes(&self, reviewed: &Reviewed) -> &'static str {
        match reviewed.mark {
            Mark::KeptTheWin => "tag",
            Mark::ThrewItAway => "tag due",
            Mark::NoWinToKeep => "tag quiet",
        }
    }

    fn retry(&self, reviewed: &Reviewed) -> Option<PlayAgain<'_>> {
        let setup = self.stored.game.setup();
        let may_retry = setup.is_at_board(reviewed.turn.seat) && setup.allows().undo;
        (may_retry && reviewed.mark == Mark::ThrewItAway).then(|| {
            let label = self.t.review_retry_move(reviewed.number);
            PlayAgain::retry(self.t, self.stored, reviewed.number - 1, label)
        })
    }
}
