//! The fields that set up a game. A link and a post use the same ones.

use serde::Deserialize;
use uuid::Uuid;

use super::forms::{FieldError, FieldErrors};
use crate::game::{Keyword, Layout, Opponent, Origin, Position, Rules, Seat, Setup};
use crate::play;

/// How many heaps a random start has, unless `count` says.
pub const USUAL_COUNT: usize = 3;

/// A blank field has its default.
#[derive(Default, Deserialize, PartialEq)]
#[serde(default)]
pub struct SetupForm {
    /// A list; or `random`, with `count`; or `custom`, with the list in `custom`.
    pub heaps: String,
    pub count: String,
    pub custom: String,
    pub ending: String,
    pub max_take: String,
    pub opponent: String,
    pub starter: String,
    pub name: String,
    pub opponent_name: String,
    pub id: String,
    action: String,
}

impl SetupForm {
    pub fn of(setup: &Setup) -> Self {
        let (heaps, count) = match setup.origin {
            Origin::Dealt => ("random".to_owned(), setup.start.heap_count().to_string()),
            _ => (setup.start.joined(" ").to_string(), String::new()),
        };
        Self {
            heaps,
            count,
            ending: setup.rules.ending.keyword().to_owned(),
            max_take: setup.rules.max_take.map(|most| most.to_string()).unwrap_or_default(),
            opponent: setup.opponent.keyword().to_owned(),
            starter: setup.starter.keyword().to_owned(),
            name: setup.name(Seat::Owner).unwrap_or_default().to_owned(),
            opponent_name: setup.name(Seat::Opponent).unwrap_or_default().to_owned(),
            ..Self::default()
        }
    }

    /// Whether it asks for a link to share, and starts nothing.
    pub fn asks_for_link(&self) -> bool {
        self.action == "share"
    }

    /// `id` is the game's, from which a random start is dealt.
    pub fn setup(&self, id: Uuid) -> Result<Setup, FieldErrors> {
        let mut errors = FieldErrors::default();
        let opponent = errors.choice("opponent", &self.opponent);
        let owner_name = errors.name("name", &self.name);
        let opponent_name = errors.name("opponent_name", &self.opponent_name);
        let listed = |list| Position::parse_start(list).map_err(FieldError::BadHeaps);
        let (start, origin) = match self.heaps.trim() {
            "" if self.custom.trim().is_empty() => (None, Origin::Chosen),
            "random" => (errors.check("count", self.deal(id)), Origin::Dealt),
            "" | "custom" => (errors.check("custom", listed(&self.custom)), Origin::Chosen),
            list => (errors.check("custom", listed(list)), Origin::Chosen),
        };
        let usual = usual(opponent);
        let setup = Setup {
            start: start.unwrap_or(usual.start),
            rules: Rules {
                ending: errors.choice("ending", &self.ending).unwrap_or(usual.rules.ending),
                max_take: errors.max_take(&self.max_take),
            },
            starter: errors.choice("starter", &self.starter).unwrap_or(usual.starter),
            owner_name,
            opponent_name,
            origin,
            ..usual
        };
        if !errors.is_empty() {
            return Err(errors);
        }
        Ok(setup.against(opponent.unwrap_or(usual.opponent)))
    }

    fn deal(&self, id: Uuid) -> Result<Position, FieldError> {
        let count = if self.count.is_empty() { Ok(USUAL_COUNT) } else { self.count.trim().parse() };
        count.ok().and_then(|count| play::deal(count, id).ok()).ok_or(FieldError::BadHeapCount)
    }

    /// Gives every group of radio buttons a choice, and puts an unnamed layout in the custom box.
    pub fn completed(mut self) -> Self {
        let usual = Self::of(&usual(Opponent::from_keyword(&self.opponent)));
        for (field, usual) in [
            (&mut self.heaps, usual.heaps),
            (&mut self.ending, usual.ending),
            (&mut self.opponent, usual.opponent),
            (&mut self.starter, usual.starter),
        ] {
            if field.is_empty() {
                *field = usual;
            }
        }
        if !["random", "custom"].contains(&self.heaps.as_str()) {
            let listed = self.heaps.parse();
            match Layout::ALL.into_iter().find(|layout| listed == Ok(layout.position())) {
                Some(layout) => self.heaps = layout_value(layout),
                None => self.custom = std::mem::replace(&mut self.heaps, "custom".to_owned()),
            }
        }
        self
    }
}

/// What a layout's radio button sends as `heaps`.
pub fn layout_value(layout: Layout) -> String {
    layout.position().joined(",").to_string()
}

/// What a blank field stands for.
fn usual(opponent: Option<Opponent>) -> Setup {
    match opponent {
        Some(Opponent::Message) => Setup::standard_by_message(),
        _ => Setup::default(),
    }
}
