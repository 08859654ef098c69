//! The board page. `act` handles its forms.

use askama::Template;
use serde::Deserialize;
use uuid::Uuid;

use crate::course::Lesson;
use crate::game::{Game, Move, Opponent, Seat, Setup, Turn};
use crate::message::write;
use crate::store::Stored;
use crate::strategy::Hint;
use crate::web::changes::Change;
use crate::web::extract::{Query, Segment, Visit};
use crate::web::problem::Problem;
use crate::web::respond::{self, Answer};
use crate::web::start::{UNSAVED, new_id};
use crate::web::urls::{self, Urls};
use crate::web::views::{Board, Picture, Rule, Why};
use crate::web::words::{self, Named, Sides};

/// The latest moves to list beside the board. The game's text has them all.
const LISTED_MOVES: usize = 40;

/// The steps of a hint. In a lost position the move is the toughest try.
const WHICH_HEAP: u8 = 2;
const WHICH_MOVE: u8 = 3;
const WHY: u8 = 4;

/// Nothing here changes the game, so a value that makes no sense is passed over.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Asked {
    heap: String,
    hint: String,
    idea: String,
    /// A pasted message showed the game as it was after this many moves.
    known: String,
    revision: String,
    lesson: String,
}

pub async fn latest(visit: Visit, Query(asked): Query<Asked>) -> Answer {
    let stored = if visit.has_cookie { visit.app.store.latest(visit.player).await? } else { None };
    asked.answer(&visit, &stored.unwrap_or_else(|| visit.unsaved(new_id(), None)))
}

pub async fn show(visit: Visit, Segment(id): Segment<Uuid>, Query(asked): Query<Asked>) -> Answer {
    asked.answer(&visit, &load(&visit, id, &asked.revision, &asked.lesson).await?)
}

/// The stored game, or else the unsaved one that a form or a link describes.
pub async fn load(
    visit: &Visit,
    id: Uuid,
    revision: &str,
    lesson: &str,
) -> Result<Stored, Problem> {
    match visit.find_game(id).await? {
        Some(stored) => Ok(stored),
        None if revision.parse() == Ok(UNSAVED) => {
            Ok(visit.unsaved(id, lesson.parse().ok().and_then(Lesson::numbered)))
        }
        None => Err(visit.no_such_game()),
    }
}

impl Asked {
    pub fn answer(&self, visit: &Visit, stored: &Stored) -> Answer {
        let game = &stored.game;
        let mut page = Page::new(&visit.app.urls, stored);
        page.step = self.hint.parse().unwrap_or(0).min(WHY);
        if page.step > 0 && page.offers_hint() {
            page.hint = Hint::at(game.setup().rules, &game.position());
        }
        let hinted = |from_step| page.hint.filter(|_| page.step >= from_step).map(|hint| hint.mv);
        let (marked, previewed) = (hinted(WHICH_HEAP), hinted(WHICH_MOVE));
        page.board = page.board.choosing(Board::first_stone(&self.heap).or(previewed));
        page.board.marked = marked.map(|mv| mv.heap);
        page.board.focuses_chosen = page.step != WHY;
        page.shows_idea = !self.idea.is_empty();
        page.known = self.known.parse().ok().filter(|&moves| moves <= game.turns().len());
        respond::page(&page)
    }
}

/// The board as it stands, with why a form was refused and what was entered in it.
pub fn refusal(
    urls: &Urls,
    stored: &Stored,
    problem: &Problem,
    mv: Option<Move>,
    pasted: &str,
) -> Answer {
    let mut page = Page::new(urls, stored);
    page.alert = Some(problem.sentence());
    page.pasted = pasted;
    page.board = page.board.choosing(mv.filter(|_| !matches!(problem, Problem::Stale)));
    page.board.focuses_chosen = false;
    respond::page_with(Some(problem), &page)
}

/// The board's address, with a query that asks for more.
pub fn link(urls: &Urls, stored: &Stored, query: &str) -> String {
    let url = urls.game(&stored.id);
    match (stored.revision, stored.game.setup().lesson()) {
        (UNSAVED, Some(lesson)) => format!("{url}?{query}&revision={UNSAVED}&lesson={lesson}"),
        (UNSAVED, None) => format!("{url}?{query}&revision={UNSAVED}"),
        _ => format!("{url}?{query}"),
    }
}

#[derive(Template)]
#[template(path = "game/page.html")]
struct Page<'a> {
    urls: &'a Urls,
    stored: &'a Stored,
    game: &'a Game,
    setup: &'a Setup,
    sides: Sides<'a>,
    url: String,
    status: String,
    /// For the game that Restart, Random or Rematch would make.
    next_id: Uuid,
    board: Board<'a>,
    lesson: Option<Lesson>,
    shows_idea: bool,
    hint: Option<Hint>,
    step: u8,
    known: Option<usize>,
    alert: Option<String>,
    pasted: &'a str,
}

impl<'a> Page<'a> {
    fn new(urls: &'a Urls, stored: &'a Stored) -> Self {
        let (game, setup) = (&stored.game, stored.game.setup());
        Self {
            urls,
            stored,
            game,
            setup,
            sides: Sides(setup),
            url: urls.game(&stored.id),
            status: words::status(game),
            next_id: new_id(),
            board: Board::of(game),
            lesson: setup.lesson().and_then(Lesson::numbered),
            shows_idea: false,
            hint: None,
            step: 0,
            known: None,
            alert: None,
            pasted: "",
        }
    }

    fn is_saved(&self) -> bool {
        self.stored.revision != UNSAVED
    }

    fn was_undone(&self) -> bool {
        Change::Undo.was_last_in(self.stored)
    }

    fn offers_hint(&self) -> bool {
        self.game.awaits_take() && !self.game.forbids_help()
    }

    fn link(&self, query: &str) -> String {
        link(self.urls, self.stored, query)
    }

    /// Whether the page is the plain result of a move, with nothing asked for on top of it.
    fn is_news(&self) -> bool {
        self.alert.is_none()
            && self.hint.is_none()
            && self.known.is_none()
            && self.board.chosen.is_none()
            && !self.shows_idea
            && (self.was_undone() || !self.board.recent.is_empty())
    }

    fn classes(&self) -> String {
        let seat = self.game.winner().unwrap_or(self.game.mover());
        let shared = if self.setup.opponent == Opponent::Local { " shared" } else { "" };
        let moving = if self.is_news() && !self.was_undone() { " moving" } else { "" };
        format!("table for-{}{shared}{moving}", words::seat_class(seat))
    }

    fn listed_moves(&self) -> (usize, &[Turn]) {
        let skipped = self.game.turns().len().saturating_sub(LISTED_MOVES);
        (skipped + 1, &self.game.turns()[skipped..])
    }

    fn outgoing(&self) -> Option<String> {
        write::outgoing(self.urls.rules_link(), self.game)
    }

    fn known_note(&self) -> Option<&'static str> {
        Some(match self.known?.checked_sub(1).map(|last| self.setup.starter.after(last)) {
            None => "Nothing changed: that message shows the starting position.",
            Some(Seat::Owner) => {
                "Nothing changed: that is a message you sent. Paste the answer to it."
            }
            Some(Seat::Opponent) => "Nothing changed: that move has already been played.",
        })
    }
}
