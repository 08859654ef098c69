//! The language of one request, and the links that lead to the others.

use std::ops::Deref;

use axum::http::header::ACCEPT_LANGUAGE;
use axum::http::{HeaderMap, Uri};
use url::form_urlencoded;

use super::urls::{self, Urls};
use super::words::Catalogue;
use super::{accept, cookie};

/// The switch repeats a page's address for each language. No address that the pages make is longer.
const MAX_ADDRESS: usize = 2048;

/// Handlers and templates call it `t`, and ask it for the words of its catalogue.
#[derive(Clone)]
pub struct Language {
    catalogue: &'static Catalogue,
    pub source: Source,
    /// The page that was asked for, without the sub-path.
    page: Uri,
}

/// Where a language was found. Each outranks those below it.
#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Switch,
    Link,
    Cookie,
    Browser,
}

impl Language {
    /// For `Vary`.
    pub const VARIES_BY: &str = "accept-language, cookie";

    pub fn of(page: &Uri, headers: &HeaderMap) -> Self {
        let fields = form_urlencoded::parse(page.query().unwrap_or_default().as_bytes());
        let in_field = |wanted| {
            let (_, tag) = fields.filter(|(name, _)| name == wanted).last()?;
            Catalogue::for_tag(&tag)
        };
        let (catalogue, source) = if let Some(switched) = in_field(urls::SET_LANGUAGE) {
            (switched, Source::Switch)
        } else if let Some(linked) = in_field(urls::LANGUAGE) {
            (linked, Source::Link)
        } else if let Some(kept) = cookie::find(headers, cookie::LANGUAGE, Catalogue::for_tag) {
            (kept, Source::Cookie)
        } else {
            let mut accepted = accept::preferences(headers, ACCEPT_LANGUAGE);
            let accepted = accepted.find_map(Catalogue::for_tag);
            (accepted.unwrap_or(Catalogue::english()), Source::Browser)
        };
        Self { catalogue, source, page: page.clone() }
    }

    /// This page's address, without any choice of language.
    pub fn bare_address(&self, urls: &Urls) -> String {
        let is_choice = |name| [urls::LANGUAGE, urls::SET_LANGUAGE].contains(&name);
        let fields = self.page.query().unwrap_or_default().split_inclusive('&');
        let fields = fields.filter(|field| !field.split('=').next().is_some_and(is_choice));
        let address = String::from_iter([self.page.path(), "?"].into_iter().chain(fields));
        let address = address.trim_end_matches(['?', '&']);
        urls.at(if address.len() <= MAX_ADDRESS { address } else { "/" })
    }

    /// Every language, each with the address that switches this page to it.
    pub fn switch(&self, urls: &Urls) -> impl Iterator<Item = (&'static Catalogue, String)> {
        let page = self.bare_address(urls);
        let link = move |other: &Catalogue| urls::switching_language(&page, other.tag());
        Catalogue::all().iter().map(move |other| (other, link(other)))
    }

    /// An address to hand to pupils. It has the teacher's language, unless that is English and was
    /// never chosen: then each pupil's own browser decides.
    pub fn for_pupils(&self, url: String) -> String {
        let is_default = self.source == Source::Browser && self.is(Catalogue::english());
        if is_default { url } else { urls::in_language(&url, self.tag()) }
    }
}

impl Deref for Language {
    type Target = Catalogue;

    fn deref(&self) -> &Catalogue {
        self.catalogue
    }
}
