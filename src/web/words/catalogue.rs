//! The catalogues that `build.rs` compiles from `locales/`, and choosing one for a request.

use std::fmt;
use std::sync::LazyLock;

use askama::filters::{Escaper, Html};
use axum::http::header::{ACCEPT_LANGUAGE, HeaderMap};
use fluent_langneg::{NegotiationStrategy, negotiate_languages, parse_accepted_languages};
use fluent_static::unic_langid::LanguageIdentifier;
use fluent_static::value::Value;
use fluent_static::{LanguageAware, MessageBundle};

pub use generated::Catalogue;

use crate::game::{Heap, Position};

/// A message that nothing uses is dead code here, which CI refuses.
#[allow(clippy::all, clippy::unwrap_used, unused_variables)]
mod generated {
    use crate::web::words::markup::Markup;

    include!(concat!(env!("OUT_DIR"), "/catalogue.rs"));
}

static LANGUAGES: LazyLock<Vec<LanguageIdentifier>> = LazyLock::new(|| {
    Catalogue::supported_language_ids().iter().filter_map(|id| id.parse().ok()).collect()
});

static CATALOGUES: LazyLock<Vec<Catalogue>> = LazyLock::new(|| {
    let catalogues = Catalogue::supported_language_ids().iter().filter_map(|id| Catalogue::get(id));
    catalogues.map(Catalogue::for_pages).collect()
});

static ENGLISH: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::default().for_pages());

impl Catalogue {
    /// By `Accept-Language`, or else English.
    pub fn for_request(headers: &HeaderMap) -> &'static Self {
        let accepted = headers.get(ACCEPT_LANGUAGE).and_then(|list| list.to_str().ok());
        let language = accepted.and_then(|accepted| best_language(accepted, &LANGUAGES));
        let catalogue = language.and_then(|language| {
            CATALOGUES.iter().find(|catalogue| *language == catalogue.language())
        });
        catalogue.unwrap_or(&ENGLISH)
    }

    /// For the text formats, which are English everywhere.
    pub fn english() -> &'static Self {
        &ENGLISH
    }

    pub fn language(&self) -> &str {
        self.language_id()
    }

    fn for_pages(mut self) -> Self {
        // Names are set apart with `<bdi>`. Fluent's invisible marks would show in a text browser.
        self.set_use_isolating(false);
        self.set_value_formatter(Some(write_escaped));
        self
    }
}

fn best_language<'a>(
    accepted: &str,
    available: &'a [LanguageIdentifier],
) -> Option<&'a LanguageIdentifier> {
    let accepted = parse_accepted_languages(accepted);
    negotiate_languages(&accepted, available, None, NegotiationStrategy::Matching).first().copied()
}

fn write_escaped(language: &str, value: &Value, mut out: &mut dyn fmt::Write) -> fmt::Result {
    match value {
        Value::String(text) => Html.write_escaped_str(out, text),
        number => fluent_static::formatter::format(language, number, &mut out),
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
    fn the_first_language_that_is_on_offer_wins_whatever_its_region() {
        let available = ["de", "en", "zh-Hans"].map(|id| id.parse().unwrap());
        for (accepted, best) in [
            ("de-AT,en;q=0.5", Some("de")),
            ("fr, en-GB;q=0.8, de;q=0.5", Some("en")),
            ("zh-CN", Some("zh-Hans")),
            ("fr, *", None),
        ] {
            let found = best_language(accepted, &available).map(ToString::to_string);
            assert_eq!(found.as_deref(), best, "{accepted}");
        }
    }

    #[test]
    fn an_argument_stays_text_with_the_tags_and_without() {
        let sentence = ENGLISH.wins_named("<i>&");
        assert_eq!(sentence.to_string(), "<bdi>&#60;i&#62;&#38;</bdi> wins");
        assert_eq!(sentence.without_tags().to_string(), "&#60;i&#62;&#38; wins");
        assert_eq!(ENGLISH.wins_named("<\"'&#60;>").to_plain_text(), "<\"'&#60;> wins");
    }
}
