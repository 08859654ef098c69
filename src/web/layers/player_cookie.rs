//! Puts a returning browser's `PlayerId` in the request, and sets its cookie.
//!
//! A new browser's cookie lasts a day. Once its player has stored something, every page renews it
//! for as long as a cookie can last. Otherwise it is left alone, so nothing ever shortens it.
//!
//! A cookie is sent only to its own path, letter for letter. A proxy is less strict, and passes
//! `/Nim/` and `//nim/` on as if they were `/nim/`, where the browser would seem to be new. So
//! under a sub-path a player also gets a marker, which holds no secret and is sent to every path.

use axum::extract::{Request, State};
use axum::http::Method;
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};

use crate::web::http::is_page;
use crate::web::request::{LASTING_DAYS, READER_DAYS, cookie};
use crate::web::state::AppState;
use crate::web::urls::Urls;

#[derive(Clone)]
struct GameIsStored;

/// Marks a board or a move, so that the commonest requests need not ask the database again.
pub fn game_is_stored(mut response: Response) -> Response {
    response.extensions_mut().insert(GameIsStored);
    response
}

pub async fn set(State(app): State<AppState>, mut request: Request, next: Next) -> Response {
    let (urls, marker) = (&app.urls, marker_name(&app.urls));
    let known = cookie::player(request.headers());
    let is_get = request.method() == Method::GET;
    let uri = request.uri().clone();
    let lone_marker = marker.as_ref().filter(|marker| {
        known.is_none() && cookie::find(request.headers(), marker, |_| Some(())).is_some()
    });
    if let Some(player) = known {
        request.extensions_mut().insert(player);
    }

    let mut response = next.run(request).await;
    if !is_page(&response) {
        return response;
    }
    if let Some(marker) = lone_marker.filter(|_| is_get) {
        // The marker goes, so that a browser which really has lost its cookie is sent round once.
        // For any other, the page at the right address puts it back.
        let route = uri.path_and_query().map_or("/", |route| route.as_str());
        let mut response = Redirect::to(&urls.at(route)).into_response();
        cookie::set(&mut response, urls, format_args!("{marker}=; Path=/"), 0);
        return response;
    }

    let Some(player) = known else {
        // A browser also holds its cookie back from another site's post, and from a missing page
        // just outside the sub-path.
        if is_get && response.status().as_u16() < 400 {
            cookie::keep(&mut response, urls, cookie::PLAYER, cookie::new_player().0, READER_DAYS);
        }
        return response;
    };
    let is_game_stored = response.extensions().get::<GameIsStored>().is_some();
    if is_game_stored || app.play.has_anything(player).await.unwrap_or(false) {
        cookie::keep(&mut response, urls, cookie::PLAYER, player.0, LASTING_DAYS);
        if let Some(marker) = marker {
            cookie::set(&mut response, urls, format_args!("{marker}=1; Path=/"), LASTING_DAYS);
        }
    }
    response
}

/// Named after the sub-path, since one site may have several servers. `None` where there is none.
fn marker_name(urls: &Urls) -> Option<String> {
    let prefix = urls.prefix();
    (!prefix.is_empty()).then(|| format!("nim_at{}", prefix.replace('/', ".")))
}
