//! What tells one player on a device from another, to a child who cannot read.

use crate::game::Keyword;

/// A device has room for one of each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Animal {
    Fox,
    Frog,
    Fish,
    Lion,
    Rabbit,
    Cat,
    Bear,
    Panda,
}

impl Keyword for Animal {
    const ALL: &[Self] = &[
        Self::Fox,
        Self::Frog,
        Self::Fish,
        Self::Lion,
        Self::Rabbit,
        Self::Cat,
        Self::Bear,
        Self::Panda,
    ];

    fn keyword(self) -> &'static str {
        match self {
            Self::Fox => "fox",
            Self::Frog => "frog",
            Self::Fish => "fish",
            Self::Lion => "lion",
            Self::Rabbit => "rabbit",
            Self::Cat => "cat",
            Self::Bear => "bear",
            Self::Panda => "panda",
        }
    }
}
