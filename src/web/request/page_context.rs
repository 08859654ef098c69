//! What every page knows about its request: the language, the site, the address and the players.

use std::ops::Deref;

use axum::http::header::{ACCEPT_LANGUAGE, HOST};
use axum::http::{HeaderMap, HeaderValue, Uri};
use url::form_urlencoded;

use super::animal::Animal;
use super::device::Device;
use super::site::Site;
use super::{cookie, player_cookie};
use crate::game::Keyword;
use crate::web::http::{HandlerResult, accept, respond};
use crate::web::i18n::{Catalogue, Markup};
use crate::web::urls::{self, Urls};

/// A page may repeat the host too. This is the longest name, with a port.
const MAX_HOST: usize = 260;

/// Handlers and templates call it `t`, and ask it for words and addresses.
#[derive(Clone)]
pub struct PageContext {
    catalogue: &'static Catalogue,
    pub site: &'static Site,
    pub urls: &'static Urls,
    pub source: LanguageSource,
    /// Without the sub-path.
    page: Uri,
    host: Option<HeaderValue>,
    is_https: bool,
    pub device: Device,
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
    pub fn of(site: &'static Site, urls: &'static Urls, page: &Uri, headers: &HeaderMap) -> Self {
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
        // These headers can mislead nobody but their sender, to whom they are only shown back.
        let is_https = headers.get("x-forwarded-proto").is_some_and(|scheme| scheme == "https");
        let host = headers.get(HOST).filter(|host| host.len() <= MAX_HOST).cloned();
        let device = player_cookie::read(headers);
        Self { catalogue, site, urls, source, page: page.clone(), host, is_https, device }
    }

    /// The answer to a post that has stored something of the player's.
    pub fn redirect_after_storing(&self, url: &str) -> HandlerResult {
        self.redirect_keeping(&self.device, url)
    }

    /// A redirect that has the browser keep these players.
    pub fn redirect_keeping(&self, device: &Device, url: &str) -> HandlerResult {
        let mut response = respond::redirect(url)?;
        player_cookie::renew(&mut response, self.urls, device);
        Ok(response)
    }

    pub fn name_of(&self, animal: Animal) -> Markup {
        self.animal_name(animal.keyword())
    }

    pub fn site_name(&self) -> String {
        self.site.name.clone().unwrap_or_else(|| self.usual_site_name().to_string())
    }

    /// For the preview of a page that has no title of its own to share.
    pub fn site_title(&self) -> String {
        self.site.name.clone().unwrap_or_else(|| self.usual_site_title().to_string())
    }

    /// Without the sub-path.
    pub fn path(&self) -> &str {
        self.page.path()
    }

    /// This page's path and query, without any choice of language.
    pub fn this_page(&self) -> String {
        let is_choice = |name| [urls::LANGUAGE, urls::SET_LANGUAGE].contains(&name);
        let fields = self.page.query().unwrap_or_default().split_inclusive('&');
        let fields = fields.filter(|field| !field.split('=').next().is_some_and(is_choice));
        let address = String::from_iter([self.page.path(), "?"].into_iter().chain(fields));
        let address = address.trim_end_matches(['?', '&']);
        let address = self.urls.echo(address);
        if address.len() <= urls::MAX_ADDRESS { address } else { self.urls.home() }
    }

    /// Any path on this server, as a whole link to give to someone else.
    pub fn shareable(&self, path: &str) -> String {
        let host = self.host.as_ref().and_then(|host| host.to_str().ok());
        match (self.urls.public(), host) {
            (Some(public), _) => format!("{}{path}", public.origin()),
            (None, Some(host)) if self.is_https => format!("https://{host}{path}"),
            (None, Some(host)) => format!("http://{host}{path}"),
            (None, None) => path.to_owned(),
        }
    }

    /// Every language, each with the address that switches this page to it.
    pub fn switch(&self) -> impl Iterator<Item = (&'static Catalogue, String)> {
        let page = self.this_page();
        let link = move |other: &Catalogue| urls::switching_language(&page, other.tag());
        Catalogue::all().iter().map(move |other| (other, link(other)))
    }

    /// This page's whole address, for a link's preview.
    pub fn page_to_share(&self) -> String {
        self.shareable(&self.for_pupils(self.this_page()))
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
