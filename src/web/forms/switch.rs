//! A field that turns something on or off.

use crate::game::Keyword;

#[derive(Clone, Copy, PartialEq)]
pub enum Switch {
    On,
    Off,
}

impl Keyword for Switch {
    const ALL: &[Self] = &[Self::On, Self::Off];

    fn keyword(self) -> &'static str {
        match self {
            Self::On => "on",
            Self::Off => "off",
        }
    }

    fn from_keyword(text: &str) -> Option<Self> {
        match text.trim().to_ascii_lowercase().as_str() {
            "on" | "1" => Some(Self::On),
            "off" | "0" => Some(Self::Off),
            _ => None,
        }
    }
}

impl Switch {
    /// For a field that is never refused. What is not clearly on is off, so that a slip gives no
    /// answer away.
    pub fn is_on(text: &str) -> bool {
        Self::from_keyword(text) == Some(Self::On)
    }
}
