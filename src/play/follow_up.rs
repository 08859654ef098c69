//! A new game made out of an old one, which stays as it is.

use uuid::Uuid;

use super::error::{PlayError, Refusal};
use super::start::{deal, seed};
use crate::game::{Game, Help, Kind, Opponent, Seat, Setup};
use crate::store::StoredGame;
use crate::strategy::Solver;

#[derive(Clone, Copy)]
pub enum FollowUp {
    Restart,
    /// The same settings, with heaps dealt anew.
    Random,
    /// The other side starts.
    Rematch,
    /// The same heaps and rules, against the next strength of computer.
    Stronger,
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
        let mut setup = old.game.setup().clone();
        setup.kind = self.kind_after(setup.kind);
        match self {
            Self::Restart => Ok(Game::new(setup)),
            Self::Random => {
                setup.rules.takes = setup.rules.takes.for_a_deal_of(setup.start.heap_count());
                let start = deal(setup.start.heap_count(), setup.rules.takes, seed(id))
                    .map_err(Refusal::BadHeaps)?;
                Ok(Game::new(Setup { start, ..setup }))
            }
            Self::Rematch => Ok(Game::new(Setup { starter: setup.starter.other(), ..setup })),
            Self::Stronger => Ok(Game::new(stronger(setup)?)),
            // Only a retry depends on the moves, and so on what the player saw.
            Self::Retry { keep } => match revision.ok_or(Refusal::NoRevision)? {
                seen if seen == old.revision => Ok(retry(&old.game, setup, keep)?),
                _ => Err(PlayError::Stale),
            },
        }
    }

    /// A test played again is an ordinary game, since only a fresh board passes it.
    fn kind_after(self, old: Kind) -> Kind {
        match (self, old) {
            (Self::Random, _) => Kind::Plain,
            (_, Kind::FirstTry(day) | Kind::Practice(day)) => Kind::Practice(day),
            (Self::Restart | Self::Retry { .. }, Kind::Lesson(_) | Kind::Puzzle(_)) => old,
            // It has exactly the settings that the player chose.
            (Self::Restart, Kind::Chosen { .. }) => old,
            _ => Kind::Plain,
        }
    }
}

fn stronger(mut setup: Setup) -> Result<Setup, Refusal> {
    let Opponent::Computer(strength) = setup.opponent else {
        return Err(Refusal::NoStrongerComputer);
    };
    setup.opponent = Opponent::Computer(strength.next().ok_or(Refusal::NoStrongerComputer)?);
    // Optimal can be beaten from one side only. With help off, finding which is the player's task.
    if setup.opponent == Opponent::OPTIMAL && setup.allows().help == Help::On {
        let starter_wins = Solver::new(setup.rules).mover_wins(&setup.start);
        setup.starter = if starter_wins { Seat::Owner } else { Seat::Opponent };
    }
    Ok(setup)
}

fn retry(old: &Game, setup: Setup, keep: Option<usize>) -> Result<Game, Refusal> {
    Refusal::unless_help_is_allowed(old)?;
    let kept = keep.and_then(|moves| old.turns().get(..moves)).ok_or(Refusal::NoSuchRetry)?;
    if kept.last().is_some_and(|turn| !setup.rules.has_move(&turn.after)) {
        return Err(Refusal::NoSuchRetry);
    }
    // A correspondent is not there to play it again.
    let opponent =
        if setup.opponent == Opponent::Message { Opponent::OPTIMAL } else { setup.opponent };
    Ok(Game::replay(setup.against(opponent), kept.iter().map(|turn| turn.mv))?)
}
