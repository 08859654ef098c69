//! What every request goes through, one file a layer. `web::service` stacks them.

pub mod body;
pub mod compression;
pub mod error_page;
pub mod headers;
pub mod language;
pub mod large_responses;
pub mod link_repair;
pub mod log;
pub mod lynx;
pub mod origin;
pub mod player_cookie;
pub mod sub_path;
