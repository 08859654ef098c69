//! The page of a game. `action` handles its forms.

use askama::Template;
use axum::extract::State;
use serde::Deserialize;
use uuid::Uuid;

use crate::game::{Game, Move, Opponent, Seat};
use crate::message::write;
use crate::play::{Change, Player, UNSAVED, new_id};
use crate::store::StoredGame;
use crate::web::error::Problem;
use crate::web::extract::{Language, Path, Query};
use crate::web::forms;
use crate::web::respond::{self, HandlerResult};
use crate::web::state::AppState;
use crate::web::urls::{Urls, mailto};
use crate::web::views::{Board, GameFields, HintBox, HintReason, LessonBox, RulesLine, Sidebar};
use crate::web::words::{Catalogue, Markup, Side, Sides, seat_class};

/// Nothing here changes the game, so a value that makes no sense is passed over.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct BoardQuery {
    heap: String,
    hint: String,
    idea: String,
    /// A pasted message showed the game as it was after this many moves.
    known: String,
    revision: String,
    lesson: String,
}

pub async fn latest(
    State(app): State<AppState>,
    Language(t): Language,
    player: Player,
    Query(query): Query<BoardQuery>,
) -> HandlerResult {
    let stored = app.play.resume(&player).await?;
    GamePage::new(t, &app.urls, &stored).showing(&query)
}

pub async fn show(
    State(app): State<AppState>,
    Language(t): Language,
    player: Player,
    Path(id): Path<Uuid>,
    Query(query): Query<BoardQuery>,
) -> HandlerResult {
    let game = forms::game_ref(id, &query.revision, &query.lesson);
    let stored = app.play.load(&player, game).await?;
    GamePage::new(t, &app.urls, &stored).showing(&query)
}

#[derive(Template)]
#[template(path = "game.html")]
pub struct GamePage<'a> {
    t: &'a Catalogue,
    urls: &'a Urls,
    stored: &'a StoredGame,
    game: &'a Game,
    sides: Sides<'a>,
    url: String,
    status: Markup,
    /// The latest moves, the earliest first.
    news: Vec<Markup>,
    /// For the game that Restart, Random or Rematch would make.
    next_id: Uuid,
    board: Board<'a>,
    hint: Option<HintBox<'a>>,
    asked_for_idea: bool,
    /// Why a pasted message changed nothing.
    note: Option<Markup>,
    /// Why a form was refused.
    alert: Option<Markup>,
    /// The message that was in that form.
    pasted: &'a str,
}

impl<'a> GamePage<'a> {
    pub fn new(t: &'a Catalogue, urls: &'a Urls, stored: &'a StoredGame) -> Self {
        let game = &stored.game;
        let (sides, board) = (Sides::new(t, game.setup()), Board::of(t, game));
        Self {
            t,
            urls,
            stored,
            game,
            sides,
            url: urls.game(&stored.id),
            status: sides.status(game),
            news: board.recent.iter().map(|turn| sides.news(turn)).collect(),
            next_id: new_id(),
            board,
            hint: None,
            asked_for_idea: false,
            note: None,
            alert: None,
            pasted: "",
        }
    }

    /// Responds with the board, and whatever the query asks for on top of it.
    pub fn showing(mut self, query: &BoardQuery) -> HandlerResult {
        self.hint = HintBox::new(self.t, self.game, query.hint.parse().unwrap_or(0));
        let hinted = self.hint.as_ref().and_then(HintBox::previewed_move);
        self.board.choose(Board::first_stone(&query.heap).or(hinted));
        self.board.marked = self.hint.as_ref().and_then(HintBox::marked_heap);
        self.board.focuses_chosen = !self.has_hint_reason();
        self.asked_for_idea = !query.idea.is_empty();
        self.note = query.known.parse().ok().and_then(|moves| self.already_known(moves));
        respond::page(&self)
    }

    /// Responds with the board, why a form was refused, and what was entered in it.
    pub fn refusing(
        mut self,
        problem: &Problem,
        mv: Option<Move>,
        pasted: &'a str,
    ) -> HandlerResult {
        self.alert = Some(self.t.problem(problem).text);
        self.pasted = pasted;
        self.board.choose(mv);
        self.board.focuses_chosen = false;
        respond::page_with(Some(problem), &self)
    }

    fn already_known(&self, moves: usize) -> Option<Markup> {
        Some(match self.game.turns().get(..moves)?.last().map(|turn| turn.seat) {
            None => self.t.game_known_start(),
            Some(Seat::Owner) => self.t.game_known_sent(),
            Some(Seat::Opponent) => self.t.game_known_played(),
        })
    }
}

/// What the template asks.
impl<'a> GamePage<'a> {
    /// The news comes first, because a screen reader says the title as soon as the page arrives.
    fn title(&self) -> impl Iterator<Item = Markup> {
        let undone = self.was_undone().then(|| self.t.game_undone());
        let news = self.alert.as_ref().or(undone.as_ref()).or(self.news.last());
        news.map(Markup::without_tags).into_iter().chain([self.status.without_tags()])
    }

    /// An ordinary game needs only the first stylesheet.
    fn needs_pages_style(&self) -> bool {
        let setup = self.game.setup();
        setup.lesson().is_some()
            || setup.opponent == Opponent::Message
            || self.hint.is_some()
            || self.has_refused_paste()
    }

    fn was_undone(&self) -> bool {
        Change::Undo.was_last_in(self.stored)
    }

    /// Whether the page is the plain result of a move, with nothing asked for on top of it.
    fn is_news(&self) -> bool {
        self.alert.is_none()
            && self.hint.is_none()
            && self.note.is_none()
            && self.board.chosen.is_none()
            && !self.asked_for_idea
            && (!self.news.is_empty() || self.was_undone())
    }

    fn table_classes(&self) -> String {
        let seat = self.game.winner().unwrap_or(self.game.mover());
        let shared = if self.sides.has_you() { "" } else { " shared" };
        let moving = if self.is_news() && !self.was_undone() { " moving" } else { "" };
        ["table for-", seat_class(seat), shared, moving].concat()
    }

    /// What to do in a game with no moves yet.
    fn first_step(&self) -> Markup {
        if self.board.is_live {
            self.t.board_how_to_move()
        } else {
            self.t.game_send_challenge_below()
        }
    }

    /// Once the news has taken its place, it stands below the board.
    fn repeats_how_to_move(&self) -> bool {
        self.board.is_live && !self.news.is_empty()
    }

    fn has_hint_reason(&self) -> bool {
        self.hint.as_ref().is_some_and(HintBox::has_reason)
    }

    fn hint_reason(&self) -> Option<HintReason<'a>> {
        self.hint.as_ref()?.reason()
    }

    /// In its later steps the focus goes to the previewed stone, and then to the reason.
    fn focuses_hint(&self) -> bool {
        self.board.chosen.is_none() && !self.has_hint_reason()
    }

    fn lesson(&self) -> Option<LessonBox<'a>> {
        let mut lesson = LessonBox::new(self.t, self.urls, self.stored)?;
        lesson.asked_for_idea = self.asked_for_idea;
        // A hint's reason has the same table.
        lesson.groups.take_if(|_| self.has_hint_reason());
        Some(lesson)
    }

    /// The button's label, once the game is over.
    fn rematch(&self) -> Option<Markup> {
        self.game.winner()?;
        Some(match self.sides.side(self.game.setup().starter.other()) {
            Side::You => self.t.game_rematch_you(),
            Side::Named(name) => self.t.game_rematch_named(name),
        })
    }

    fn outgoing(&self) -> Option<String> {
        write::outgoing(self.urls.rules_link(), self.game)
    }

    fn send_heading(&self) -> Markup {
        if self.news.is_empty() { self.t.game_send_challenge() } else { self.t.game_send_message() }
    }

    fn has_refused_paste(&self) -> bool {
        !self.pasted.is_empty()
    }

    fn awaits_paste(&self) -> bool {
        self.game.setup().opponent == Opponent::Message
            && self.game.opponent_can_move()
            && !self.has_refused_paste()
    }

    fn paste_label(&self) -> Markup {
        if self.game.winner().is_some() { self.t.game_paste_if_any() } else { self.t.game_paste() }
    }
}
