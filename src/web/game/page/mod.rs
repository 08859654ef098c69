//! The page of a game. `action` handles its forms.

mod explanation;
mod overlay;
mod parts;

use askama::Template;
use uuid::Uuid;

use super::game_over::GameOver;
use super::hint::HintBox;
use super::next_step::next_step;
use super::sidebar::Sidebar;
use crate::game::{Change, Game, Heap, Help, Opponent};
use crate::learning::{Drawing, LessonsWon};
use crate::play::UNSAVED;
use crate::store::StoredGame;
use crate::web::board::{Board, LessonBox, Motion};
use crate::web::by_message::SendCard;
use crate::web::forms;
use crate::web::http::{HandlerResult, heavy_work, respond};
use crate::web::race::RaceWords;
use crate::web::request::{PageContext, Path, Query};
use crate::web::state::Visit;
use crate::web::ui::{Navigation, Players, RulesLine, Shortcuts};
use crate::web::urls::OpenHelp;
use explanation::Explanation;
pub use overlay::{BoardQuery, Overlay};

pub async fn show(
    visit: Visit,
    Path(id): Path<Uuid>,
    Query(query): Query<BoardQuery>,
) -> HandlerResult {
    let Visit { app, t, player } = &visit;
    let game = forms::game_ref(id, &query.revision, &query.lesson, &query.strength);
    let stored = &app.play.load(player, game).await?;
    page(&visit, stored, query.overlay(t, &stored.game), query.open_help()).await
}

pub async fn page(
    visit: &Visit,
    stored: &StoredGame,
    overlay: Overlay<'_>,
    open_help: OpenHelp,
) -> HandlerResult {
    page_with_shortcuts(visit, stored, overlay, open_help, None).await
}

/// `shortcuts` go below the tools.
pub async fn page_with_shortcuts(
    visit: &Visit,
    stored: &StoredGame,
    overlay: Overlay<'_>,
    open_help: OpenHelp,
    shortcuts: Option<Shortcuts>,
) -> HandlerResult {
    let (Visit { app, t, player }, game) = (visit, &stored.game);
    let score = app.play.running_score(player, game).await?;
    let next_awaiting = app.play.next_awaiting(stored).await?;
    // Only the end of a game against Optimal depends on them.
    let lessons_won = match (game.winner(), game.setup().opponent) {
        (Some(_), Opponent::OPTIMAL) => app.play.lessons_won(player).await?,
        _ => LessonsWon::default(),
    };
    let next_step = next_step(visit, game, &lessons_won).await?;
    heavy_work::wait_if_large(&game.setup().start).await;

    let explanation = Explanation::new(t, game, &overlay, open_help);
    let open_help = explanation.open_help;
    let focuses_idea = matches!(overlay, Overlay::IdeaOpened);
    let lesson = LessonBox::of(t, stored, open_help, focuses_idea);
    let page = GamePage {
        t,
        stored,
        game,
        race: RaceWords::of(t, game.setup()),
        players: Players::of(t, game, score),
        board: board(t, stored, &overlay, explanation.drawing),
        lesson: lesson.filter(|_| explanation.why.is_none()),
        explanation,
        game_over: GameOver::new(t, stored, open_help, lessons_won, next_step),
        send: SendCard::new(t, stored).filter(|_| !matches!(overlay, Overlay::Proposal { .. })),
        overlay,
        next_awaiting,
        shortcuts,
    };
    let page = match page.overlay {
        Overlay::Refusal { problem, .. } => respond::page_with(Some(problem), &page),
        Overlay::Proposal { .. } => respond::page_with(None, &page),
        _ => respond::page(&page),
    };
    Ok(respond::with_revision(stored.revision, page?))
}

#[derive(Template)]
#[template(path = "game/page.html")]
struct GamePage<'a> {
    t: &'a PageContext,
    stored: &'a StoredGame,
    game: &'a Game,
    race: Option<RaceWords<'a>>,
    players: Players<'a>,
    board: Board<'a>,
    overlay: Overlay<'a>,
    explanation: Explanation<'a>,
    lesson: Option<LessonBox<'a>>,
    game_over: Option<GameOver<'a>>,
    send: Option<SendCard<'a>>,
    /// Another game by message in which it is the player's turn.
    next_awaiting: Option<Uuid>,
    shortcuts: Option<Shortcuts>,
}

fn board<'a>(
    t: &'a PageContext,
    stored: &'a StoredGame,
    overlay: &Overlay,
    drawing: Drawing,
) -> Board<'a> {
    let mut board = Board::of(t, &stored.game);
    board.choose(overlay.previewed_move());
    board.focuses_chosen = !overlay.gives_reason() && !matches!(overlay, Overlay::Refusal { .. });
    board.marked = overlay.hint().and_then(HintBox::marked_heap);
    board.marks_traps = overlay.gives_reason();
    board.draw(drawing);
    // A hint's reason speaks of the groups as they are. The tally shows them after its move too.
    board.follows_choice = !overlay.gives_reason();
    if let Overlay::None = overlay {
        board.motion = motion(stored);
        board.focused = heap_to_keep_in_view(&board, &stored.game);
    }
    board
}

fn motion(stored: &StoredGame) -> Motion<'_> {
    let (game, played) = (&stored.game, stored.game.turns().len());
    match game.turns().last().map(|turn| turn.seat) {
        _ if stored.last_change == Some(Change::Undo) => {
            Motion::Undo(&game.turns_with_undone()[played..game.redo_point().unwrap_or(played)])
        }
        Some(seat) if game.setup().is_at_board(seat) => Motion::Take,
        Some(seat) if game.setup().is_computer(seat) => Motion::TakeThenReply,
        Some(_) => Motion::Reply,
        None => Motion::Still,
    }
}

/// A board that scrolls would jump to its top after each move, away from the heap in play.
fn heap_to_keep_in_view(board: &Board, game: &Game) -> Option<Heap> {
    let heap = board.recent().iter().rfind(|turn| game.setup().is_at_board(turn.seat))?.mv.heap;
    (board.scrolls() && board.position.size(heap)? > 0).then_some(heap)
}
