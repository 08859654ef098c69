//! What a request says about itself: its language, its address and its cookies.

pub mod cookie;
mod extract;
mod page_context;
pub mod player_cookie;
mod site;

pub use extract::{Form, Path, Query};
pub use page_context::{LanguageSource, PageContext};
pub use site::{FooterLink, Site};
