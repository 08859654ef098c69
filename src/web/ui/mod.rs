//! Small pieces of pages. Each draws itself, and a template shows one as it would any value.

mod animal_picture;
mod board_shape;
mod button;
mod confirm;
mod controls;
mod diagram;
mod link;
mod miniature;
mod navigation;
mod picture;
mod player_tile;
mod players;
mod rules_line;
mod shortcuts;
mod tiles;
mod track_miniature;

pub use animal_picture::AnimalPicture;
pub use board_shape::BoardShape;
pub use button::Button;
pub use confirm::{ConfirmPage, Subject};
pub use controls::{Controls, Field};
pub use diagram::Diagram;
pub use link::Link;
pub use miniature::Miniature;
pub use navigation::Navigation;
pub use picture::{Mood, Picture};
pub use player_tile::PlayerTile;
pub use players::Players;
pub use rules_line::RulesLine;
pub use shortcuts::{Shortcut, Shortcuts};
pub use tiles::{Tile, Tiles};
pub use track_miniature::numbers_across;
