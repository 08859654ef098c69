//! What every page needs of HTTP: responses, errors, assets, and a place for heavy work.

pub mod accept;
pub mod assets;
mod error;
pub mod heavy_work;
mod proxies;
mod public_url;
pub mod respond;
mod sent_body;

pub use assets::{Asset, ICONS};
pub use error::WebError;
pub use heavy_work::{LARGE_BODY, Queue};
pub use proxies::TrustedProxies;
pub use public_url::PublicUrl;
pub use respond::{HandlerResult, is_page};
pub use sent_body::SentBody;
