//! A game's columns. The SQL that reads, inserts and changes a game is made from these two lists.
//!
//! `id`, `player`, `played_at` and `chosen_at` are in neither, since the SQL works on their values.

use serde::{Deserialize, Serialize};

/// A struct, and the pieces of SQL that list its fields.
///
/// A field's type holds whatever its column can, so that a damaged row fails alone.
macro_rules! columns {
    ($(#[$doc:meta])* $name:ident { $($column:ident: $type:ty,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Deserialize, Serialize)]
        pub struct $name {
            $(pub $column: $type,)+
        }

        impl $name {
            pub const NAMES: &str = stringify!($($column),+);

            /// Each column's value in the JSON object `new`.
            pub fn values() -> String {
                [$(concat!("new ->> '", stringify!($column), "'")),+].join(", ")
            }
        }
    };
}

columns! {
    /// Written when the game is made.
    SetupColumns {
        heaps: String,
        ending: String,
        max_take: Option<i64>,
        takes: Option<String>,
        counting: String,
        opponent: String,
        starter: String,
        owner_name: String,
        opponent_name: String,
        seating: String,
        hints: i64,
        seed: Option<i64>,
        dealt: i64,
        asks_starter: i64,
        joined: i64,
        first_try: i64,
        lesson: Option<i64>,
        daily: Option<i64>,
        puzzle: Option<i64>,
        scored: i64,
    }
}

columns! {
    /// Written again at every change.
    PlayColumns {
        moves: String,
        played: i64,
        resigned: Option<String>,
        revision: i64,
        last_change: String,
        listed: i64,
        mover: String,
        winner: Option<String>,
    }
}
