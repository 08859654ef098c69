//! Every way that a request can be refused, with its status and what the player is told.

use std::num::NonZeroU32;
use std::sync::LazyLock;

use askama::Template;
use axum::http::StatusCode;
use axum::http::header::{HeaderValue, RETRY_AFTER};
use axum::response::{IntoResponse, Response};
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};

use super::body::MAX_BODY;
use super::{Urls, respond, words};
use crate::game::IllegalMove;
use crate::message::Fault;
use crate::store::{MAX_GAMES, StoreError};

#[derive(Clone, Debug)]
pub enum Problem {
    NotFound,
    NoSuchGame {
        has_cookie: bool,
    },
    WrongMethod,
    Malformed,
    NotAForm,
    NeedsCookie,
    CrossSite,
    TooSlow,
    TooLarge,
    /// The form was drawn before the game's last change.
    Stale,
    /// Understood, and not allowed. Holds the sentence that says why.
    Refused(String),
    TooManyGames,
    TooFast {
        per_minute: u32,
        seconds: u64,
    },
    NotSaved,
    Busy,
    /// The cause is in the log, and never on the page.
    Internal,
}

impl Problem {
    pub fn refused(sentence: impl Into<String>) -> Self {
        Self::Refused(sentence.into())
    }

    pub fn internal(cause: impl std::fmt::Display) -> Self {
        tracing::error!(%cause, "a request failed");
        Self::Internal
    }

    /// Logs at most once a minute, since the log must not add to the load.
    pub fn busy(cause: impl std::fmt::Display) -> Self {
        static TURNS: LazyLock<DefaultDirectRateLimiter> =
            LazyLock::new(|| RateLimiter::direct(Quota::per_minute(NonZeroU32::MIN)));
        if TURNS.check().is_ok() {
            tracing::warn!(%cause, "players are being told that the server is busy");
        }
        Self::Busy
    }

    fn status_and_title(&self) -> (StatusCode, &'static str) {
        match self {
            Self::NotFound => (StatusCode::NOT_FOUND, "No such page"),
            Self::NoSuchGame { .. } => (StatusCode::NOT_FOUND, "That game is not here"),
            Self::WrongMethod => (StatusCode::METHOD_NOT_ALLOWED, "That does not work here"),
            Self::Malformed => (StatusCode::BAD_REQUEST, "That could not be read"),
            Self::NotAForm => (StatusCode::UNSUPPORTED_MEDIA_TYPE, "That could not be read"),
            Self::NeedsCookie => (StatusCode::FORBIDDEN, "Nim needs a cookie"),
            Self::CrossSite => (StatusCode::FORBIDDEN, "That came from another site"),
            Self::TooSlow => (StatusCode::REQUEST_TIMEOUT, "That took too long"),
            Self::TooLarge => (StatusCode::PAYLOAD_TOO_LARGE, "That is too long"),
            Self::Stale => (StatusCode::CONFLICT, "The game has moved on"),
            Self::Refused(_) => (StatusCode::UNPROCESSABLE_ENTITY, "That cannot be done"),
            Self::TooManyGames => (StatusCode::UNPROCESSABLE_ENTITY, "Too many games"),
            Self::TooFast { .. } => (StatusCode::TOO_MANY_REQUESTS, "Too many new games"),
            Self::NotSaved => (StatusCode::SERVICE_UNAVAILABLE, "Not saved"),
            Self::Busy => (StatusCode::SERVICE_UNAVAILABLE, "The server is busy"),
            Self::Internal => (StatusCode::INTERNAL_SERVER_ERROR, "Something went wrong"),
        }
    }

    pub fn sentence(&self) -> String {
        match self {
            Self::NotFound => "There is nothing at this address.",
            Self::NoSuchGame { .. } => {
                "Games stay with the browser that started them. This one belongs to another \
                 browser, or it was deleted."
            }
            Self::WrongMethod => "This address does not take that kind of request.",
            Self::Malformed => "The request was cut short, or repeats a field, so nothing was changed.",
            Self::NotAForm => "Nothing was changed. Send the fields as application/x-www-form-urlencoded.",
            Self::NeedsCookie => {
                "Your games are tied to this browser by one cookie, and the browser did not send \
                 it, so nothing was changed."
            }
            Self::CrossSite => "The form was not sent from this server's own pages, so nothing was changed.",
            Self::TooSlow => "The request did not arrive in time, so nothing was changed.",
            Self::TooLarge => {
                let limit = MAX_BODY / 1024;
                return format!("A request may hold at most {limit} KiB, so send only the latest message.");
            }
            Self::Stale => {
                "That was not played, because the game had changed since the page was drawn, \
                 perhaps in another tab. Here is the board as it stands."
            }
            Self::Refused(sentence) => sentence,
            Self::TooManyGames => {
                return format!("A player may keep {MAX_GAMES} games. Delete some under Games to start another.");
            }
            Self::TooFast { per_minute, seconds } => {
                return format!(
                    "This address has reached its limit of {per_minute} new games a minute. Try again in {seconds} s."
                );
            }
            Self::NotSaved => {
                "That was not saved, because the server cannot write to its database just now. \
                 Your games are as they were. Try again in a moment."
            }
            Self::Busy => "The server has more than it can handle, so try again in a moment.",
            Self::Internal => "The server could not answer, and has put the cause in its log.",
        }
        .to_owned()
    }

    /// Gives a response this problem's status.
    pub fn label(&self, mut response: Response) -> Response {
        *response.status_mut() = self.status_and_title().0;
        let wait = match self {
            Self::TooFast { seconds, .. } => Some(*seconds),
            Self::NotSaved | Self::Busy => Some(2),
            _ => None,
        };
        response
            .headers_mut()
            .extend(wait.map(|seconds| (RETRY_AFTER, HeaderValue::from(seconds))));
        response
    }

    pub fn as_text(&self) -> Response {
        self.label(respond::text(self.sentence() + "\n"))
    }

    pub fn as_page(&self, urls: &Urls) -> Response {
        let page = Page { urls, problem: self, title: self.status_and_title().1 };
        respond::page_with(Some(self), &page).unwrap_or_else(|_| self.as_text())
    }
}

#[derive(Template)]
#[template(path = "problem.html")]
struct Page<'a> {
    urls: &'a Urls,
    problem: &'a Problem,
    title: &'a str,
}

impl IntoResponse for Problem {
    /// Only the status. `Site` draws the page, so that no error has to carry what a page needs.
    fn into_response(self) -> Response {
        let mut response = self.label(Response::default());
        response.extensions_mut().insert(self);
        response
    }
}

impl From<IllegalMove> for Problem {
    fn from(why: IllegalMove) -> Self {
        Self::Refused(words::illegal_move(why))
    }
}

impl From<Fault> for Problem {
    fn from(fault: Fault) -> Self {
        Self::Refused(words::fault(&fault))
    }
}

impl From<StoreError> for Problem {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Overloaded => Self::busy(error),
            StoreError::NotSaved(_) => {
                tracing::error!(cause = %error, "a change was not saved");
                Self::NotSaved
            }
            StoreError::Unreadable(_) => Self::internal(error),
        }
    }
}
