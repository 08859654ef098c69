//! Extractors. `Path`, `Query` and `Form` are axum's own, with rejections that become pages.

use axum::extract::rejection::FormRejection;
use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::HeaderValue;
use axum::http::header::CONTENT_TYPE;
use axum::http::request::Parts;
use serde::de::DeserializeOwned;

use super::page_context::PageContext;
use crate::web::http::WebError;

/// As `layers::page_context` found it.
impl<S: Sync> FromRequestParts<S> for PageContext {
    type Rejection = WebError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, WebError> {
        parts.extensions.get().cloned().ok_or(WebError::Internal)
    }
}

pub struct Path<T>(pub T);

impl<S: Send + Sync, T: DeserializeOwned + Send> FromRequestParts<S> for Path<T> {
    type Rejection = WebError;

    #[expect(clippy::disallowed_types, reason = "this is the wrapper")]
    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, WebError> {
        let path = axum::extract::Path::from_request_parts(parts, state).await;
        path.map(|path| Self(path.0)).map_err(|_| WebError::NotFound)
    }
}

pub struct Query<T>(pub T);

impl<S: Send + Sync, T: DeserializeOwned> FromRequestParts<S> for Query<T> {
    type Rejection = WebError;

    #[expect(clippy::disallowed_types, reason = "this is the wrapper")]
    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, WebError> {
        let query = axum::extract::Query::from_request_parts(parts, state).await;
        query.map(|query| Self(query.0)).map_err(|_| WebError::Malformed)
    }
}

/// Its fields should all be text, so that a bad value can be shown back with a reason.
pub struct Form<T>(pub T);

impl<S: Send + Sync, T: DeserializeOwned> FromRequest<S> for Form<T> {
    type Rejection = WebError;

    #[expect(clippy::disallowed_types, reason = "this is the wrapper")]
    async fn from_request(mut request: Request, state: &S) -> Result<Self, WebError> {
        // A program may leave the type out, or write it in capitals. axum allows neither.
        const FORM: &str = "application/x-www-form-urlencoded";
        let is_form = |given: &HeaderValue| {
            given.as_bytes().to_ascii_lowercase().starts_with(FORM.as_bytes())
        };
        if request.headers().get(CONTENT_TYPE).is_none_or(is_form) {
            request.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static(FORM));
        }
        match axum::Form::from_request(request, state).await {
            Ok(form) => Ok(Self(form.0)),
            Err(FormRejection::InvalidFormContentType(_)) => Err(WebError::NotAForm),
            Err(_) => Err(WebError::Malformed),
        }
    }
}
