//! What every page knows about its request: the language, the site, the address and the cookie.

use std::ops::Deref;

use axum::http::header::ACCEPT_LANGUAGE;
use axum::http::{HeaderMap, Uri};
use url::form_urlencoded;

use super::address::Address;
use super::site::Site;
use super::{cookie, player_cookie};
use crate::store::PlayerId;
use crate::web::http::accept;
use crate::web::i18n::Catalogue;
use crate::web::urls::{self, Urls};

/// Handlers and templates call it `t`, and ask it for words: its catalogue's, and the host's.
#[derive(Clone)]
pub struct PageContext {
    catalogue: &'static Catalogue,
    pub site: &'static Site,
    pub source: LanguageSource,
    pub address: Address,
    /// `None` if the browser sent no cookie.
    pub player: Option<PlayerId>,
}

/// Where a language was found. Each outranks those below it.
#[derive(Clone, Copy, PartialEq)]
pub enum LanguageSource {
    Switch,
    Link,
    Cookie,
    Browser,
}

impl PageContext {
    /// For `Vary`.
    pub const VARIES_BY: &str = "accept-language, cookie";

    pub fn of(site: &'static Site, page: &Uri, headers: &HeaderMap) -> Self {
        let fields = form_urlencoded::parse(page.query().unwrap_or_default().as_bytes());
        let in_field = |wanted| {
            let (_, tag) = fields.filter(|(name, _)| name == wanted).last()?;
            Catalogue::for_tag(&tag)
        };
        let (catalogue, source) = if let Some(switched) = in_field(urls::SET_LANGUAGE) {
            (switched, LanguageSource::Switch)
        } else if let Some(linked) = in_field(urls::LANGUAGE) {
            (linked, LanguageSource::Link)
        } else if let Some(kept) = cookie::find(headers, cookie::LANGUAGE, Catalogue::for_tag) {
            (kept, LanguageSource::Cookie)
        } else {
            let mut accepted = accept::preferences(headers, ACCEPT_LANGUAGE);
            let accepted = accepted.find_map(Catalogue::for_tag);
            (accepted.unwrap_or(site.language), LanguageSource::Browser)
        };
        let (address, player) = (Address::of(page, headers), player_cookie::read(headers));
        Self { catalogue, site, source, address, player }
    }

    pub fn site_name(&self) -> String {
        self.site.name.clone().unwrap_or_else(|| self.usual_site_name().to_string())
    }

    /// For the preview of a page that has no title of its own to share.
    pub fn site_title(&self) -> String {
        self.site.name.clone().unwrap_or_else(|| self.usual_site_title().to_string())
    }

    /// Every language, each with the address that switches this page to it.
    pub fn switch(&self, urls: &Urls) -> impl Iterator<Item = (&'static Catalogue, String)> {
        let page = self.address.without_language(urls);
        let link = move |other: &Catalogue| urls::switching_language(&page, other.tag());
        Catalogue::all().iter().map(move |other| (other, link(other)))
    }

    /// This page's whole address, for a link's preview.
    pub fn page_to_share(&self, urls: &Urls) -> String {
        self.address.shareable(urls, &self.for_pupils(self.address.without_language(urls)))
    }

    /// The teacher's language, unless that is English and was never chosen: then each pupil's own
    /// browser decides.
    pub fn tag_for_pupils(&self) -> Option<&str> {
        let is_default = self.source == LanguageSource::Browser && self.is(Catalogue::english());
        (!is_default).then(|| self.tag())
    }

    /// An address to hand to pupils.
    pub fn for_pupils(&self, url: String) -> String {
        urls::in_language(url, self.tag_for_pupils())
    }
}

impl Deref for PageContext {
    type Target = Catalogue;

    fn deref(&self) -> &Catalogue {
        self.catalogue
    }
}
