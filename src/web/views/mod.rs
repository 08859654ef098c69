//! Pieces of pages. Each draws itself, and a template shows one as it would any value.

mod board;
mod controls;
mod diagram;
mod favourites;
mod game_fields;
mod groups;
mod hint;
mod lesson;
mod link;
mod play_again;
mod rules_line;
mod sidebar;
mod story;
mod why;

pub use board::Board;
pub use controls::{Choice, Choices, Controls, Field};
pub use diagram::Diagram;
pub use favourites::FavouritesStrip;
pub use game_fields::GameFields;
pub use hint::{HintBox, HintReason};
pub use lesson::LessonBox;
pub use link::Link;
pub use play_again::PlayAgain;
pub use rules_line::RulesLine;
pub use sidebar::Sidebar;
pub use story::StoryCard;
pub use why::Why;
