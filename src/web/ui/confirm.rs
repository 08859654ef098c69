//! The page that asks first, before something is deleted.

use askama::Template;

use super::animal_picture::AnimalPicture;
use super::miniature::Miniature;
use crate::web::i18n::Markup;
use crate::web::request::{Animal, PageContext};

#[derive(Template)]
#[template(path = "ui/confirm.html")]
pub struct ConfirmPage<'a> {
    pub t: &'a PageContext,
    pub question: Markup,
    pub subject: Option<Subject>,
    /// What else the player should know first.
    pub cost: Option<Markup>,
    pub warning: Markup,
    /// Where the form goes, and what it sends.
    pub url: String,
    pub action: &'static str,
    pub fields: Vec<(&'static str, String)>,
    pub confirm: Markup,
    pub cancel: Markup,
    pub cancel_url: String,
}

/// What is pictured below the question.
pub enum Subject {
    Game { miniature: Miniature, title: Markup, details: Vec<Markup> },
    Player(Animal),
}
