//! Refuses a form that another site's page sent.

use axum::response::{IntoResponse, Response};
use tower_http::csrf::{CsrfLayer, ProtectionError};

use crate::web::http::{PublicUrl, WebError};
use crate::web::urls::REPLY;

pub fn refuse_other_sites(
    public: Option<&PublicUrl>,
) -> CsrfLayer<fn(ProtectionError) -> Response> {
    public
        .map_or_else(CsrfLayer::new, PublicUrl::origin_check)
        // That route uses no cookie, so another site gains nothing by posting to it.
        .with_insecure_bypass(|_, uri| uri.path() == REPLY)
        .with_rejection_response(|_| WebError::CrossSite.into_response())
}
