//! What a preview's form remembers of the preview, so that the next post can tell what has changed.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde::Deserialize;

use crate::game::Keyword;
use crate::message::{Next, Paste, Reading};

/// The text, and what it said about each control. All are blank in a program's post.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Shown {
    #[serde(rename = "shown_text")]
    text: String,
    #[serde(rename = "shown_ending")]
    pub ending: String,
    #[serde(rename = "shown_takes")]
    pub takes: String,
    #[serde(rename = "shown_next")]
    pub next: String,
    #[serde(rename = "shown_opponent")]
    pub opponent: String,
}

impl Shown {
    pub fn of(text: &str, paste: &Paste, reading: &Reading) -> Self {
        let digest_of_line = |line: Option<usize>| digest(line.map_or("", |line| paste.line(line)));
        let (next, opponent) = match reading.next {
            Next::Reader => ("reader", "message"),
            Next::Sender(_) => ("sender", "message"),
            Next::Seat(seat) if reading.game_text.is_by_message => (seat.keyword(), "message"),
            Next::Seat(seat) => (seat.keyword(), "unknown"),
        };
        Self {
            text: digest(text),
            ending: digest_of_line(reading.terms.ending.as_ref().map(|term| term.line)),
            takes: digest_of_line(reading.terms.takes.as_ref().map(|term| term.line)),
            next: next.into(),
            opponent: opponent.into(),
        }
    }

    /// Whether there was a preview.
    pub fn is_any(&self) -> bool {
        !self.text.is_empty()
    }

    pub fn is_of_another(&self, text: &str) -> bool {
        self.is_any() && self.text != digest(text)
    }

    pub fn fields(&self) -> [(&str, &str); 5] {
        [
            ("shown_text", &self.text),
            ("shown_ending", &self.ending),
            ("shown_takes", &self.takes),
            ("shown_next", &self.next),
            ("shown_opponent", &self.opponent),
        ]
    }
}

/// Of the words alone, since a browser may send a text back with other spaces and line endings.
fn digest(text: &str) -> String {
    let mut hasher = DefaultHasher::new();
    text.split_whitespace().for_each(|word| word.hash(&mut hasher));
    format!("{:x}", hasher.finish())
}
