//! Every form that posts says whose page it is on, so that a page which one child left open never
//! plays for the next. A program leaves the field out.

use askama::Template;
use askama::filters::HtmlSafe;
use url::form_urlencoded;

use super::page_context::PageContext;
use crate::web::http::WebError;

const FIELD: &str = "drawn_for";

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

    /// Fails if this form was on the page of anyone but the one who is playing.
    pub fn refuse_other_players(&self, form: &[u8]) -> Result<(), WebError> {
        // A browser with one player may have a new id for them, since a reader's cookie runs out.
        if !self.device.has_list {
            return Ok(());
        }
        let Some((_, mark)) = form_urlencoded::parse(form).find(|(name, _)| name == FIELD) else {
            return Ok(());
        };
        match self.device.players().iter().find(|player| player.mark() == mark) {
            Some(owner) if owner.id == self.device.playing.id => Ok(()),
            Some(owner) => {
                let page = self.urls.page_of_form(self.path(), form);
                Err(WebError::OtherPlayersPage { owner: owner.id, page })
            }
            None => Err(WebError::RemovedPlayersPage),
        }
    }
}
