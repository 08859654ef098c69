//! The front page: always a board, and for someone who has played, three ways to go on.

mod shortcuts;

use crate::web::game::{BoardQuery, page_with_shortcuts};
use crate::web::http::HandlerResult;
use crate::web::request::Query;
use crate::web::state::Visit;
use shortcuts::shortcuts;

pub async fn show(visit: Visit, Query(query): Query<BoardQuery>) -> HandlerResult {
    let Visit { app, t, player } = &visit;
    let standing = app.play.standing(player).await?;
    let stored = &app.play.front_board(player, standing.as_ref()).await?;
    let shortcuts = standing.map(|standing| shortcuts(t, &standing, player.today()));
    let overlay = query.overlay(t, &stored.game);
    page_with_shortcuts(&visit, stored, overlay, query.open_help(), shortcuts).await
}
