//! The page of a game. `action` handles its forms.

mod parts;

use askama::Template;
use axum::extract::State;
use serde::Deserialize;
use uuid::Uuid;

use crate::course::Lesson;
use crate::game::{Game, Heap, Move, Opponent, Seat};
use crate::message::{self, Cause, Stated};
use crate::play::{PlayError, Player, Refusal, UNSAVED};
use crate::store::StoredGame;
use crate::web::error::Problem;
use crate::web::extract::{Path, Query};
use crate::web::forms;
use crate::web::language::Language;
use crate::web::open_help::OpenHelp;
use crate::web::respond::{self, HandlerResult};
use crate::web::state::{App, AppState};
use crate::web::urls::Urls;
use crate::web::views::{
    Board, Finale, GroupsTable, HintBox, LessonBox, Motion, PasteBox, Players, RulesLine, SendCard,
    Sidebar, Why,
};
use crate::web::words::{Markup, Sides, arg, shortened};

/// Nothing here changes the game, so a value that makes no sense is passed over.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct BoardQuery {
    heap: String,
    hint: String,
    groups: String,
    idea: String,
    switched: String,
    /// A pasted message showed the game as it was after this many moves.
    known: String,
    revision: String,
    lesson: String,
}

impl BoardQuery {
    pub fn open_help(&self) -> OpenHelp {
        OpenHelp::parse(&self.groups, &self.idea)
    }
}

pub async fn latest(
    State(app): State<AppState>,
    t: Language,
    player: Player,
    Query(query): Query<BoardQuery>,
) -> HandlerResult {
    let stored = app.play.resume(&player).await?;
    GamePage::of(&t, app, &player, &stored).await?.showing(&query)
}

pub async fn show(
    State(app): State<AppState>,
    t: Language,
    player: Player,
    Path(id): Path<Uuid>,
    Query(query): Query<BoardQuery>,
) -> HandlerResult {
    let game = forms::game_ref(id, &query.revision, &query.lesson);
    let stored = app.play.load(&player, game).await?;
    GamePage::of(&t, app, &player, &stored).await?.showing(&query)
}

#[derive(Template)]
#[template(path = "game.html")]
pub struct GamePage<'a> {
    t: &'a Language,
    urls: &'a Urls,
    stored: &'a StoredGame,
    game: &'a Game,
    sides: Sides<'a>,
    url: String,
    status: Markup,
    players: Players<'a>,
    board: Board<'a>,
    open_help: OpenHelp,
    hint: Option<HintBox<'a>>,
    /// The last step of a hint, or what stands in for groups that cannot be drawn.
    why: Option<Why<'a>>,
    /// It goes below the board, where its size cannot push the heaps away.
    groups_table: Option<GroupsTable<'a>>,
    lesson: Option<LessonBox<'a>>,
    is_news: bool,
    /// Why a pasted message changed nothing.
    note: Option<Markup>,
    /// Why a form was refused.
    alert: Option<Markup>,
    send: Option<SendCard<'a>>,
    paste: Option<PasteBox<'a>>,
    /// The line that the previewed move was read from.
    proposal: Option<Markup>,
    next_awaiting: Option<Uuid>,
}

impl<'a> GamePage<'a> {
    pub async fn of(
        t: &'a Language,
        app: &'a App,
        player: &Player,
        stored: &'a StoredGame,
    ) -> Result<Self, Problem> {
        let (urls, game) = (&app.urls, &stored.game);
        let score = app.play.running_score(player, game).await?;
        let next_awaiting = app.play.next_awaiting(stored).await?;
        let sides = Sides::new(t, game.setup());
        let mut players = Players::new(t, game.setup());
        players.score = score;
        let takes_paste = game.setup().opponent == Opponent::Message && game.opponent_can_move();
        Ok(Self {
            t,
            urls,
            stored,
            game,
            sides,
            url: urls.game(&stored.id),
            status: sides.status(game),
            players,
            board: Board::of(t, game),
            open_help: OpenHelp::default(),
            hint: None,
            why: None,
            groups_table: None,
            lesson: None,
            is_news: false,
            note: None,
            alert: None,
            send: SendCard::new(t, urls, stored),
            paste: takes_paste.then(|| PasteBox::new(t, urls, stored, "")),
            proposal: None,
            next_awaiting,
        })
    }

    /// Responds with the board, and whatever the query asks for on top of it.
    pub fn showing(mut self, query: &BoardQuery) -> HandlerResult {
        self.hint = HintBox::new(self.t, self.game, query.hint.parse().unwrap_or(0));
        let hinted = self.hint.as_ref().and_then(HintBox::previewed_move);
        self.board.choose(self.board.first_stone(&query.heap).or(hinted));
        self.board.marked = self.hint.as_ref().and_then(HintBox::marked_heap);
        self.board.focuses_chosen = !self.has_hint_reason();
        self.open(query.open_help());
        self.note = query.known.parse().ok().and_then(|moves| self.already_known(moves));
        if let Some(lesson) = &mut self.lesson {
            lesson.focuses_idea = query.switched == "idea";
        }
        self.is_news = query.switched.is_empty() && self.is_plain_result();
        if self.is_news {
            self.board.motion = self.motion();
            self.board.focused = self.heap_to_keep_in_view();
        }
        respond::page(&self)
    }

    /// Responds with the board, why a form was refused, and what was entered in it.
    pub fn refusing(
        mut self,
        problem: &Problem,
        open_help: OpenHelp,
        mv: Option<Move>,
        pasted: &'a str,
    ) -> HandlerResult {
        self.alert = Some(self.t.problem(problem).text);
        if !pasted.is_empty() {
            let mut paste = PasteBox::new(self.t, self.urls, self.stored, pasted);
            paste.alert = self.alert.clone();
            paste.is_resignation = matches!(
                problem,
                Problem::Play(PlayError::Refused(Refusal::BadMessage(fault, _)))
                    if fault.cause == Cause::SenderResigns
            );
            self.paste = Some(paste);
        }
        self.open(open_help);
        self.board.choose(mv);
        self.board.focuses_chosen = false;
        respond::page_with(Some(problem), &self)
    }

    /// Responds with the move that a message seems to make, ready to be confirmed.
    pub fn proposing(mut self, mv: Stated<Move>, pasted: &'a str) -> HandlerResult {
        let quote = shortened(&message::quote(pasted, mv.line).unwrap_or_default());
        self.proposal = Some(self.t.message_proposed(arg::Line(mv.line), arg::Quote(quote)));
        self.paste = Some(PasteBox::new(self.t, self.urls, self.stored, pasted));
        self.send = None;
        self.board.choose(Some(mv.value));
        respond::page_with(None, &self)
    }

    fn open(&mut self, mut open_help: OpenHelp) {
        let (t, game) = (self.t, self.game);
        let is_early = Lesson::of(game.setup()).is_some_and(Lesson::comes_before_groups);
        open_help.idea |= is_early && self.has_hint_reason();
        let has_reason = self.has_hint_reason() && !is_early;
        if has_reason || open_help.shows_groups(game) {
            self.board.draw_groups();
            let is_drawn = self.board.groups.is_some();
            if has_reason && is_drawn {
                open_help = open_help.with_groups(true);
            }
            if has_reason || !is_drawn {
                let mut why = Why::new(t, game.setup().rules, &game.position());
                why.afterword = self.hint.as_ref().and_then(HintBox::afterword).or(why.afterword);
                self.groups_table = why.groups.take().filter(|table| !is_drawn && table.decides());
                self.why = Some(why);
            }
        }
        // A phone has room for the reason or for the lesson's words.
        self.lesson = LessonBox::of(t, self.urls, self.stored, open_help).filter(|_| !has_reason);
        self.open_help = open_help;
    }

    fn motion(&self) -> Motion<'a> {
        let (game, played) = (self.game, self.game.turns().len());
        match game.turns().last().map(|turn| turn.seat) {
            _ if self.was_undone() => {
                Motion::Undo(&game.turns_with_undone()[played..game.redo_point().unwrap_or(played)])
            }
            Some(seat) if game.setup().is_at_board(seat) => Motion::Take,
            Some(seat) if game.setup().is_computer(seat) => Motion::TakeThenReply,
            Some(_) => Motion::Reply,
            None => Motion::Still,
        }
    }

    /// A board that scrolls would jump to its top after each move, away from the heap in play.
    fn heap_to_keep_in_view(&self) -> Option<Heap> {
        let mut recent = self.board.recent.iter();
        let heap = recent.rfind(|turn| self.game.setup().is_at_board(turn.seat))?.mv.heap;
        (self.board.scrolls() && self.board.position.size(heap)? > 0).then_some(heap)
    }

    fn already_known(&self, moves: usize) -> Option<Markup> {
        Some(match self.game.turns().get(..moves)?.last().map(|turn| turn.seat) {
            None => self.t.message_known_start(),
            Some(Seat::Owner) => self.t.message_known_sent(),
            Some(Seat::Opponent) => self.t.message_known_played(),
        })
    }
}
