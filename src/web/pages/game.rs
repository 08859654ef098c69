//! The page of a game. `action` handles its forms.

use askama::Template;
use axum::extract::State;
use serde::Deserialize;
use uuid::Uuid;

use crate::course::Lesson;
use crate::game::{Game, Heap, Move, Opponent, Seat, Seating};
use crate::message::write;
use crate::play::{Change, Player, UNSAVED};
use crate::store::StoredGame;
use crate::web::aids::Aids;
use crate::web::error::Problem;
use crate::web::extract::{Language, Path, Query};
use crate::web::forms;
use crate::web::respond::{self, HandlerResult};
use crate::web::state::{App, AppState};
use crate::web::urls::{Urls, mailto};
use crate::web::views::{
    Board, Finale, GameFields, GroupsTable, HintBox, LessonBox, Motion, Players, RulesLine,
    Sidebar, Why,
};
use crate::web::words::{Catalogue, Markup, Sides, seat_class};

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
    pub fn aids(&self) -> Aids {
        Aids::parse(&self.groups, &self.idea)
    }
}

pub async fn latest(
    State(app): State<AppState>,
    Language(t): Language,
    player: Player,
    Query(query): Query<BoardQuery>,
) -> HandlerResult {
    let stored = app.play.resume(&player).await?;
    GamePage::of(t, app, &player, &stored).await?.showing(&query)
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
    GamePage::of(t, app, &player, &stored).await?.showing(&query)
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
    players: Players<'a>,
    board: Board<'a>,
    aids: Aids,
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
    /// The message that was in that form.
    pasted: &'a str,
}

impl<'a> GamePage<'a> {
    pub async fn of(
        t: &'a Catalogue,
        app: &'a App,
        player: &Player,
        stored: &'a StoredGame,
    ) -> Result<Self, Problem> {
        let (urls, game) = (&app.urls, &stored.game);
        let sides = Sides::new(t, game.setup());
        let mut players = Players::new(t, game.setup());
        players.score = app.play.running_score(player, game).await?;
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
            aids: Aids::default(),
            hint: None,
            why: None,
            groups_table: None,
            lesson: None,
            is_news: false,
            note: None,
            alert: None,
            pasted: "",
        })
    }

    /// Responds with the board, and whatever the query asks for on top of it.
    pub fn showing(mut self, query: &BoardQuery) -> HandlerResult {
        self.hint = HintBox::new(self.t, self.game, query.hint.parse().unwrap_or(0));
        let hinted = self.hint.as_ref().and_then(HintBox::previewed_move);
        self.board.choose(self.board.first_stone(&query.heap).or(hinted));
        self.board.marked = self.hint.as_ref().and_then(HintBox::marked_heap);
        self.board.focuses_chosen = !self.has_hint_reason();
        self.open(query.aids());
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
        aids: Aids,
        mv: Option<Move>,
        pasted: &'a str,
    ) -> HandlerResult {
        self.alert = Some(self.t.problem(problem).text);
        self.pasted = pasted;
        self.open(aids);
        self.board.choose(mv);
        self.board.focuses_chosen = false;
        respond::page_with(Some(problem), &self)
    }

    fn open(&mut self, mut aids: Aids) {
        let (t, game) = (self.t, self.game);
        let is_early = Lesson::of(game.setup()).is_some_and(Lesson::comes_before_groups);
        aids.idea |= is_early && self.has_hint_reason();
        let has_reason = self.has_hint_reason() && !is_early;
        if has_reason || aids.shows_groups(game) {
            self.board.draw_groups();
            let is_drawn = self.board.lens.is_some();
            if has_reason && is_drawn {
                aids = aids.with_groups(true);
            }
            if has_reason || !is_drawn {
                let mut why = Why::new(t, game.setup().rules, &game.position());
                why.afterword = self.hint.as_ref().and_then(HintBox::afterword).or(why.afterword);
                self.groups_table = why.groups.take().filter(|table| !is_drawn && table.decides());
                self.why = Some(why);
            }
        }
        // A phone has room for the reason or for the lesson's words.
        self.lesson = LessonBox::of(t, self.urls, self.stored, aids).filter(|_| !has_reason);
        self.aids = aids;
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
        let last_move = || self.game.turns().last().map(|turn| self.sides.news(turn));
        let news = self.alert.clone().or(undone).or_else(last_move);
        let remark = self.lesson.as_ref().and_then(LessonBox::remark);
        let sentences = news.into_iter().chain(remark).chain([self.status.clone()]);
        sentences.map(|sentence| sentence.without_tags())
    }

    /// Never more than two lines, so that the heaps stay where they are.
    fn news(&self) -> Vec<Markup> {
        let mut lines = Vec::from_iter(self.board.recent.iter().map(|turn| self.sides.news(turn)));
        lines.extend(self.sides.verdict(self.game));
        lines.extend(self.was_undone().then(|| self.t.game_undone()));
        match lines.len() {
            0 | 1 if self.board.is_live => lines.push(self.board.how_to_move()),
            0 => lines.push(self.t.game_send_challenge_below()),
            _ => {}
        }
        lines.split_off(lines.len().saturating_sub(2))
    }

    /// An ordinary game needs only the first stylesheet.
    fn needs_pages_style(&self) -> bool {
        let setup = self.game.setup();
        setup.lesson().is_some()
            || setup.opponent == Opponent::Message
            || self.is_face_to_face()
            || !self.board.shape.is_usual()
            || self.hint.is_some()
            || self.aids.shows_groups(self.game)
            || self.has_refused_paste()
    }

    fn was_undone(&self) -> bool {
        Change::Undo.was_last_in(self.stored)
    }

    /// Whether the page is the plain result of a move, with nothing asked for on top of it.
    fn is_plain_result(&self) -> bool {
        self.alert.is_none()
            && self.hint.is_none()
            && self.note.is_none()
            && self.board.chosen.is_none()
            && (!self.board.recent.is_empty() || self.was_undone())
    }

    fn prompt(&self) -> Markup {
        if self.board.has_one_heap() { self.t.game_prompt_amount() } else { self.t.game_prompt() }
    }

    fn focuses_heading(&self) -> bool {
        self.is_news && self.board.focused.is_none()
    }

    fn is_face_to_face(&self) -> bool {
        self.game.setup().seating == Seating::Opposite
    }

    fn table_classes(&self) -> String {
        let seat = self.game.winner().unwrap_or(self.game.mover());
        let is_win = self.game.winner().map(|winner| self.game.setup().is_at_board(winner));
        let is_answered = matches!(self.board.motion, Motion::Reply | Motion::TakeThenReply);
        let states = [
            (" shared", !self.sides.has_you()),
            (" opposite", self.is_face_to_face()),
            (" sending", write::has_outgoing(self.game)),
            (" taught", self.lesson.is_some() || self.why.is_some() || self.board.lens.is_some()),
            (" answered", is_answered),
            (" over won", is_win == Some(true)),
            (" over lost", is_win == Some(false)),
        ];
        let states =
            String::from_iter(states.iter().filter(|(_, is)| *is).map(|(class, _)| *class));
        format!("table {} for-{}{states}", self.board.classes(), seat_class(seat))
    }

    fn has_hint_reason(&self) -> bool {
        self.hint.as_ref().is_some_and(HintBox::has_reason)
    }

    /// At its third step the focus goes to the previewed stone.
    fn focuses_hint(&self) -> bool {
        self.board.chosen.is_none() || self.has_hint_reason()
    }

    fn fields(&self) -> GameFields {
        GameFields::of(self.stored, self.aids)
    }

    fn outgoing(&self) -> Option<String> {
        write::outgoing(self.urls.rules_link(), self.game)
    }

    fn send_heading(&self) -> Markup {
        if self.game.turns().is_empty() {
            self.t.game_send_challenge()
        } else {
            self.t.game_send_message()
        }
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
