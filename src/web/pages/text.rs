//! A game, or the message to send in it, as plain text.

use uuid::Uuid;

use crate::message::write;
use crate::web::extract::{Segment, Visit};
use crate::web::problem::Problem;
use crate::web::respond::{self, Answer};

pub async fn record(visit: Visit, Segment(id): Segment<Uuid>) -> Answer {
    let game = visit.game(id).await?.game;
    Ok(respond::text(write::record(visit.app.urls.rules_link(), &game)))
}

pub async fn message(visit: Visit, Segment(id): Segment<Uuid>) -> Answer {
    let game = visit.game(id).await?.game;
    write::outgoing(visit.app.urls.rules_link(), &game)
        .map(respond::text)
        .ok_or_else(|| Problem::refused("This game has no message to send just now."))
}
