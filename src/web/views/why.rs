//! Why a position is won or lost: in words, and as a picture of its groups.

use askama::Template;

use crate::game::{Ending, Move, Position, Rules};
use crate::strategy::{Groups, Hint, Reason, mover_wins};
use crate::web::words::{self, Named};

#[derive(Template)]
#[template(path = "views/why.html")]
pub struct Why {
    rules: Rules,
    position: Position,
    wins: bool,
    reason: Reason,
    picture: Picture,
}

impl Why {
    pub fn of(rules: Rules, position: &Position) -> Self {
        Self {
            rules,
            position: *position,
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

    /// A game such as 21 has a simpler rule of its own, in rounds of this many stones.
    fn round_in_lone_heap(&self) -> Option<u32> {
        let is_lone = self.position.tallest() == self.position.total();
        self.biting_limit().filter(|_| is_lone).map(|most| most + 1)
    }

    /// How the winner replies in a lost position. Under Lose last, pairing to the end would lose.
    fn answer(&self, pairing: &str) -> String {
        match self.rules.ending {
            Ending::Normal => format!("The other side {pairing}, and so takes the last stone."),
            Ending::Misere => format!(
                "If only one big heap remains, the other side leaves an odd number of single \
                 stones. Until then it {pairing}."
            ),
        }
    }

    /// The hinted move, and the groups that it leaves in its heap: `4 + 1`.
    fn mending(&self) -> Option<(Move, String)> {
        let mv = Hint::at(self.rules, &self.position)?.mv;
        let groups = &self.picture.groups;
        let left = groups.heaps.get(mv.heap.index())?.2.checked_sub(mv.amount)?;
        let kept = Vec::from_iter(
            groups.sizes.iter().filter(|&size| left & size != 0).map(u32::to_string),
        );
        Some((
            mv,
            match kept.as_slice() {
                [] => "no groups".to_owned(),
                [only] => format!("just {only}"),
                _ => format!("{} = {left}", kept.join(" + ")),
            },
        ))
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
