//! Extractors whose rejections are real pages. axum's own answer with bare text.

use std::net::IpAddr;
use std::str::FromStr;
use std::sync::Arc;

use axum::extract::{FromRequestParts, RawPathParams};
use axum::http::Method;
use axum::http::request::Parts;
use serde::de::DeserializeOwned;
use uuid::Uuid;

use super::App;
use super::problem::Problem;
use crate::store::{Moment, PlayerId, Stored};

/// Who is asking. As an extractor it refuses a post that came without the cookie.
#[derive(Clone)]
pub struct Visit {
    pub app: Arc<App>,
    /// Newly made, if there was no cookie.
    pub player: PlayerId,
    pub has_cookie: bool,
    pub address: IpAddr,
    pub now: Moment,
}

impl Visit {
    /// `None` if nobody has a game with this id. Fails if somebody else has.
    pub async fn find_game(&self, id: Uuid) -> Result<Option<Stored>, Problem> {
        match self.app.store.game(id).await? {
            Some(stored) if stored.player != self.player => Err(self.no_such_game()),
            found => Ok(found),
        }
    }

    pub async fn game(&self, id: Uuid) -> Result<Stored, Problem> {
        self.find_game(id).await?.ok_or_else(|| self.no_such_game())
    }

    pub fn no_such_game(&self) -> Problem {
        Problem::NoSuchGame { has_cookie: self.has_cookie }
    }
}

impl<S: Sync> FromRequestParts<S> for Visit {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
        let Anyone(visit) = Anyone::from_request_parts(parts, state).await?;
        if parts.method == Method::POST && !visit.has_cookie {
            return Err(Problem::NeedsCookie);
        }
        Ok(visit)
    }
}

/// A visit that needs no cookie, even to post.
pub struct Anyone(pub Visit);

impl<S: Sync> FromRequestParts<S> for Anyone {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        parts
            .extensions
            .remove()
            .map(Self)
            .ok_or_else(|| Problem::internal("a route outside the site"))
    }
}

/// The one variable part of a route. Anything that is not a `T` is a 404.
pub struct Segment<T>(pub T);

impl<S: Send + Sync, T: FromStr> FromRequestParts<S> for Segment<T> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
        let params = RawPathParams::from_request_parts(parts, state).await.ok();
        let segment = params.and_then(|params| params.iter().next()?.1.parse().ok());
        segment.map(Self).ok_or(Problem::NotFound)
    }
}

pub struct Query<T>(pub T);

impl<S: Sync, T: DeserializeOwned> FromRequestParts<S> for Query<T> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        let query = parts.uri.query().unwrap_or_default();
        serde_urlencoded::from_str(query).map(Self).map_err(|_| Problem::Malformed)
    }
}
