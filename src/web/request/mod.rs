//! What a request says about itself: its language, its address, and who shares its browser.

mod animal;
pub mod cookie;
mod device;
mod drawn_for;
mod extract;
mod page_context;
pub mod player_cookie;
mod site;

pub use animal::Animal;
pub use device::{Device, DevicePlayer};
pub use extract::{Form, Path, Query};
pub use page_context::{LanguageSource, PageContext};
pub use site::{FooterLink, Site};
