//! The fields that set up a game. A link and a post use the same ones.

use std::mem;

use serde::Deserialize;
use uuid::Uuid;

use super::forms::{self, FieldError, FieldErrors, Switch};
use super::offer::{Offer, Starter};
use crate::game::{
    Keyword, Layout, OneHeapGame, Opponent, Origin, Position, Rules, Seat, Setup, Takes, typed,
};
use crate::play;

/// How many heaps a random start has, unless `count` says.
pub const USUAL_COUNT: usize = 3;

/// A blank field has its default.
#[derive(Default, Deserialize, PartialEq)]
#[serde(default)]
pub struct SetupForm {
    /// A list; a [`OneHeapGame`]; `random`, with `count`; or `custom`, with the list in `custom`.
    pub heaps: String,
    pub count: String,
    pub custom: String,
    pub ending: String,
    /// What the form showed for these two while they were untouched, and so blank. They count
    /// against any opponent but a correspondent, who gets the standard game.
    pub usual_heaps: String,
    pub usual_ending: String,
    /// What the form showed in the next two, as a list. It gives way to a game that has its own.
    pub usual_takes: String,
    pub max_take: String,
    pub takes: String,
    pub opponent: String,
    pub starter: String,
    pub name: String,
    pub opponent_name: String,
    pub seating: String,
    pub hints: String,
    pub seed: String,
    pub id: String,
    action: String,
}

/// From the fields to a game.
impl SetupForm {
    /// Whether it asks for a link to share, and starts nothing.
    pub fn asks_for_link(&self) -> bool {
        self.action == "share"
    }

    /// `id` is the game's, from which a random start is dealt unless there is a seed.
    pub fn offer(&self, id: Uuid) -> Result<Offer, FieldErrors> {
        let mut errors = FieldErrors::default();
        let opponent = errors.choice("opponent", &self.opponent);
        let usual = Setup::usual_against(opponent);
        let owner_name = errors.name("name", &self.name);
        let opponent_name = errors.name("opponent_name", &self.opponent_name);
        let seating = errors.choice("seating", &self.seating).unwrap_or(usual.seating);
        let (heaps, ending) = self.heaps_and_ending(opponent);
        let one_heap = OneHeapGame::from_keyword(heaps);
        let given = errors.takes(&self.max_take, &self.takes);
        let is_untouched = given.is_none() || given == self.usual_takes.parse().ok();
        let takes = match one_heap {
            Some(game) if is_untouched => game.takes(),
            None if is_untouched && heaps.is_empty() => usual.rules.takes,
            _ if heaps == "random" => given.unwrap_or(Takes::Any).for_a_deal_of(self.count()),
            _ => given.unwrap_or(Takes::Any),
        };
        let seed = errors.seed(&self.seed);

        let listed = |list| Position::parse_start(list).map_err(FieldError::BadHeaps);
        let start = match heaps {
            _ if one_heap.is_some() => one_heap.map(OneHeapGame::position),
            "" => Some(usual.start),
            "random" => {
                let dealt = play::deal(self.count(), takes, seed.unwrap_or(play::seed(id)));
                errors.check("count", dealt.map_err(|_| FieldError::BadHeapCount))
            }
            "custom" => errors.check("custom", listed(&self.custom)),
            list => errors.check("custom", listed(list)),
        };
        let ending = errors.choice("ending", ending).unwrap_or(usual.rules.ending);
        let rules = Rules { ending, takes };
        start.and_then(|start| errors.playable(rules.check_start(&start)));
        let starter = match forms::chosen_starter(&self.action) {
            Some(seat) => Some(Starter::Seat(seat)),
            None => errors.choice("starter", &self.starter),
        };
        let setup = Setup {
            start: start.unwrap_or(usual.start),
            rules,
            opponent: usual.opponent,
            starter: if let Some(Starter::Seat(seat)) = starter { seat } else { usual.starter },
            owner_name,
            opponent_name,
            seating,
            origin: if heaps == "random" { Origin::Dealt } else { Origin::Chosen },
            has_hints: errors.choice("hints", &self.hints) != Some(Switch::Off),
            seed,
        };
        if !errors.is_empty() {
            return Err(errors);
        }
        let setup = setup.against(opponent.unwrap_or(usual.opponent));
        Ok(Offer { setup, player_chooses: starter == Some(Starter::Choose) })
    }

    /// What the two fields stand for. Blank is the default against that opponent.
    fn heaps_and_ending(&self, opponent: Option<Opponent>) -> (&str, &str) {
        let is_by_message = opponent == Some(Opponent::Message);
        let heaps = match self.heaps.trim() {
            "" if self.usual_heaps.is_empty() && !self.custom.trim().is_empty() => "custom",
            "" if !is_by_message => &self.usual_heaps,
            heaps => heaps,
        };
        let is_untouched = self.ending.is_empty() && !is_by_message;
        (heaps, if is_untouched { &self.usual_ending } else { &self.ending })
    }

    /// How many heaps to deal. What is not a number is none, which no deal allows.
    fn count(&self) -> usize {
        if self.count.is_empty() { USUAL_COUNT } else { typed::number(&self.count).unwrap_or(0) }
    }
}

/// From a game to the fields that a page shows.
impl SetupForm {
    pub fn of(setup: &Setup, starter: Starter) -> Self {
        let takes = setup.rules.takes;
        let (heaps, count) = match (setup.origin, OneHeapGame::of(setup.start, takes)) {
            (Origin::Dealt, _) => ("random".to_owned(), setup.start.heap_count().to_string()),
            (_, Some(game)) => (game.keyword().to_owned(), String::new()),
            (_, None) => (setup.start.joined(" ").to_string(), String::new()),
        };
        let mut form = Self {
            heaps,
            count,
            ending: setup.rules.ending.keyword().to_owned(),
            usual_takes: match takes {
                Takes::Any => String::new(),
                Takes::UpTo(most) => format!("1-{}", most.get()),
                Takes::Only(set) => set.to_string(),
            },
            max_take: takes.limit().map(|most| most.to_string()).unwrap_or_default(),
            takes: takes.set().map(|set| set.to_string()).unwrap_or_default(),
            opponent: setup.opponent.keyword().to_owned(),
            starter: starter.keyword().to_owned(),
            name: setup.name(Seat::Owner).unwrap_or_default().to_owned(),
            opponent_name: setup.name(Seat::Opponent).unwrap_or_default().to_owned(),
            seating: setup.seating.keyword().to_owned(),
            hints: if setup.has_hints { Switch::On } else { Switch::Off }.keyword().to_owned(),
            seed: setup.seed.map(|seed| seed.to_string()).unwrap_or_default(),
            ..Self::default()
        };
        form.match_heaps_to_a_choice();
        form
    }

    /// The form after a game with this setup.
    pub fn remembering(setup: &Setup) -> Self {
        let mut form = Self::of(setup, Starter::Seat(setup.starter));
        if OneHeapGame::from_keyword(&form.heaps).is_some() {
            // The limit came with the picture, and must not follow the player to another.
            form.max_take.clear();
            form.usual_takes.clear();
        }
        form.untouched_unless_in(&Self::default())
    }

    /// Marks the heaps and the ending as not the player's own choice, unless `link` gave them.
    pub fn untouched_unless_in(mut self, link: &Self) -> Self {
        if Opponent::from_keyword(&self.opponent) != Some(Opponent::Message) {
            if link.heaps.is_empty() && link.custom.is_empty() {
                self.usual_heaps = mem::take(&mut self.heaps);
            }
            if link.ending.is_empty() {
                self.usual_ending = mem::take(&mut self.ending);
            }
        }
        // A link that gives only what a turn may take has chosen that, for whatever heaps follow.
        if link.heaps.is_empty() && *link != Self::default() {
            self.usual_takes.clear();
        }
        self
    }

    /// Gives every group of radio buttons a choice, in a form that comes back as it was sent.
    pub fn completed(mut self) -> Self {
        let usual = Self::of(&Setup::default(), Starter::Seat(Seat::Owner));
        if self.heaps.is_empty() && self.usual_heaps.is_empty() && !self.custom.is_empty() {
            self.heaps = "custom".to_owned();
        }
        for (field, is_needed, usual) in [
            (&mut self.usual_heaps, self.heaps.is_empty(), usual.heaps),
            (&mut self.usual_ending, self.ending.is_empty(), usual.ending),
            (&mut self.count, true, USUAL_COUNT.to_string()),
            (&mut self.opponent, true, usual.opponent),
            (&mut self.starter, true, usual.starter),
            (&mut self.seating, true, usual.seating),
            (&mut self.hints, true, usual.hints),
        ] {
            if is_needed && field.is_empty() {
                *field = usual;
            }
        }
        self.match_heaps_to_a_choice();
        self
    }

    /// Spells a layout as its radio button does, and puts any other list in the custom box.
    fn match_heaps_to_a_choice(&mut self) {
        let is_keyword = OneHeapGame::from_keyword(&self.heaps).is_some();
        if is_keyword || ["", "random", "custom"].contains(&self.heaps.as_str()) {
            return;
        }
        let listed = self.heaps.parse();
        match Layout::ALL.into_iter().find(|layout| listed == Ok(layout.position())) {
            Some(layout) => self.heaps = layout_value(layout),
            None => self.custom = mem::replace(&mut self.heaps, "custom".to_owned()),
        }
    }
}

/// What a layout's radio button sends as `heaps`.
pub fn layout_value(layout: Layout) -> String {
    layout.position().joined(",").to_string()
}
