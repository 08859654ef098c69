//! The score against each opponent. The store counts by spelling and seat, and people do not.

use super::error::PlayError;
use super::service::{Play, Player};
use crate::game::{Game, Name, Opponent, Setup};
use crate::store::Score;

/// How many of the store's rows are added up, the most played first.
const MAX_SPELLINGS: u32 = 200;

impl Play {
    /// One score for each opponent or pair of people, the most played spelling first.
    pub(super) async fn scores(&self, player: &Player) -> Result<Vec<Score>, PlayError> {
        let mut scores: Vec<Score> = Vec::new();
        for row in self.store.scores(player.id, MAX_SPELLINGS).await? {
            if !scores.iter_mut().any(|score| add_if_same_players(score, &row)) {
                scores.push(row);
            }
        }
        Ok(scores)
    }

    /// The score between this game's players, seated as they are in it. `None` in a game that is
    /// not scored, and until the end unless the device is shared.
    pub async fn running_score(
        &self,
        player: &Player,
        game: &Game,
    ) -> Result<Option<Score>, PlayError> {
        let setup = game.setup();
        let is_due = game.winner().is_some() || setup.opponent == Opponent::Local;
        if !is_due || !setup.allows().is_scored {
            return Ok(None);
        }
        let Setup { opponent, owner_name, opponent_name, .. } = setup.clone();
        let mut score = Score { opponent, owner_name, opponent_name, won: 0, lost: 0 };
        for row in self.store.scores(player.id, MAX_SPELLINGS).await? {
            add_if_same_players(&mut score, &row);
        }
        Ok(Some(score))
    }
}

fn add_if_same_players(score: &mut Score, row: &Score) -> bool {
    let are = |owner, opponent| {
        score.opponent == row.opponent
            && is_same(&score.owner_name, owner)
            && is_same(&score.opponent_name, opponent)
    };
    let (won, lost) = if are(&row.owner_name, &row.opponent_name) {
        (row.won, row.lost)
    } else if row.opponent == Opponent::Local && are(&row.opponent_name, &row.owner_name) {
        (row.lost, row.won)
    } else {
        return false;
    };
    score.won = score.won.saturating_add(won);
    score.lost = score.lost.saturating_add(lost);
    true
}

fn is_same(name: &Option<Name>, other: &Option<Name>) -> bool {
    match (name, other) {
        (Some(name), Some(other)) => name.is_same_person(other),
        _ => name == other,
    }
}
