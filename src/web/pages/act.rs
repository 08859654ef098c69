//! What the forms on the board page do.

use serde::Deserialize;
use uuid::Uuid;

use super::game;
use crate::game::{Dice, Game, Heap, Layout, Move, Opponent, Origin, Setup};
use crate::message::{self, Received};
use crate::store::Stored;
use crate::web::body::Form;
use crate::web::changes::Change;
use crate::web::extract::{Segment, Visit};
use crate::web::problem::Problem;
use crate::web::respond::{self, Answer};
use crate::web::start::seed;
use crate::web::{fields, words};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Fields {
    action: String,
    revision: String,
    #[serde(rename = "move")]
    mv: String,
    heap: String,
    message: String,
    /// For the game that the action makes.
    id: String,
    /// How many moves a retry keeps.
    keep: String,
    lesson: String,
}

pub async fn submit(visit: Visit, Segment(id): Segment<Uuid>, Form(form): Form<Fields>) -> Answer {
    if form.action == "delete" {
        return super::delete::one(&visit, id).await;
    }
    let mut stored = game::load(&visit, id, &form.revision, &form.lesson).await?;
    match act(&visit, &mut stored, &form).await {
        Ok(url) => respond::see(url),
        Err(problem @ Problem::NoSuchGame { .. }) => Err(problem),
        Err(problem) => {
            // What a stale form asked for may have been right for the board that it showed.
            let is_stale = revision(&form).is_ok_and(|revision| revision != stored.revision);
            let problem = match problem {
                Problem::Refused(_) if is_stale => Problem::Stale,
                problem => problem,
            };
            game::refusal(&visit.app.urls, &stored, &problem, Move::parse(&form.mv), &form.message)
        }
    }
}

/// Where to go next.
async fn act(visit: &Visit, stored: &mut Stored, form: &Fields) -> Result<String, Problem> {
    let urls = &visit.app.urls;
    let change = match form.action.as_str() {
        // Text browsers ignore `form=`, so there a heap's button posts this form, along with
        // whichever stone they checked by themselves. That is a preview, never a move.
        "" if let Some(heap) = Heap::parse(&form.heap) => {
            return Ok(game::link(urls, stored, &format!("heap={heap}")));
        }
        "take" => Change::Take(fields::chosen_move(&form.mv)?),
        "undo" => Change::Undo,
        "redo" => Change::Redo,
        "receive" => match read_answer(&stored.game, &form.message)? {
            Received::Move(mv) => Change::Receive(mv),
            Received::Known(moves) if is_double_click(stored, form, moves) => {
                return Ok(urls.game(&stored.id));
            }
            Received::Known(moves) => {
                return Ok(game::link(urls, stored, &format!("known={moves}")));
            }
        },
        _ => {
            let id = fields::id_or_new(&form.id);
            let game = follow_up(stored, form, id)?;
            return Ok(urls.game(&visit.start(id, game).await?));
        }
    };
    visit.change(stored, revision(form)?, change).await?;
    Ok(urls.game(&stored.id))
}

fn revision(form: &Fields) -> Result<i64, Problem> {
    form.revision
        .parse()
        .map_err(|_| Problem::refused("The form had no revision, so nothing was changed."))
}

fn read_answer(game: &Game, text: &str) -> Result<Received, Problem> {
    if game.setup().opponent != Opponent::Message {
        return Err(Problem::refused("This game is not played by message."));
    }
    Ok(message::receive(game, text)?)
}

fn is_double_click(stored: &Stored, form: &Fields, known_moves: usize) -> bool {
    let turns = stored.game.turns();
    let (Some(last), Ok(revision)) = (turns.last(), revision(form)) else { return false };
    known_moves == turns.len() && Change::Receive(last.mv).is_repeat(stored, revision)
}

/// The new game that an action makes out of an old one, which stays as it is.
fn follow_up(stored: &Stored, form: &Fields, id: Uuid) -> Result<Game, Problem> {
    let setup = stored.game.setup().clone();
    Ok(Game::new(match form.action.as_str() {
        "restart" => setup,
        "random" => {
            let dealt = Layout::deal(setup.start.heap_count(), &mut Dice::new(seed(id)));
            let start = dealt.map_err(|bad| Problem::Refused(words::bad_heaps(&bad)))?;
            Setup { start, origin: Origin::Dealt, ..setup }
        }
        "rematch" => {
            let origin = if setup.lesson().is_some() { Origin::Chosen } else { setup.origin };
            Setup { starter: setup.starter.other(), origin, ..setup }
        }
        "retry" => return retry(stored, form),
        _ => {
            return Err(Problem::refused(
                "The form did not say what to do, so nothing was changed.",
            ));
        }
    }))
}

fn retry(stored: &Stored, form: &Fields) -> Result<Game, Problem> {
    if revision(form)? != stored.revision {
        return Err(Problem::Stale);
    }
    if stored.game.forbids_help() {
        return Err(super::review::not_yet());
    }
    let kept = form.keep.parse().ok().and_then(|moves| stored.game.turns().get(..moves));
    let kept = kept.filter(|kept| kept.last().is_none_or(|turn| turn.after.total() > 0));
    let kept = kept.ok_or_else(|| Problem::refused("This game has no such move to retry from."))?;
    let setup = stored.game.setup().clone();
    // A correspondent is not there to play it again.
    let opponent =
        if setup.opponent == Opponent::Message { Opponent::OPTIMAL } else { setup.opponent };
    Ok(Game::replay(setup.against(opponent), kept.iter().map(|turn| turn.mv))?)
}
