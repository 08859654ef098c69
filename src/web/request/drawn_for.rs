//! Every form that posts says whose page it is on, so that a page which one child left open never
//! plays for the next. So does an address that is halfway through something, such as a quiz or a
//! deletion. A program leaves it out.

use askama::Template;
use askama::filters::HtmlSafe;
use url::form_urlencoded;

use super::device::DevicePlayer;
use super::page_context::PageContext;
use crate::web::http::WebError;
use crate::web::urls::{DRAWN_FOR, drawn_for};

/// The hidden field.
#[derive(Template)]
#[template(path = "request/drawn_for.html")]
pub struct DrawnFor {
    mark: String,
}

impl HtmlSafe for DrawnFor {}

impl PageContext {
    pub fn drawn_for(&self) -> DrawnFor {
        DrawnFor { mark: self.device.playing.mark() }
    }

    /// Someone who plays alone keeps plain addresses.
    pub fn for_this_player(&self, url: String) -> String {
        if self.device.is_shared() { drawn_for(&url, self.device.playing.id) } else { url }
    }

    /// Fails if this form was on the page of anyone but the one who is playing.
    pub fn check_whose_form(&self, form: &[u8]) -> Result<(), WebError> {
        // A browser with one player may have a new id for them, since a reader's cookie runs out.
        if !self.device.has_list {
            return Ok(());
        }
        let Some(mark) = mark_in(form) else { return Ok(()) };
        let owner = self.device.marked(&mark).ok_or(WebError::RemovedPlayersPage)?;
        self.check_is_playing(owner, || self.urls.page_of_form(self.path(), form))
    }

    /// A mark that is nobody's here is passed over, since an address may be handed on.
    pub fn check_whose_link(&self, query: &str) -> Result<(), WebError> {
        if !self.device.is_shared() {
            return Ok(());
        }
        let owner = mark_in(query.as_bytes()).and_then(|mark| self.device.marked(&mark));
        owner.map_or(Ok(()), |owner| self.check_is_playing(owner, || self.this_page()))
    }

    fn check_is_playing(
        &self,
        owner: DevicePlayer,
        page: impl FnOnce() -> String,
    ) -> Result<(), WebError> {
        if owner.id == self.device.playing.id {
            return Ok(());
        }
        Err(WebError::OtherPlayersPage { owner: owner.id, page: page() })
    }
}

fn mark_in(fields: &[u8]) -> Option<String> {
    let (_, mark) = form_urlencoded::parse(fields).find(|(name, _)| name == DRAWN_FOR)?;
    Some(mark.into_owned())
}
