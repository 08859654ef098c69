//! From what was typed, in a form or a link, to values of the game.

mod fields;
mod move_form;
mod position_form;
mod rules_form;
mod switch;

pub use fields::{
    FieldError, FieldErrors, SideForm, chosen_starter, filled, game_ref, id_or_new, keyword,
};
pub use move_form::{MoveForm, typed_move, typed_number};
pub use position_form::PositionForm;
pub use rules_form::RulesForm;
pub use switch::Switch;
