//! The page that asks first, before something is deleted.

use askama::Template;

use super::miniature::Miniature;
use crate::game::Game;
use crate::web::i18n::{Markup, Sides};
use crate::web::request::PageContext;

#[derive(Template)]
#[template(path = "ui/confirm.html")]
pub struct ConfirmPage<'a> {
    pub t: &'a PageContext,
    pub question: Markup,
    pub game: Option<Game>,
    /// What goes with the game.
    pub cost: Option<Markup>,
    pub warning: Markup,
    /// Where the form goes.
    pub url: String,
    pub confirm: Markup,
    pub cancel: Markup,
    pub cancel_url: String,
}
