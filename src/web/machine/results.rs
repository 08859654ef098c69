//! The machine's latest results, in rows, so that its wins can be seen to grow.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::learning::{RESULTS_IN_A_ROW, Record};
use crate::web::i18n::{Catalogue, Markup, arg};

#[derive(Template)]
#[template(path = "machine/results.html")]
pub struct Results<'a> {
    t: &'a Catalogue,
    record: &'a Record,
}

impl HtmlSafe for Results<'_> {}

pub fn wins(results: &[bool]) -> usize {
    results.iter().filter(|&&won| won).count()
}

impl<'a> Results<'a> {
    pub fn new(t: &'a Catalogue, record: &'a Record) -> Self {
        Self { t, record }
    }

    /// Each with the same in words.
    fn rows(&self) -> impl Iterator<Item = (&[bool], Markup)> {
        let Record { games, results, .. } = self.record;
        let firsts = (*games as usize).saturating_sub(results.len()) + 1..;
        firsts.step_by(RESULTS_IN_A_ROW).zip(results.chunks(RESULTS_IN_A_ROW)).map(
            |(first, row)| {
                let (first, last) = (arg::First(first), arg::Last(first + row.len() - 1));
                (row, self.t.machine_results_row(first, last, arg::Won(wins(row))))
            },
        )
    }
}
