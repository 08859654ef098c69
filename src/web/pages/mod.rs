//! One file a page: the handler beside its template's struct.

mod act;
mod analysis;
mod delete;
mod game;
mod games;
mod import;
mod learn;
mod machines;
mod new;
mod puzzles;
mod reply;
mod review;
mod rules;
mod text;
mod worksheet;

use axum::Router;
use axum::routing::{get, post};

use super::assets;
use super::problem::Problem;
use super::urls::REPLY;

/// A new first segment goes into `urls::SECTIONS` too.
pub fn routes() -> Router {
    Router::new()
        .route("/", get(game::latest))
        .route("/new", get(new::show).post(new::submit))
        .route("/games", get(games::show))
        .route("/games/delete", get(delete::ask_all).post(delete::all))
        .route("/games/{id}", get(game::show).post(act::submit))
        .route("/games/{id}/delete", get(delete::ask))
        .route("/games/{id}/message", get(text::message))
        .route("/games/{id}/review", get(review::show))
        .route("/games/{id}/text", get(text::record))
        .route("/import", get(import::show).post(import::submit))
        .route(REPLY, post(reply::submit))
        .route("/analysis", get(analysis::show))
        .route("/learn", get(learn::index))
        .route("/learn/{number}", get(learn::show))
        .route("/puzzles", get(puzzles::index))
        .route("/puzzles/today", get(puzzles::today))
        .route("/puzzles/{number}", get(puzzles::show))
        .route("/worksheet", get(worksheet::show))
        .route("/rules", get(rules::page))
        .route("/rules.md", get(rules::markdown))
        .route("/healthz", get(machines::health))
        .route("/robots.txt", get(machines::robots))
        .route("/static/{name}", get(assets::serve))
        .method_not_allowed_fallback(async || Problem::WrongMethod)
        .fallback(async || Problem::NotFound)
        .with_state(())
}
