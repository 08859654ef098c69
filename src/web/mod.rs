//! The axum application: its routes, and the one stack of layers around them.

mod accept;
mod address;
mod assets;
mod assignment;
mod cookie;
mod error;
mod extract;
mod forms;
mod layers;
mod offer;
mod open_help;
mod page_context;
mod pages;
mod position_form;
mod proxies;
mod public_url;
mod respond;
mod rules_form;
mod setup_form;
mod short_code;
mod site;
mod state;
#[cfg(test)]
mod tests;
mod urls;
mod views;
mod words;

use axum::middleware::{from_fn, from_fn_with_state};
use axum::routing::{MethodRouter, get};
use axum::{Extension, Router};
use tower::ServiceBuilder;

use crate::learning::Course;
use crate::server;
use error::WebError;
use layers::{
    body, compression, error_page, headers, heavy_work, large_responses, link_repair, log, lynx,
    origin, player_cookie, sub_path,
};
pub use proxies::TrustedProxies;
pub use public_url::PublicUrl;
pub use site::{FooterLink, Site};
pub use state::{App, AppState};
pub use urls::Urls;
pub use words::Catalogue;

/// A list, and not yet a `Router`, because the sub-path layer needs to know the paths too.
fn routes() -> Vec<(&'static str, MethodRouter<AppState>)> {
    use pages::*;
    vec![
        ("/", get(game::latest)),
        ("/new", get(new::show).post(new::submit)),
        ("/games", get(games::show)),
        ("/games/delete", get(delete::confirm_all).post(delete::all)),
        ("/games/{id}", get(game::show).post(action::submit)),
        ("/games/{id}/delete", get(delete::confirm_one)),
        ("/games/{id}/message", get(text::message)),
        ("/games/{id}/opponent", get(opponent::show).post(opponent::submit)),
        ("/games/{id}/review", get(review::show)),
        ("/games/{id}/text", get(text::record)),
        ("/import", get(import::show).post(import::submit)),
        (urls::REPLY, get(reply::show).post(reply::submit)),
        ("/analysis", get(analysis::show)),
        ("/chart", get(chart::show)),
        ("/learn", get(learn::index)),
        ("/learn/count", get(course::show).layer(Extension(Course::Count))),
        ("/learn/win", get(course::show).layer(Extension(Course::Win))),
        ("/learn/why", get(course::show).layer(Extension(Course::Why))),
        ("/learn/reset", get(learn::confirm_reset).post(learn::reset)),
        ("/learn/{number}", get(lesson::show).post(lesson::submit)),
        ("/proof", get(proof::show)),
        ("/teach", get(teach::show)),
        ("/c", get(short_link::from_form)),
        ("/c/{code}", get(short_link::from_path)),
        // As it is typed with Caps Lock on.
        ("/C/{code}", get(short_link::from_path)),
        ("/daily", get(daily::today)),
        ("/daily/{date}", get(daily::show).post(daily::start)),
        ("/puzzles", get(puzzles::index)),
        ("/puzzles/today", get(puzzles::today)),
        ("/puzzles/{number}", get(puzzle::show).post(puzzle::submit)),
        ("/worksheet", get(worksheet::show)),
        ("/privacy", get(privacy::show)),
        ("/rules", get(rules::page)),
        ("/rules.md", get(rules::markdown)),
        ("/healthz", get(health::check)),
        ("/robots.txt", get(robots::show)),
        ("/manifest.webmanifest", get(manifest::show)),
        ("/static/{name}", get(asset::show)),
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
        .option_layer(log::is_wanted().then(|| from_fn(log::each_request)))
        .map_response(headers::add_defaults)
        .layer(from_fn_with_state(app, layers::language::choose))
        .layer(from_fn_with_state(app, player_cookie::set))
        .layer(from_fn_with_state(app, error_page::draw))
        .layer(from_fn(body::read_whole))
        .layer(from_fn(heavy_work::set_aside))
        .and_then(large_responses::limit)
        .map_request(compression::offer_gzip_or_nothing)
        .layer(compression::gzip())
        .layer(origin::refuse_other_sites(app.urls.public()));
    server::Service::new(stack.service(router))
}
