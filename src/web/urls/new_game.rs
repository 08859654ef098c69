//! The addresses that start a game.

use url::form_urlencoded;

use super::offer::{Offer, Starter};
use super::{Urls, takes_query};
use crate::game::{Keyword, Seat, Setup};

impl Urls {
    pub fn new_game(&self) -> String {
        self.at("/new")
    }

    pub fn new_by_message(&self) -> String {
        self.at("/new?opponent=message")
    }

    pub fn twenty_one(&self) -> String {
        self.at("/new?heaps=21&ending=normal&max_take=3")
    }

    pub fn marienbad(&self) -> String {
        self.at("/new?heaps=1,3,5,7&ending=misere&opponent=optimal&starter=choose&remember=off")
    }

    pub fn twenty_one_flags(&self) -> String {
        self.at("/new?heaps=21&max_take=3&opponent=optimal&starter=choose&remember=off")
    }

    pub fn race_to_twenty(&self) -> String {
        self.at("/new?heaps=20&max_take=2&counting=up&opponent=easy&remember=off")
    }

    /// The form, open at a take set to change.
    pub fn own_rule(&self) -> String {
        self.at("/new?custom=20&takes=1,4,5&remember=off#takes")
    }

    /// The setup's fields, with every default left out.
    fn bare_offer(&self, offer: &Offer) -> String {
        let (setup, starter) = (&offer.setup, offer.starter());
        let (usual, ending) = (Setup::default_against(Some(setup.opponent)), setup.rules.ending);
        let fields = [
            ("counting", setup.counting.keyword(), setup.counting == usual.counting),
            ("ending", ending.keyword(), ending == usual.rules.ending),
            ("opponent", setup.opponent.keyword(), setup.opponent == Setup::default().opponent),
            ("starter", starter.keyword(), starter == Starter::Seat(usual.starter)),
            ("seating", setup.seating.keyword(), setup.seating == usual.seating),
            ("hints", "off", setup.has_hints),
            ("seed", &setup.seed.unwrap_or_default().to_string(), setup.seed.is_none()),
        ];
        let fields = fields.iter().filter(|(.., is_default)| !is_default);
        let heaps = match setup.kind.is_dealt() {
            true => format!("random&count={}", setup.start.heap_count()),
            false => setup.start.joined(",").to_string(),
        };
        format!(
            "{}?heaps={heaps}{}{}",
            self.new_game(),
            takes_query(setup.rules.takes),
            String::from_iter(fields.map(|(name, value, _)| format!("&{name}={value}"))),
        )
    }

    /// The game ready to start. New game remembers it only if the player chose it there.
    pub fn offer(&self, offer: &Offer) -> String {
        let names = [("name", Seat::Owner), ("opponent_name", Seat::Opponent)].into_iter();
        let names = names.filter_map(|(field, seat)| Some((field, offer.setup.name(seat)?)));
        let remember = (!offer.setup.allows().sets_defaults).then_some(("remember", "off"));
        let mut url = form_urlencoded::Serializer::for_suffix(self.bare_offer(offer), 0);
        url.extend_pairs(names).extend_pairs(remember).finish()
    }

    pub fn import(&self) -> String {
        self.at("/import")
    }
}
