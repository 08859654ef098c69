//! Who stood to win as a game went on, as a strip and in words.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::game::Seat;
use crate::web::i18n::{Catalogue, Markup, Side, Sides, arg};

/// How many stretches are told in words. Past that only the count is.
const MAX_TOLD: usize = 6;

#[derive(Template)]
#[template(path = "review/who_was_winning.html")]
pub struct WhoWasWinning<'a> {
    t: &'a Catalogue,
    sides: Sides<'a>,
    width: usize,
    stretches: Vec<Stretch>,
}

impl HtmlSafe for WhoWasWinning<'_> {}

/// A stretch of the game in which one side stood to win.
struct Stretch {
    seat: Seat,
    /// How many moves had been played when it began.
    from: usize,
    length: usize,
}

impl<'a> WhoWasWinning<'a> {
    /// `who_was_winning` is who stood to win at the start, and then after each move.
    pub fn new(t: &'a Catalogue, sides: Sides<'a>, who_was_winning: &[Seat]) -> Self {
        let mut stretches: Vec<Stretch> = Vec::new();
        for (moves, &seat) in who_was_winning.iter().enumerate() {
            match stretches.last_mut() {
                Some(stretch) if stretch.seat == seat => stretch.length += 1,
                _ => stretches.push(Stretch { seat, from: moves, length: 1 }),
            }
        }
        Self { t, sides, width: who_was_winning.len(), stretches }
    }

    /// An SVG path with a box for each of the seat's stretches. The owner has the upper row.
    fn path(&self, seat: Seat) -> String {
        let row = u8::from(seat == Seat::Opponent);
        (self.stretches.iter())
            .filter(|stretch| stretch.seat == seat)
            .map(|Stretch { from, length, .. }| format!("M{from} {row}h{length}v1H{from}z"))
            .collect()
    }

    fn in_words(&self) -> impl Iterator<Item = Markup> {
        let t = self.t;
        let told = self.stretches.iter().take(MAX_TOLD).map(|stretch| {
            match (stretch.from, self.sides.side(stretch.seat)) {
                (0, Side::You) => t.review_at_start_you(),
                (0, Side::Named(name)) => t.review_at_start_named(name),
                (moves, Side::You) => t.review_after_move_you(moves),
                (moves, Side::Named(name)) => {
                    t.review_after_move_named(arg::Number(moves), arg::Name(name))
                }
            }
        });
        let count = self.stretches.len();
        told.chain((count > MAX_TOLD).then(|| t.review_changed_hands(count - 1)))
    }
}
