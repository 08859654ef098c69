//! What a person is called on the board.

/// One short line of text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

#[derive(Debug, PartialEq, Eq)]
pub struct NameTooLong;

impl Name {
    pub const MAX_CHARS: usize = 24;

    /// Blank text is no name. Control characters and direction overrides count as spaces, since
    /// they would reorder the words around the name, in a page title too.
    pub fn parse(text: &str) -> Result<Option<Self>, NameTooLong> {
        let is_gap = |c: char| {
            c.is_whitespace()
                || c.is_control()
                || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        };
        let words: Vec<&str> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
        let name = words.join(" ");
        if name.chars().count() > Self::MAX_CHARS {
            return Err(NameTooLong);
        }
        Ok((!name.is_empty()).then_some(Self(name)))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether the two differ at most in letter case.
    pub fn is_same_person(&self, other: &Self) -> bool {
        // Upper case, since a letter may have several small forms, as Σ has.
        let theirs = other.0.chars().flat_map(char::to_uppercase);
        self.0.chars().flat_map(char::to_uppercase).eq(theirs)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_one_tidy_line_counted_in_characters() {
        let name = Name::parse(" Red\r\n\u{202e}team\0").unwrap().unwrap();
        assert_eq!(name.as_str(), "Red team");
        assert_eq!(Name::parse(" \t"), Ok(None));
        assert!(Name::parse(&"é".repeat(24)).is_ok());
        assert_eq!(Name::parse(&"é".repeat(25)), Err(NameTooLong));
    }
}
