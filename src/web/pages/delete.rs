//! Deleting one game or all of them, after asking.

use askama::Template;
use uuid::Uuid;

use crate::store::Stored;
use crate::web::Urls;
use crate::web::extract::{Segment, Visit};
use crate::web::respond::{self, Answer};
use crate::web::words::{self, Named, Sides};

#[derive(Template)]
#[template(path = "delete.html")]
struct Page<'a> {
    urls: &'a Urls,
    /// `None` for all of them.
    stored: Option<Stored>,
}

pub async fn ask(visit: Visit, Segment(id): Segment<Uuid>) -> Answer {
    respond::page(&Page { urls: &visit.app.urls, stored: Some(visit.game(id).await?) })
}

pub async fn ask_all(visit: Visit) -> Answer {
    respond::page(&Page { urls: &visit.app.urls, stored: None })
}

/// A game that is already gone is no error: that is a double click.
pub async fn one(visit: &Visit, id: Uuid) -> Answer {
    if visit.find_game(id).await?.is_some() {
        visit.app.store.delete(visit.player, id).await?;
    }
    respond::see(visit.app.urls.to("/games"))
}

pub async fn all(visit: Visit) -> Answer {
    visit.app.store.delete_all(visit.player).await?;
    respond::see(visit.app.urls.to("/games"))
}
