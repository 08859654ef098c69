//! A new game made out of an old one, which stays as it is.

use uuid::Uuid;

use super::error::{PlayError, Refusal};
use super::start::deal;
use crate::game::{Game, Opponent, Origin, Setup};
use crate::store::StoredGame;

#[derive(Clone, Copy)]
pub enum FollowUp {
    Restart,
    /// The same settings, with heaps dealt anew.
    Random,
    /// The other side starts.
    Rematch,
    /// The first `keep` moves stay played.
    Retry {
        keep: Option<usize>,
    },
}

impl FollowUp {
    /// `revision` is the old game's as the player saw it, and `id` is the new game's.
    pub(super) fn game(
        self,
        old: &StoredGame,
        revision: Option<i64>,
        id: Uuid,
    ) -> Result<Game, PlayError> {
        let setup = old.game.setup().clone();
        match self {
            Self::Restart => Ok(Game::new(setup)),
            Self::Random => {
                let start = deal(setup.start.heap_count(), id).map_err(Refusal::BadHeaps)?;
                Ok(Game::new(Setup { start, origin: Origin::Dealt, ..setup }))
            }
            Self::Rematch => {
                let origin = if setup.lesson().is_some() { Origin::Chosen } else { setup.origin };
                Ok(Game::new(Setup { starter: setup.starter.other(), origin, ..setup }))
            }
            // Only a retry depends on the moves, and so on what the player saw.
            Self::Retry { keep } => match revision.ok_or(Refusal::NoRevision)? {
                seen if seen == old.revision => Ok(retry(&old.game, keep)?),
                _ => Err(PlayError::Stale),
            },
        }
    }
}

fn retry(old: &Game, keep: Option<usize>) -> Result<Game, Refusal> {
    if old.forbids_help() {
        return Err(Refusal::NoHelpYet);
    }
    let kept = keep.and_then(|moves| old.turns().get(..moves)).ok_or(Refusal::NoSuchRetry)?;
    if kept.last().is_some_and(|turn| turn.after.total() == 0) {
        return Err(Refusal::NoSuchRetry);
    }
    let setup = old.setup().clone();
    // A correspondent is not there to play it again.
    let opponent =
        if setup.opponent == Opponent::Message { Opponent::OPTIMAL } else { setup.opponent };
    Ok(Game::replay(setup.against(opponent), kept.iter().map(|turn| turn.mv))?)
}
