//! The forms on a game's page: parse the action, have `play` apply it, and redirect.

use serde::Deserialize;
use uuid::Uuid;

use super::page::Overlay;
use crate::game::Change;
use crate::play::{Action, FollowUp, Outcome, PlayError};
use crate::store::StoreError;
use crate::web::forms::{self, FieldError, MoveForm};
use crate::web::game;
use crate::web::http::{HandlerResult, WebError, respond};
use crate::web::request::{Form, Path};
use crate::web::state::Visit;
use crate::web::urls::OpenHelp;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ActionForm {
    action: String,
    revision: String,
    lesson: String,
    strength: String,
    #[serde(flatten)]
    board: MoveForm,
    /// From the prompt that text browsers show, with the heap's letter if there is only one.
    typed_move: Option<String>,
    only_heap: String,
    /// In a race, the number that the prompt was shown at.
    at: Option<String>,
    message: String,
    side: String,
    /// For the game that the action makes.
    id: String,
    /// How many moves a retry keeps.
    keep: String,
    groups: String,
    idea: String,
}

impl ActionForm {
    pub fn resigning(side: String, revision: String) -> Self {
        Self { action: "resign".into(), side, revision, ..Self::default() }
    }

    pub fn reading(message: String, revision: String) -> Self {
        Self { action: "read".into(), message, revision, ..Self::default() }
    }

    fn action(&self) -> Result<Action<'_>, FieldError> {
        let follow_up = |kind| Action::FollowUp(kind, forms::id_or_new(&self.id));
        let mv = || match (&self.typed_move, &self.at) {
            (Some(typed), Some(at)) => forms::typed_number(typed, at),
            (Some(typed), None) => forms::typed_move(typed, &self.only_heap),
            (None, _) => self.board.chosen_move(),
        };
        let has_move = self.typed_move.is_some() || self.board.has_move();
        Ok(match self.action.as_str() {
            "receive" if has_move && self.message.is_empty() => {
                Action::Change(Change::Receive(mv()?))
            }
            _ if self.typed_move.is_some() => Action::Change(Change::Take(mv()?)),
            "take" => Action::Change(Change::Take(mv()?)),
            "undo" => Action::Change(Change::Undo),
            "redo" => Action::Change(Change::Redo),
            "resign" => Action::Change(Change::Resign(forms::keyword("side", &self.side)?)),
            "read" => Action::Read(&self.message),
            "receive" => Action::Receive(&self.message),
            "restart" => follow_up(FollowUp::Restart),
            "random" => follow_up(FollowUp::Random),
            "rematch" => follow_up(FollowUp::Rematch),
            "stronger" => follow_up(FollowUp::Stronger),
            "weaker" => follow_up(FollowUp::Weaker),
            "retry" => follow_up(FollowUp::Retry { keep: self.keep.parse().ok() }),
            "delete" => Action::Delete,
            _ => return Err(FieldError::NoAction),
        })
    }

    fn open_help(&self) -> OpenHelp {
        OpenHelp::parse(&self.groups, &self.idea)
    }
}

pub async fn submit(
    visit: Visit,
    Path(id): Path<Uuid>,
    Form(form): Form<ActionForm>,
) -> HandlerResult {
    let Visit { app, t, player } = &visit;
    let game = forms::game_ref(id, &form.revision, &form.lesson, &form.strength);
    let open_help = form.open_help();
    if let Some(heap) = form.board.previewed_heap() {
        let stored = app.play.load(player, game).await?;
        return respond::redirect(&t.urls.preview(&stored, open_help, heap));
    }
    let outcome = match form.action() {
        Ok(action) => app.play.act(player, game, action).await.map_err(WebError::from),
        Err(error) => Err(error.into()),
    };
    let mut problem = match outcome {
        Ok(Outcome::Played(id)) => {
            return t.redirect_after_storing(&t.urls.game_with(&id, open_help));
        }
        Ok(Outcome::AlreadyKnown(moves)) => {
            return respond::redirect(&t.urls.already_known(&id, moves));
        }
        Ok(Outcome::Deleted) => return respond::redirect(&t.urls.games_after_deleting("one")),
        Ok(Outcome::Proposed(mv)) => {
            let stored = app.play.load(player, game).await?;
            let overlay = Overlay::Proposal { mv, pasted: &form.message };
            return game::page(&visit, &stored, overlay, open_help).await;
        }
        // The board could still be read for a moment, but not played.
        Err(problem @ WebError::Play(PlayError::Store(StoreError::Closed))) => return Err(problem),
        Err(problem) => problem,
    };

    // A refusal is shown on the board as it now stands, with what was entered.
    let stored = app.play.load(player, game).await?;
    let is_stale = game.revision.is_some_and(|seen| seen != stored.revision);
    if is_stale && matches!(problem, WebError::Field(_) | WebError::Play(PlayError::Refused(_))) {
        // What was asked for may have been right for the board that the form showed.
        problem = PlayError::Stale.into();
    }
    let chosen = form.board.chosen_move().ok().filter(|_| !is_stale);
    let overlay = Overlay::Refusal { problem: &problem, chosen, pasted: &form.message };
    game::page(&visit, &stored, overlay, open_help).await
}
