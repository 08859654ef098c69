//! Small drawings. Each stands beside words that say the same, and is hidden from screen readers.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::game::{Ending, Opponent, Strength};

#[derive(Clone, Copy, Template)]
#[template(path = "views/picture.html")]
pub enum Picture {
    /// The last stone wears a crown, or has a lit fuse.
    Ending(Ending),
    Opponent(Opponent),
    Die,
    Pencil,
    Sun,
    Rain,
}

impl HtmlSafe for Picture {}
