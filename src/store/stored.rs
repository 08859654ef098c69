//! A game as the store hands it out.

use std::fmt;

use uuid::Uuid;

use super::moment::Moment;
use crate::game::{Change, Game};

/// From a cookie. Whoever knows the id owns the games, so it cannot be printed by accident.
#[derive(Clone, Copy, PartialEq, Eq, sqlx::Type)]
#[sqlx(transparent)]
pub struct PlayerId(pub Uuid);

impl fmt::Debug for PlayerId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("PlayerId(..)")
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredGame {
    pub id: Uuid,
    pub player: PlayerId,
    pub game: Game,
    /// 1 when first stored, and one more with each change.
    pub revision: i64,
    /// What brought it to this revision. `None` if it is as it was made.
    pub last_change: Option<Change>,
    pub played_at: Moment,
}

/// A row that holds no game. Enough of it can be read to list it and to delete it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DamagedGame {
    pub id: Uuid,
    pub player: PlayerId,
    pub played_at: Moment,
}

pub type Loaded = Result<StoredGame, DamagedGame>;

/// A place in a list. Unlike a page number, it holds still while games are played or deleted.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bookmark {
    pub played_at: Moment,
    pub id: Uuid,
}

impl Bookmark {
    pub(super) const TOP: Self = Self { played_at: Moment(i64::MAX), id: Uuid::max() };

    pub fn at(game: &Loaded) -> Self {
        match game {
            Ok(stored) => Self { played_at: stored.played_at, id: stored.id },
            Err(damaged) => Self { played_at: damaged.played_at, id: damaged.id },
        }
    }
}
