//! The rules that lessons, quizzes and plans are played under.

use crate::game::{Ending, Rules, Takes};

pub const WIN_LAST: Rules = Rules::plain(Ending::Normal);
pub const LOSE_LAST: Rules = Rules::plain(Ending::Misere);
pub const UP_TO_2: Rules = Rules { takes: Takes::listed([1, 2]), ..WIN_LAST };
pub const UP_TO_2_LOSE_LAST: Rules = Rules { ending: Ending::Misere, ..UP_TO_2 };
pub const UP_TO_3: Rules = Rules { takes: Takes::listed([1, 2, 3]), ..WIN_LAST };
pub const NEVER_2: Rules = Rules { takes: Takes::listed([1, 3, 4]), ..WIN_LAST };
