//! The address that a request came to.

use axum::http::header::HOST;
use axum::http::{HeaderMap, HeaderValue, Uri};

use crate::web::urls::{self, Urls};

/// A page repeats its address for each language. No address that the pages make is longer.
const MAX_ADDRESS: usize = 2048;
/// A page may repeat the host too. This is the longest name, with a port.
const MAX_HOST: usize = 260;

#[derive(Clone)]
pub struct Address {
    /// Without the sub-path.
    page: Uri,
    host: Option<HeaderValue>,
    is_https: bool,
}

impl Address {
    pub fn of(page: &Uri, headers: &HeaderMap) -> Self {
        // These headers can mislead nobody but their sender, to whom they are only shown back.
        let is_https = headers.get("x-forwarded-proto").is_some_and(|scheme| scheme == "https");
        let host = headers.get(HOST).filter(|host| host.len() <= MAX_HOST).cloned();
        Self { page: page.clone(), host, is_https }
    }

    /// This page's path and query, without any choice of language.
    pub fn without_language(&self, urls: &Urls) -> String {
        let is_choice = |name| [urls::LANGUAGE, urls::SET_LANGUAGE].contains(&name);
        let fields = self.page.query().unwrap_or_default().split_inclusive('&');
        let fields = fields.filter(|field| !field.split('=').next().is_some_and(is_choice));
        let address = String::from_iter([self.page.path(), "?"].into_iter().chain(fields));
        let address = address.trim_end_matches(['?', '&']);
        urls.at(if address.len() <= MAX_ADDRESS { address } else { "/" })
    }

    /// Any path on this server, as a whole link to give to someone else.
    pub fn shareable(&self, urls: &Urls, path: &str) -> String {
        let host = self.host.as_ref().and_then(|host| host.to_str().ok());
        match (urls.public(), host) {
            (Some(public), _) => format!("{}{path}", public.origin()),
            (None, Some(host)) if self.is_https => format!("https://{host}{path}"),
            (None, Some(host)) => format!("http://{host}{path}"),
            (None, None) => path.to_owned(),
        }
    }
}
