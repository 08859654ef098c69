//! Pieces that several pages show. Each renders itself, with its template in `templates/views/`.

mod board;
mod diagram;
mod why;

use askama::Template;

pub use board::Board;
pub use diagram::Diagram;
pub use why::{Picture, Why};

use super::words::{self, Named};
use crate::game::Rules;

/// The ending as a name and a sentence, with the take limit.
#[derive(Template)]
#[template(path = "views/rule.html")]
pub struct Rule(pub Rules);
