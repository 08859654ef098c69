//! Every way that a request can fail, as data. `i18n` has what the player is told.

use axum::http::StatusCode;
use axum::http::header::{HeaderValue, RETRY_AFTER};
use axum::response::{IntoResponse, Response};

use crate::message::MessageError;
use crate::play::{ActionError, PlayError};
use crate::store::{PlayerId, StoreError};
use crate::web::forms::FieldError;

#[derive(Clone, Debug)]
pub enum WebError {
    NotFound,
    WrongMethod,
    Malformed,
    NotAForm,
    NeedsCookie,
    CrossSite,
    /// It belongs to somebody else on this device, for whom it is at the address `page`.
    OtherPlayersPage {
        owner: PlayerId,
        page: String,
    },
    RemovedPlayersPage,
    /// A player has been added or removed since the list of them was drawn.
    PlayersChanged,
    TooSlow,
    TooLarge {
        max_bytes: usize,
    },
    Busy,
    Field(FieldError),
    Play(PlayError),
    /// The cause is in the log, and never on the page.
    Internal,
}

impl WebError {
    pub fn status(&self) -> StatusCode {
        match self {
            Self::Malformed => StatusCode::BAD_REQUEST,
            Self::NeedsCookie | Self::CrossSite => StatusCode::FORBIDDEN,
            Self::NotFound
            | Self::Play(
                PlayError::NoSuchGame | PlayError::OtherPlayersGame(_) | PlayError::NotYet,
            ) => StatusCode::NOT_FOUND,
            Self::WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
            Self::TooSlow => StatusCode::REQUEST_TIMEOUT,
            Self::OtherPlayersPage { .. }
            | Self::RemovedPlayersPage
            | Self::PlayersChanged
            | Self::Play(PlayError::Stale | PlayError::ClimbMovedOn | PlayError::DayEnded) => {
                StatusCode::CONFLICT
            }
            Self::TooLarge { .. } => StatusCode::PAYLOAD_TOO_LARGE,
            Self::NotAForm => StatusCode::UNSUPPORTED_MEDIA_TYPE,
            Self::Field(_) | Self::Play(PlayError::Refused(_) | PlayError::TooManyGames) => {
                StatusCode::UNPROCESSABLE_ENTITY
            }
            Self::Play(PlayError::TooFast { .. }) => StatusCode::TOO_MANY_REQUESTS,
            Self::Internal
            | Self::Play(PlayError::Damaged(_) | PlayError::Store(StoreError::Unreadable(_))) => {
                StatusCode::INTERNAL_SERVER_ERROR
            }
            Self::Busy | Self::Play(PlayError::Store(_)) => StatusCode::SERVICE_UNAVAILABLE,
        }
    }

    /// What is wrong with a message, if that is the problem.
    pub fn fault(&self) -> Option<&MessageError> {
        match self {
            Self::Field(FieldError::Refused(refusal)) | Self::Play(PlayError::Refused(refusal)) => {
                refusal.fault()
            }
            _ => None,
        }
    }

    /// Gives a response this problem's status, and says when to try again. The problem goes along
    /// with it, for `layers::error_page`.
    pub fn mark(&self, mut response: Response) -> Response {
        *response.status_mut() = self.status();
        response.extensions_mut().insert(self.clone());
        let seconds = match self {
            Self::Play(PlayError::TooFast { retry_seconds, .. }) => *retry_seconds,
            _ if self.status() == StatusCode::SERVICE_UNAVAILABLE => 2,
            _ => return response,
        };
        response.headers_mut().insert(RETRY_AFTER, HeaderValue::from(seconds));
        response
    }
}

impl IntoResponse for WebError {
    /// Only the status. `layers::error_page` draws the page, since it has what a page needs.
    fn into_response(self) -> Response {
        self.mark(Response::default())
    }
}

impl From<FieldError> for WebError {
    fn from(error: FieldError) -> Self {
        Self::Field(error)
    }
}

impl From<ActionError> for WebError {
    fn from(refusal: ActionError) -> Self {
        Self::Play(refusal.into())
    }
}

impl From<PlayError> for WebError {
    fn from(error: PlayError) -> Self {
        match &error {
            PlayError::Store(cause @ StoreError::NotSaved(_)) => {
                tracing::error!(%cause, "a change was not saved");
            }
            PlayError::Store(cause) => tracing::error!(%cause, "a request failed"),
            _ => {}
        }
        Self::Play(error)
    }
}

impl From<askama::Error> for WebError {
    fn from(cause: askama::Error) -> Self {
        tracing::error!(%cause, "a page could not be drawn");
        Self::Internal
    }
}
