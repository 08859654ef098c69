//! The axum application: its routes, and the one stack of layers around them.

// What the features share. docs/architecture.md has the order in which they import each other.
mod board;
mod forms;
mod http;
mod i18n;
mod layers;
mod race;
mod request;
mod state;
mod ui;
mod urls;

// The features. One may use another, but never both ways.
mod by_message;
mod daily;
mod explain;
mod front;
mod game;
mod import;
mod learn;
mod machine;
mod my_games;
mod new_game;
mod players;
mod puzzles;
mod review;
mod site;
mod teach;

#[cfg(test)]
mod tests;

use axum::middleware::{from_fn, from_fn_with_state};
use axum::routing::{MethodRouter, get};
use axum::{Extension, Router};
use tower::ServiceBuilder;

use crate::learning::Course;
use crate::server;
use http::WebError;
pub use http::{PublicUrl, TrustedProxies};
pub use i18n::Catalogue;
use layers::{compression, headers, limits, link_repair, lynx, origin, page_context, sub_path};
pub use request::{FooterLink, Site};
pub use state::{App, AppState};
pub use urls::Urls;

/// A list, and not yet a `Router`, because the sub-path layer needs to know the paths too.
fn routes() -> Vec<(&'static str, MethodRouter<AppState>)> {
    vec![
        ("/", get(front::show)),
        ("/new", get(new_game::page::show).post(new_game::page::submit)),
        ("/games", get(my_games::list::show)),
        ("/games/delete", get(my_games::delete::confirm_all).post(my_games::delete::all)),
        ("/games/{id}", get(game::page::show).post(game::action::submit)),
        ("/games/{id}/delete", get(my_games::delete::confirm_one)),
        ("/games/{id}/message", get(game::text::message)),
        ("/games/{id}/opponent", get(game::opponent::show).post(game::opponent::submit)),
        ("/games/{id}/review", get(review::page::show)),
        ("/games/{id}/text", get(game::text::record)),
        ("/players", get(players::list::show).post(players::change::submit)),
        ("/players/{animal}/remove", get(players::remove::confirm)),
        ("/import", get(import::show).post(import::submit)),
        (urls::REPLY, get(by_message::reply::show).post(by_message::reply::submit)),
        ("/analysis", get(explain::analysis::show)),
        ("/chart", get(explain::chart::show)),
        ("/learn", get(learn::index::show)),
        ("/learn/count", get(learn::course::show).layer(Extension(Course::Count))),
        ("/learn/win", get(learn::course::show).layer(Extension(Course::Win))),
        ("/learn/why", get(learn::course::show).layer(Extension(Course::Why))),
        ("/learn/reset", get(learn::index::confirm_reset).post(learn::index::reset)),
        ("/learn/{number}", get(learn::lesson::show).post(learn::lesson::submit)),
        ("/proof", get(learn::proof::show)),
        ("/machine", get(machine::show)),
        ("/machine/labels", get(machine::labels::show)),
        ("/teach", get(teach::plans::show)),
        ("/c", get(teach::short_link::from_form)),
        ("/c/{code}", get(teach::short_link::from_path)),
        // As they are typed with Caps Lock on.
        ("/C", get(teach::short_link::from_form)),
        ("/C/{code}", get(teach::short_link::from_path)),
        ("/daily", get(daily::page::today)),
        ("/daily/{date}", get(daily::page::show).post(daily::page::start)),
        ("/puzzles", get(puzzles::index::show)),
        ("/puzzles/today", get(puzzles::index::today)),
        ("/puzzles/{number}", get(puzzles::puzzle::show).post(puzzles::puzzle::submit)),
        ("/climb/{course}", get(puzzles::climb::show).post(puzzles::climb::submit)),
        ("/worksheet", get(teach::worksheet::show)),
        ("/privacy", get(site::privacy::show)),
        ("/rules", get(site::rules::page)),
        ("/rules.md", get(site::rules::markdown)),
        ("/healthz", get(site::health::check)),
        ("/robots.txt", get(site::robots::show)),
        ("/manifest.webmanifest", get(site::manifest::show)),
        ("/static/{name}", get(site::asset::show)),
    ]
}

/// A request passes down through the layers to its handler, and the response passes back up.
///
/// The stack wraps the router, since one added with `Router::layer` would run after the routing,
/// too late to take off the sub-path.
pub fn service(app: AppState) -> server::Service {
    let paths = routes().into_iter().map(|(path, _)| path);
    let router = (routes().into_iter())
        .fold(Router::new(), |router, (path, handlers)| router.route(path, handlers))
        .method_not_allowed_fallback(async || WebError::WrongMethod)
        .fallback(async || WebError::NotFound)
        .with_state(app);
    let stack = ServiceBuilder::new()
        .layer(from_fn(lynx::follow_redirect))
        .layer(from_fn(link_repair::repair))
        .map_request(sub_path::strip(app.urls.prefix(), paths))
        .map_response(headers::add_defaults)
        .layer(from_fn_with_state(app, page_context::provide))
        .layer(from_fn(limits::enforce))
        .map_request(compression::offer_gzip_or_nothing)
        .layer(compression::gzip())
        .layer(origin::refuse_other_sites(app.urls.public()));
    server::Service::new(stack.service(router))
}
