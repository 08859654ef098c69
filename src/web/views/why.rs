//! Why a position is won or lost: in words, and as a picture of its groups.

use askama::Template;

use crate::game::{Ending, Position, Rules};
use crate::strategy::{Groups, Reason, mover_wins};
use crate::web::words::{self, Named};

#[derive(Template)]
#[template(path = "views/why.html")]
pub struct Why {
    rules: Rules,
    wins: bool,
    reason: Reason,
    picture: Picture,
}

impl Why {
    pub fn of(rules: Rules, position: &Position) -> Self {
        Self {
            rules,
            wins: mover_wins(rules, position),
            reason: Reason::of(rules, position),
            picture: Picture::of(rules, position),
        }
    }

    /// The take limit, if some heap is big enough for it to matter.
    fn biting_limit(&self) -> Option<u32> {
        let bites = self.picture.groups.heaps.iter().any(|(_, size, worth)| size != worth);
        bites.then(|| self.rules.most())
    }

    /// The number of single stones that it is good to leave.
    fn parity(&self) -> &'static str {
        match self.rules.ending {
            Ending::Normal => "even",
            Ending::Misere => "odd",
        }
    }

    /// `the 4s and the 1s`.
    fn unpaired(&self) -> String {
        let groups = &self.picture.groups;
        let sizes = groups.sizes.iter().filter(|size| groups.is_unpaired(size));
        let mut sizes: Vec<String> = sizes.map(|size| format!("the {size}s")).collect();
        let last = sizes.pop().unwrap_or_default();
        if sizes.is_empty() { last } else { format!("{} and {last}", sizes.join(", ")) }
    }
}

#[derive(Template)]
#[template(path = "views/groups.html")]
pub struct Picture {
    groups: Groups,
}

impl Picture {
    pub fn of(rules: Rules, position: &Position) -> Self {
        Self { groups: Groups::of(rules, position) }
    }

    fn binary(&self, value: &u32) -> String {
        format!("{value:00$b}", self.groups.sizes.len())
    }
}
