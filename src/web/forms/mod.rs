//! From what was typed, in a form or a link, to values of the game.

mod fields;
mod position_form;
mod rules_form;

pub use fields::{
    FieldError, FieldErrors, SideForm, Switch, chosen_move, chosen_starter, filled, game_ref,
    id_or_new, keyword, shows_key, typed_move,
};
pub use position_form::PositionForm;
pub use rules_form::RulesForm;
