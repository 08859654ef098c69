//! Looking back over a player's games.

use super::error::PlayError;
use super::service::{Play, Player};
use crate::game::{Keyword, Opponent};
use crate::store::{Bookmark, GameFilter, Loaded, Score};

const GAMES_AT_A_TIME: u32 = 20;
const MAX_SCORES: usize = 50;

pub struct Overview {
    pub games: Vec<Loaded>,
    /// Where the list goes on, if it does.
    pub older: Option<Bookmark>,
    pub scores: Vec<Score>,
    /// Games by message in which it is the player's turn, counted to one past `MAX_AWAITING`.
    pub awaiting: u32,
    /// Whether anything at all is stored: a game that is not listed, say, or a lesson won.
    pub has_anything: bool,
}

impl Overview {
    pub const MAX_AWAITING: u32 = 99;
}

impl Play {
    pub async fn overview(
        &self,
        player: &Player,
        filter: GameFilter,
        after: Option<Bookmark>,
    ) -> Result<Overview, PlayError> {
        let mut games = self.store.list(player.id, filter, after, GAMES_AT_A_TIME + 1).await?;
        let has_more = games.len() > GAMES_AT_A_TIME as usize;
        games.truncate(GAMES_AT_A_TIME as usize);
        let older = games.last().filter(|_| has_more).map(Bookmark::at);

        let mut scores = self.scores(player).await?;
        scores.truncate(MAX_SCORES);
        scores.sort_by_key(|score| Opponent::ALL.iter().position(|&kind| kind == score.opponent));
        let awaiting = self.store.count_awaiting(player.id, Overview::MAX_AWAITING + 1).await?;
        let has_anything = self.store.has_anything(player.id).await?;
        Ok(Overview { games, older, scores, awaiting, has_anything })
    }
}
