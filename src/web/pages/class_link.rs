//! A link to one game for a whole class, large enough for a projector.

use askama::Template;
use axum::http::HeaderMap;
use url::{Host, Url};

use crate::game::Help;
use crate::web::language::Language;
use crate::web::offer::Offer;
use crate::web::urls::Urls;
use crate::web::views::{Miniature, Players, QrCode, RulesLine};
use crate::web::words::Sides;

#[derive(Template)]
#[template(path = "class_link.html")]
pub struct ClassLinkPage<'a> {
    t: &'a Language,
    urls: &'a Urls,
    offer: &'a Offer,
    link: String,
    code: Option<QrCode>,
}

impl<'a> ClassLinkPage<'a> {
    pub fn new(t: &'a Language, urls: &'a Urls, offer: &'a Offer, request: &HeaderMap) -> Self {
        let link = urls.shareable(&t.for_pupils(urls.offer(offer)), request);
        Self { t, urls, offer, code: QrCode::new(&link, t.class_code()), link }
    }

    /// Whether the link would lead each pupil to their own device.
    fn is_for_this_machine_only(&self) -> bool {
        Url::parse(&self.link).is_ok_and(|url| match url.host() {
            Some(Host::Domain(name)) => {
                name.trim_end_matches('.').rsplit('.').next() == Some("localhost")
            }
            Some(Host::Ipv4(address)) => address.is_loopback() || address.is_unspecified(),
            Some(Host::Ipv6(address)) => {
                address.to_canonical().is_loopback() || address.is_unspecified()
            }
            None => false,
        })
    }
}
