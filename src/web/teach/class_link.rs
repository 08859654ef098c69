//! A link for a whole class, large enough for a projector.

use askama::Template;
use serde::Deserialize;
use url::{Host, Url};

use super::pupil_link::PupilLink;
use super::qr_code::QrCode;
use crate::game::{Help, Keyword};
use crate::learning::Puzzle;
use crate::web::http::{HandlerResult, Queue, heavy_work, respond};
use crate::web::i18n::Sides;
use crate::web::request::PageContext;
use crate::web::ui::{Miniature, Picture, Players, RulesLine};
use crate::web::urls::{Assignment, SHARE};

/// For a page that has no `action` of its own.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ShareQuery {
    action: String,
}

impl ShareQuery {
    pub fn asks_for_link(&self) -> bool {
        self.action == SHARE
    }
}

pub async fn page(t: &PageContext, assignment: Assignment) -> HandlerResult {
    // A QR code takes far longer than a board.
    heavy_work::wait_for_turn(Queue::Quick).await;
    let link = PupilLink::new(t, &assignment);
    let qr_code = QrCode::new(&link.whole(), t.class_code());
    respond::page(&ClassLinkPage { t, assignment, link, qr_code })
}

#[derive(Template)]
#[template(path = "teach/class_link.html")]
struct ClassLinkPage<'a> {
    t: &'a PageContext,
    assignment: Assignment,
    link: PupilLink,
    qr_code: Option<QrCode>,
}

impl ClassLinkPage<'_> {
    /// Whether the link would lead each pupil to their own device.
    fn is_for_this_machine_only(&self) -> bool {
        Url::parse(&self.link.whole()).is_ok_and(|url| match url.host() {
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
