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
    Link,
    Cookie,
    Browser,
}

impl Language {
    /// For `Vary`.
    pub const VARIES_BY: &str = "accept-language, cookie";

    pub fn of(page: &Uri, headers: &HeaderMap) -> Self {
        let fields = form_urlencoded::parse(page.query().unwrap_or_default().as_bytes());
        let linked = fields.filter(|(name, _)| name == urls::LANGUAGE).last();
        let (catalogue, source) =
            if let Some(linked) = linked.and_then(|(_, tag)| Catalogue::for_tag(&tag)) {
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

    /// Every language, each with the address of this page in it.
    pub fn switch(&self, urls: &Urls) -> impl Iterator<Item = (&'static Catalogue, String)> {
        let fields = self.page.query().unwrap_or_default().split_inclusive('&');
        let fields = fields.filter(|field| field.split('=').next() != Some(urls::LANGUAGE));
        let address = String::from_iter([self.page.path(), "?"].into_iter().chain(fields));
        let address = address.trim_end_matches(['?', '&']);
        let page = urls.at(if address.len() <= MAX_ADDRESS { address } else { "/" });
        Catalogue::all().iter().map(move |other| (other, urls::in_language(&page, other.tag())))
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
