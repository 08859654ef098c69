//! The catalogues that `build.rs` compiles from `locales/`.

use std::fmt;
use std::sync::LazyLock;

use askama::filters::{Escaper, Html};
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use fluent_static::unic_langid::LanguageIdentifier;
use fluent_static::value::{Number, Value};
use fluent_static::{LanguageAware, MessageBundle};

pub use generated::{Catalogue, arg};

use crate::game::{Heap, Position};

/// A message that nothing uses is dead code here, and fails the build.
#[deny(dead_code)]
#[allow(clippy::all, clippy::unwrap_used, unused_variables)]
mod generated {
    use crate::web::i18n::markup::Markup;

    include!(concat!(env!("OUT_DIR"), "/catalogue.rs"));
}

static CATALOGUES: LazyLock<Vec<Catalogue>> = LazyLock::new(|| {
    let catalogues = Catalogue::supported_language_ids().iter().filter_map(|id| Catalogue::get(id));
    catalogues.map(Catalogue::for_pages).collect()
});

static LANGUAGES: LazyLock<Vec<LanguageIdentifier>> =
    LazyLock::new(|| CATALOGUES.iter().filter_map(|each| each.tag().parse().ok()).collect());

static ENGLISH: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::default().for_pages());

impl Catalogue {
    /// In the order of their tags.
    pub fn all() -> &'static [Self] {
        &CATALOGUES
    }

    /// The one for a language tag in any letter case, whatever its region.
    pub fn for_tag(tag: &str) -> Option<&'static Self> {
        let wanted: LanguageIdentifier = tag.parse().ok()?;
        let found = negotiate_languages(&[wanted], &LANGUAGES, None, NegotiationStrategy::Lookup);
        let found = *found.first()?;
        LANGUAGES.iter().position(|language| language == found).and_then(|at| CATALOGUES.get(at))
    }

    /// For the text formats, which are English everywhere.
    pub fn english() -> &'static Self {
        &ENGLISH
    }

    /// Its folder's name, such as `zh-Hans`.
    pub fn tag(&self) -> &str {
        self.language_id()
    }

    pub fn is(&self, other: &Self) -> bool {
        self.tag() == other.tag()
    }

    /// The number that chooses a count's plural. In Arabic 103 goes like 3 and 111 like 11, which
    /// the rules that come with the generator leave out.
    fn plural_count(&self, count: f64) -> f64 {
        if self.tag() == "ar" && count % 100.0 >= 3.0 { count % 100.0 } else { count }
    }

    fn for_pages(mut self) -> Self {
        // Names are set apart with `<bdi>`. Fluent's invisible marks would show in a text browser.
        self.set_use_isolating(false);
        self.set_value_formatter(Some(write_escaped));
        self
    }
}

fn write_escaped(language: &str, value: &Value, mut out: &mut dyn fmt::Write) -> fmt::Result {
    match value {
        Value::String(text) => Html.write_escaped_str(out, text),
        // Counts are most of a board's arguments, and this is quicker than `write!`.
        Value::Number { value: Number::U64(n), .. } => {
            out.write_str(itoa::Buffer::new().format(*n))
        }
        other => fluent_static::formatter::format(language, other, &mut out),
    }
}

/// Lets a value of the game be an argument, by reference too, as templates pass it.
macro_rules! argument {
    ($type:ty, $as_text:expr) => {
        impl From<$type> for Value<'_> {
            fn from(value: $type) -> Self {
                $as_text(&value).into()
            }
        }

        impl From<&$type> for Value<'_> {
            fn from(value: &$type) -> Self {
                $as_text(value).into()
            }
        }
    };
}
argument!(Heap, Heap::as_str);
argument!(Position, Position::to_string);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_argument_stays_text_with_the_tags_and_without() {
        let sentence = ENGLISH.wins_named("<i>&");
        assert_eq!(sentence.to_string(), "<bdi>&#60;i&#62;&#38;</bdi> wins");
        assert_eq!(sentence.without_tags().to_string(), "&#60;i&#62;&#38; wins");
        assert_eq!(ENGLISH.wins_named("<\"'&#60;>").to_plain_text(), "<\"'&#60;> wins");
    }

    #[test]
    fn an_arabic_count_takes_the_plural_of_its_last_two_digits() {
        let arabic = Catalogue::for_tag("ar").unwrap();
        for (counts, days) in [
            ([3, 103, 110, 1005], "أيام"),
            ([11, 111, 199, 365], "يومًا"),
            ([100, 101, 102, 200], "يوم"),
        ] {
            for count in counts {
                assert_eq!(arabic.ago_days(count).to_string(), format!("قبل {count} {days}"));
            }
        }
    }
}
