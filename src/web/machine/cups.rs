//! The row of cups, with the token that was drawn or thrown away.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::learning::{Round, Token};
use crate::strategy::Chart;
use crate::web::i18n::Catalogue;

#[derive(Template)]
#[template(path = "machine/cups.html")]
pub struct Cups<'a> {
    t: &'a Catalogue,
    round: &'a Round,
    /// Only once it cannot be beaten. Before that it would give the answer away.
    chart: Option<Chart>,
}

impl HtmlSafe for Cups<'_> {}

enum Fate {
    Kept,
    Drawn,
    /// In the game that has just ended.
    ThrownAway,
}

impl<'a> Cups<'a> {
    pub fn new(t: &'a Catalogue, round: &'a Round, shows_chart: bool) -> Self {
        Self { t, round, chart: shows_chart.then(|| Chart::of_one_heap(round.machine.game.rules)) }
    }

    /// The styles size a cup by how many there are, and by the most that one holds.
    fn classes(&self) -> String {
        let game = self.round.machine.game;
        let (cups, tokens) = (game.start.total(), game.rules.moves(&game.start).count());
        let many = if cups > 8 { " many" } else { "" };
        let abreast = match tokens {
            ..=2 => 1,
            3..=6 => 2,
            _ => 4,
        };
        format!("cups abreast-{abreast}{many}")
    }

    /// For `data-takes`.
    fn takes(&self, cup: &u32) -> String {
        Vec::from_iter(self.round.machine.tokens(*cup).map(|amount| amount.to_string())).join(",")
    }

    fn tokens(&self, &cup: &u32) -> Vec<(u32, Fate)> {
        let round = self.round;
        let fate = |amount| match Some(Token { cup, amount }) {
            token if token == round.thrown_away() => Some(Fate::ThrownAway),
            token if token == round.drawn && !round.has_guessed => Some(Fate::Drawn),
            _ => round.machine.tokens(cup).any(|kept| kept == amount).then_some(Fate::Kept),
        };
        let amounts = round.machine.game.rules.takes.amounts(cup);
        amounts.filter_map(|amount| Some((amount, fate(amount)?))).collect()
    }

    /// Whether the news speaks of it.
    fn is_in_use(&self, cup: &u32) -> bool {
        let last_used = self.round.last_turn().map(|turn| turn.before.total());
        self.round.thrown_away().map(|token| token.cup).or(last_used) == Some(*cup)
    }
}
