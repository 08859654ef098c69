//! What there is to learn from: lessons, climbs, puzzles, the daily game, the machine, sheets and
//! plans.
//!
//! A link must show the same position in every version, so nothing here that touches the dice
//! may change: not the ranges, the order of the rolls, or which positions are passed over. Only the
//! climbs are free of this, since they store their boards.

mod climb;
mod climb_table;
mod coach;
mod daily;
mod deal;
mod drawing;
mod lesson;
mod lesson_table;
mod level;
mod machine;
mod named_rules;
mod plan;
mod puzzle;
mod quiz;
mod quiz_table;
mod recipe;
#[cfg(test)]
mod tests;
mod won;
mod worksheet;

pub use climb::{Climb, ClimbAnswer, ClimbBoard};
pub use coach::Remark;
pub use daily::Day;
pub use drawing::Drawing;
pub use lesson::{Course, Lesson, Task};
pub use level::Level;
pub use machine::{Machine, MachineGame, RESULTS_IN_A_ROW, Record, Round, Token};
pub use named_rules::{NEVER_2, WIN_LAST};
pub use plan::{Material, PLANS, Plan};
pub use puzzle::{Attempt, Puzzle};
pub use quiz::{Answer, Ask, Claim, Question};
pub use won::LessonsWon;
pub use worksheet::worksheet;
