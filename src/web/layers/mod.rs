//! What every request goes through. `web::service` stacks the layers, and no page imports one.

pub mod compression;
mod error_page;
pub mod headers;
pub mod limits;
pub mod link_repair;
pub mod lynx;
pub mod origin;
mod other_players_page;
pub mod page_context;
pub mod sub_path;
