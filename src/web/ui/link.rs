//! A link that Rust has chosen, for a template to draw.

use crate::web::i18n::Markup;

#[derive(Clone)]
pub struct Link {
    pub url: String,
    pub text: Markup,
}
