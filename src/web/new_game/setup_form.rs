//! The fields that set up a game. A link and a post use the same ones.

use std::mem;

use serde::Deserialize;
use uuid::Uuid;

use crate::game::{
    Direction, Keyword, Kind, NotARace, OneHeapGame, Opponent, Position, Rules, Seat, Setup,
    StartingHeaps, Takes, typed,
};
use crate::play;
use crate::web::forms::{self, FieldError, FieldErrors, RulesForm, Switch};
use crate::web::urls::{self, Offer, Starter};

/// How many heaps a random start has, unless `count` says.
pub const DEFAULT_COUNT: usize = 3;

/// A blank field has its default.
#[derive(Default, Deserialize, PartialEq)]
#[serde(default)]
pub struct SetupForm {
    /// A list; a [`OneHeapGame`]; `random`, with `count`; or `custom`, with the list in `custom`.
    pub heaps: String,
    pub count: String,
    pub custom: String,
    #[serde(flatten)]
    pub rules: RulesForm,
    pub counting: String,
    pub opponent: String,
    pub starter: String,
    pub name: String,
    pub opponent_name: String,
    pub seating: String,
    pub hints: String,
    pub seed: String,
    pub id: String,
    /// `off` from any page but New game, whose settings the player did not choose there.
    pub remember: String,
    action: String,
}

/// From the fields to a game.
impl SetupForm {
    /// Whether it asks for a link to share, and starts nothing.
    pub fn asks_for_link(&self) -> bool {
        self.action == urls::SHARE
    }

    /// `id` is the game's, from which a random start is dealt unless there is a seed.
    pub fn offer(&self, id: Uuid) -> Result<Offer, FieldErrors> {
        let mut errors = FieldErrors::default();
        let opponent = errors.choice("opponent", &self.opponent);
        let default = Setup::default_against(opponent);
        let owner_name = errors.name("name", &self.name);
        let opponent_name = errors.name("opponent_name", &self.opponent_name);
        let seating = errors.choice("seating", &self.seating).unwrap_or(default.seating);
        let takes = self.rules.read_takes(&mut errors).unwrap_or(self.takes_if_blank());
        let seed = errors.seed(&self.seed);
        let start = match self.heaps() {
            "" => Some(default.start),
            _ => self.start(takes, seed.unwrap_or(play::seed(id)), &mut errors),
        };
        let ending = self.rules.read_ending(&mut errors).unwrap_or(default.rules.ending);
        let rules = Rules { ending, takes };
        start.and_then(|start| errors.playable(rules.check_start(&start)));
        let starter = match forms::chosen_starter(&self.action) {
            Some(seat) => Some(Starter::Seat(seat)),
            None => errors.choice("starter", &self.starter),
        };
        let setup = Setup {
            start: start.unwrap_or(default.start),
            rules,
            counting: self.counting(&mut errors),
            opponent: default.opponent,
            starter: default.starter,
            owner_name,
            opponent_name,
            seating,
            kind: self.kind(&mut errors),
            has_hints: errors.choice("hints", &self.hints) != Some(Switch::Off),
            seed,
        };
        let setup = setup.against(opponent.unwrap_or(default.opponent));
        // Until the other fields are right, the setup has stand-ins for them.
        if let (true, Err(why)) = (errors.is_empty(), setup.check_counting()) {
            let field = match why {
                NotARace::SeveralHeaps => "counting",
                NotARace::NoLimit => "max_take",
                NotARace::ByMessage => "opponent",
            };
            errors.0.push((field, FieldError::NotARace(why)));
        }
        if !errors.is_empty() {
            return Err(errors);
        }
        Ok(Offer::new(setup, starter.unwrap_or(Starter::Seat(default.starter))))
    }

    fn start(&self, takes: Takes, seed: u64, errors: &mut FieldErrors) -> Option<Position> {
        if let Some(game) = OneHeapGame::from_keyword(self.heaps()) {
            return Some(game.position());
        }
        let listed = |list| Position::parse_start(list).map_err(FieldError::BadHeaps);
        match self.heaps() {
            "random" => {
                let dealt = play::deal(self.count(), takes, seed);
                errors.check("count", dealt.map_err(|_| FieldError::BadHeapCount))
            }
            "custom" => errors.check("custom", listed(&self.custom)),
            list => errors.check("custom", listed(list)),
        }
    }

    /// A race's tile counts up, whatever the field says.
    fn counting(&self, errors: &mut FieldErrors) -> Direction {
        let asked = errors.choice("counting", &self.counting);
        match OneHeapGame::from_keyword(self.heaps()).map(OneHeapGame::counting) {
            Some(Direction::Up) => Direction::Up,
            _ => asked.unwrap_or(Direction::Down),
        }
    }

    fn kind(&self, errors: &mut FieldErrors) -> Kind {
        if errors.choice("remember", &self.remember) == Some(Switch::Off) {
            return Kind::Plain;
        }
        let asks_starter = Starter::from_keyword(&self.starter) == Some(Starter::Choose);
        Kind::Chosen { is_dealt: self.heaps() == "random", asks_starter }
    }

    fn heaps(&self) -> &str {
        match self.heaps.trim() {
            "" if !self.custom.trim().is_empty() => "custom",
            "" if Direction::from_keyword(&self.counting) == Some(Direction::Up) => {
                OneHeapGame::RaceTo20.keyword()
            }
            heaps => heaps,
        }
    }

    /// How many heaps to deal. What is not a number is none, which no deal allows.
    fn count(&self) -> usize {
        if self.count.is_empty() { DEFAULT_COUNT } else { typed::number(&self.count).unwrap_or(0) }
    }

    /// One heap is a game only with a limit, so it brings its own.
    fn takes_if_blank(&self) -> Takes {
        match OneHeapGame::from_keyword(self.heaps()) {
            Some(game) => game.takes(),
            None if self.heaps() == "random" => Takes::Any.for_a_deal_of(self.count()),
            None => Takes::Any,
        }
    }
}

/// From a game to the fields that a page shows.
impl SetupForm {
    pub fn of(setup: &Setup) -> Self {
        let (heaps, count) = match OneHeapGame::of(setup) {
            _ if setup.kind.is_dealt() => ("random".into(), setup.start.heap_count().to_string()),
            Some(game) => (game.keyword().into(), String::new()),
            None => (setup.start.joined(" ").to_string(), String::new()),
        };
        let starter =
            if setup.kind.asks_starter() { Starter::Choose } else { Starter::Seat(setup.starter) };
        let mut form = Self {
            heaps,
            count,
            rules: RulesForm::of(Some(setup.rules.ending), setup.rules.takes),
            opponent: setup.opponent.keyword().to_owned(),
            starter: starter.keyword().to_owned(),
            name: setup.name(Seat::Owner).unwrap_or_default().to_owned(),
            opponent_name: setup.name(Seat::Opponent).unwrap_or_default().to_owned(),
            seating: setup.seating.keyword().to_owned(),
            hints: if setup.has_hints { Switch::On } else { Switch::Off }.keyword().to_owned(),
            seed: setup.seed.map(|seed| seed.to_string()).unwrap_or_default(),
            ..Self::default()
        };
        // A limit or a way of counting that came with a tile must not follow the player to others.
        if OneHeapGame::from_keyword(&form.heaps).is_none() {
            form.counting = setup.counting.keyword().to_owned();
        }
        if setup.rules.takes == form.takes_if_blank() {
            form.rules.clear_takes();
        }
        form
    }

    /// Gives every group of radio buttons a choice: the one that it would have if left blank.
    pub fn completed(mut self) -> Self {
        let default = Self::of(&Setup::default_against(Opponent::from_keyword(&self.opponent)));
        self.heaps = self.heaps().to_owned();
        for (field, default) in [
            (&mut self.heaps, default.heaps),
            (&mut self.rules.ending, default.rules.ending),
            (&mut self.count, DEFAULT_COUNT.to_string()),
            (&mut self.counting, default.counting),
            (&mut self.opponent, default.opponent),
            (&mut self.starter, default.starter),
            (&mut self.seating, default.seating),
            (&mut self.hints, default.hints),
        ] {
            if field.is_empty() {
                *field = default;
            }
        }
        self.match_heaps_to_a_choice();
        self
    }

    /// Spells a layout as its radio button does, and puts any other list in the custom box.
    fn match_heaps_to_a_choice(&mut self) {
        let is_keyword = OneHeapGame::from_keyword(&self.heaps).is_some();
        if is_keyword || ["random", "custom"].contains(&self.heaps.as_str()) {
            return;
        }
        let listed = self.heaps.parse();
        match StartingHeaps::ALL.into_iter().find(|layout| listed == Ok(layout.position())) {
            Some(layout) => self.heaps = layout_value(layout),
            None => self.custom = mem::replace(&mut self.heaps, "custom".to_owned()),
        }
    }
}

/// What a layout's radio button sends as `heaps`.
pub fn layout_value(layout: StartingHeaps) -> String {
    layout.position().joined(",").to_string()
}
