//! A board that has yet to be started, with the buttons that start it. It goes inside a form.

use askama::Template;
use askama::filters::HtmlSafe;

use super::board::Board;
use super::lesson_box::LessonBox;
use crate::game::Seat;
use crate::web::i18n::{Catalogue, Markup, Sides};
use crate::web::ui::{Players, RulesLine};
use crate::web::urls::Offer;

#[derive(Template)]
#[template(path = "board/offer_table.html")]
pub struct OfferTable<'a> {
    t: &'a Catalogue,
    offer: &'a Offer,
    sides: Sides<'a>,
    pub board: Board<'a>,
    pub news: Markup,
    /// It stands in place of the news.
    pub lesson: Option<LessonBox<'a>>,
}

impl HtmlSafe for OfferTable<'_> {}

impl<'a> OfferTable<'a> {
    pub fn new(t: &'a Catalogue, offer: &'a Offer) -> Self {
        let sides = Sides::new(t, &offer.setup);
        let news = sides.who_starts(offer.starter());
        let board = Board::of_setup(t, &offer.setup, &[]);
        Self { t, offer, sides, board, news, lesson: None }
    }
}
