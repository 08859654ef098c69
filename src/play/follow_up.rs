//! A new game made out of an old one, which stays as it is.

use uuid::Uuid;

use super::error::{ActionError, PlayError};
use super::start::{deal, seed};
use crate::game::{BadHeaps, Game, Help, Kind, Opponent, Setup, Strength};
use crate::store::StoredGame;
use crate::strategy;

#[derive(Clone, Copy)]
pub enum FollowUp {
    Restart,
    /// The same settings, with heaps dealt anew.
    Random,
    /// The other side starts.
    Rematch,
    /// The same heaps and rules, against the next strength of computer, up or down.
    Stronger,
    Weaker,
    /// The first `keep` moves stay played.
    Retry {
        keep: Option<usize>,
    },
}

impl FollowUp {
    /// Whether it could hand the player a start that they cannot win. A page then asks who is to
    /// start, or offers something else.
    pub fn may_be_hopeless(self, old: &Setup) -> bool {
        match self {
            Self::Restart => is_hopeless(old),
            Self::Rematch => is_hopeless(&rematch(old.clone())),
            // Whichever side it keeps, since to ask only about the losing one would be a hint.
            Self::Stronger => stronger(old.clone())
                .is_ok_and(|new| new.opponent == Opponent::OPTIMAL && !is_given_a_side(&new)),
            Self::Random | Self::Weaker | Self::Retry { .. } => false,
        }
    }

    /// `revision` is the old game's as the player saw it, and `id` is the new game's.
    pub(super) fn game(
        self,
        old: &StoredGame,
        revision: Option<i64>,
        id: Uuid,
    ) -> Result<Game, PlayError> {
        let mut setup = old.game.setup().clone();
        setup.kind = self.kind_after(setup.kind);
        match self {
            Self::Restart => Ok(Game::new(setup)),
            Self::Random => Ok(Game::new(dealt_again(setup, id).map_err(ActionError::BadHeaps)?)),
            Self::Rematch => Ok(Game::new(rematch(setup))),
            Self::Stronger => Ok(Game::new(stronger(setup)?)),
            Self::Weaker => Ok(Game::new(weaker(setup)?)),
            // Only a retry depends on the moves, and so on what the player saw.
            Self::Retry { keep } => match revision.ok_or(ActionError::NoRevision)? {
                seen if seen == old.revision => Ok(retry(&old.game, setup, keep)?),
                _ => Err(PlayError::Stale),
            },
        }
    }

    /// A test played again is an ordinary game, since only a fresh board passes it.
    fn kind_after(self, old: Kind) -> Kind {
        match (self, old) {
            (Self::Random | Self::Weaker, _) => Kind::Plain,
            (_, Kind::FirstTry(day) | Kind::Practice(day)) => Kind::Practice(day),
            (Self::Restart | Self::Retry { .. }, Kind::Lesson(_) | Kind::Puzzle(_)) => old,
            // It has exactly the settings that the player chose.
            (Self::Restart, Kind::Chosen { .. }) => old,
            _ => Kind::Plain,
        }
    }
}

/// The same settings, with as many heaps dealt from `id`.
pub fn dealt_again(mut setup: Setup, id: Uuid) -> Result<Setup, BadHeaps> {
    setup.rules.takes = setup.rules.takes.for_a_deal_of(setup.start.heap_count());
    setup.start = deal(setup.start.heap_count(), setup.rules.takes, seed(id))?;
    Ok(setup)
}

/// Optimal can be beaten from one side only.
fn is_hopeless(setup: &Setup) -> bool {
    setup.opponent == Opponent::OPTIMAL && setup.starter != strategy::starter_to_win(setup)
}

/// With help off, finding the side that can win is the player's task.
fn is_given_a_side(setup: &Setup) -> bool {
    setup.allows().help == Help::On
}

fn rematch(setup: Setup) -> Setup {
    Setup { starter: setup.starter.other(), ..setup }
}

fn stronger(mut setup: Setup) -> Result<Setup, ActionError> {
    let strength = setup.opponent.strength().and_then(Strength::stronger);
    setup.opponent = Opponent::Computer(strength.ok_or(ActionError::NoStrongerComputer)?);
    if is_given_a_side(&setup) && is_hopeless(&setup) {
        setup.starter = setup.starter.other();
    }
    Ok(setup)
}

fn weaker(mut setup: Setup) -> Result<Setup, ActionError> {
    let strength = setup.opponent.strength().and_then(Strength::weaker);
    setup.opponent = Opponent::Computer(strength.ok_or(ActionError::NoWeakerComputer)?);
    Ok(setup)
}

fn retry(old: &Game, setup: Setup, keep: Option<usize>) -> Result<Game, ActionError> {
    ActionError::unless_help_is_allowed(old)?;
    let kept = keep.and_then(|moves| old.turns().get(..moves)).ok_or(ActionError::NoSuchRetry)?;
    if kept.last().is_some_and(|turn| !setup.rules.has_move(&turn.after)) {
        return Err(ActionError::NoSuchRetry);
    }
    // A correspondent is not there to play it again.
    let opponent =
        if setup.opponent == Opponent::Message { Opponent::OPTIMAL } else { setup.opponent };
    Ok(Game::replay(setup.against(opponent), kept.iter().map(|turn| turn.mv))?)
}
