//! What every request goes through: the sub-path, the body, the origin check, the cookie, error pages,
//! headers and compression.

use std::convert::Infallible;
use std::net::IpAddr;
use std::sync::Arc;

use axum::Router;
use axum::body::HttpBody;
use axum::extract::Request;
use axum::http::header::{self, HeaderName, HeaderValue};
use axum::http::{Method, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use tower::{Layer, ServiceExt, service_fn};
use tower_http::CompressionLevel;
use tower_http::compression::Compression;
use tower_http::csrf::{Csrf, CsrfLayer, ProtectionError};

use super::body::Raw;
use super::extract::Visit;
use super::problem::Problem;
use super::urls::REPLY;
use super::{App, pages, player};
use crate::store::Moment;

const POLICY: &str = "default-src 'none'; style-src 'self'; img-src 'self'; form-action 'self'; \
                      base-uri 'none'; frame-ancestors 'none'";

pub struct Site {
    app: Arc<App>,
    routes: Csrf<Router>,
}

impl Site {
    pub fn new(app: App) -> Self {
        // The stateless route uses no cookie, so another site gains nothing by posting to it.
        let mut origins = CsrfLayer::new().with_insecure_bypass(|_, uri| uri.path() == REPLY);
        if let Some(public) = app.urls.public() {
            // `PublicUrl` made the same check when it was read.
            origins = origins.clone().add_trusted_origin(public.origin()).unwrap_or(origins);
        }
        Self { app: Arc::new(app), routes: origins.layer(pages::routes()) }
    }

    pub async fn respond(&self, request: Request, peer: IpAddr) -> Response {
        let plain =
            service_fn(|request| async { Ok::<_, Infallible>(self.answer(request, peer).await) });
        let Ok(response) =
            Compression::new(plain).quality(CompressionLevel::Fastest).oneshot(request).await;
        response.into_response()
    }

    /// The answer when there is no room for another connection.
    pub fn refuse<B>(&self, request: &Request<B>) -> Response {
        let problem = Problem::busy("too many connections are open");
        self.finish(problem.into_response(), &self.local_uri(request.uri()))
    }

    async fn answer(&self, mut request: Request, peer: IpAddr) -> Response {
        let uri = self.local_uri(request.uri());
        let method = request.method().clone();
        let known = player::from_cookie(request.headers());
        let visit = Visit {
            app: self.app.clone(),
            player: known.unwrap_or_else(player::new),
            has_cookie: known.is_some(),
            now: Moment::now(),
            address: self.app.limiter.client(peer, request.headers()),
        };
        let player = visit.player;
        *request.uri_mut() = uri.clone();
        request.extensions_mut().insert(visit);

        let mut response = self.finish(self.route(request).await, &uri);

        // A browser holds its cookie back from another site's post, and from a mistyped address
        // just outside the sub-path. A new cookie there would orphan the player's games.
        let is_welcome = method == Method::GET && response.status().as_u16() < 400;
        let may_keep = known.is_some() || is_welcome;
        if may_keep && is_page(&response) {
            response.headers_mut().extend(player::cookie(player, &self.app.urls));
        }
        tracing::debug!(%method, path = ?uri.path(), status = response.status().as_u16());
        response
    }

    async fn route(&self, mut request: Request) -> Response {
        if !request.body().is_end_stream() {
            match Raw::read(std::mem::take(request.body_mut())).await {
                Ok(body) => request.extensions_mut().insert(body),
                Err(problem) => return ([(header::CONNECTION, "close")], problem).into_response(),
            };
        }
        let Ok(response) = self.routes.clone().oneshot(request).await;
        match response.extensions().get::<ProtectionError>() {
            Some(_) => Problem::CrossSite.into_response(),
            None => response,
        }
    }

    fn local_uri(&self, uri: &Uri) -> Uri {
        let route = self.app.urls.route_of(uri.path());
        if route == uri.path() {
            return uri.clone();
        }
        let local = uri.query().map_or(route.to_owned(), |query| format!("{route}?{query}"));
        local.parse().unwrap_or_else(|_| uri.clone())
    }

    fn finish(&self, mut response: Response, uri: &Uri) -> Response {
        if let Some(problem) = response.extensions_mut().remove::<Problem>() {
            let page = if uri.path() == REPLY {
                problem.as_text()
            } else {
                problem.as_page(&self.app.urls)
            };
            let (parts, body) = page.into_parts();
            response.headers_mut().remove(header::CONTENT_LENGTH);
            response.headers_mut().extend(parts.headers);
            *response.body_mut() = body;
        }
        let is_page = is_page(&response);
        let headers = response.headers_mut();
        let mut set = |name: HeaderName, value| {
            headers.entry(name).or_insert(HeaderValue::from_static(value));
        };
        set(header::CACHE_CONTROL, "no-store");
        set(header::X_CONTENT_TYPE_OPTIONS, "nosniff");
        set(header::CONTENT_SECURITY_POLICY, POLICY);
        if is_page {
            // With `no-referrer` a browser sends `Origin: null`, and every move on plain http fails.
            set(header::REFERRER_POLICY, "same-origin");
        }
        response
    }
}

fn is_page(response: &Response) -> bool {
    let content_type = response.headers().get(header::CONTENT_TYPE);
    response.status() == StatusCode::SEE_OTHER
        || content_type.is_some_and(|value| value.as_bytes().starts_with(b"text/html"))
}
