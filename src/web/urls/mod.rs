//! Every address that a page or a redirect uses is built here, sub-path included.

mod assignment;
mod learning;
mod machine;
mod new_game;
mod offer;
mod open_help;
mod players;
mod race;

use std::fmt::Display;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use uuid::Uuid;

use crate::game::{Heap, Keyword, Takes};
use crate::message::write::PUBLISHED_RULES;
use crate::play::UNSAVED;
use crate::store::{Bookmark, GameFilter, Moment, StoredGame};
use crate::web::http::{Asset, PublicUrl, assets};
pub use assignment::Assignment;
pub use offer::{Offer, Starter};
pub use open_help::OpenHelp;
pub use players::{DRAWN_FOR, drawn_for, mark_of};

/// No address that the pages make is longer. A page repeats its own for each language.
pub const MAX_ADDRESS: usize = 2048;

/// The route for programs, which has no cookie and no pages.
pub const REPLY: &str = "/reply";

/// The field that chooses a language, on any page.
pub const LANGUAGE: &str = "lang";

/// The field of the language switch at the foot of a page, which leads on to the address without it.
pub const SET_LANGUAGE: &str = "set_lang";

/// How many characters the code of a short link has.
pub const CODE_LENGTH: usize = 8;

/// The `action` that asks for the page of a class link.
pub const SHARE: &str = "share";

pub struct Urls {
    public: Option<PublicUrl>,
    rules_link: String,
}

/// The server's own address.
impl Urls {
    pub fn new(public: Option<PublicUrl>) -> Self {
        // A correspondent cannot open a private address.
        let rules_link =
            public.as_ref().map_or(PUBLISHED_RULES.into(), |url| format!("{url}/rules.md"));
        Self { public, rules_link }
    }

    pub fn public(&self) -> Option<&PublicUrl> {
        self.public.as_ref()
    }

    /// Empty, or like `/nim`.
    pub fn prefix(&self) -> &str {
        self.public().map_or("", PublicUrl::prefix)
    }

    /// A route's address.
    pub fn at(&self, route: &str) -> String {
        [self.prefix(), route].concat()
    }

    /// An address that a request gave, made safe to send back. The sub-path layer has left it one
    /// slash at the start, but a browser reads `/\host` as another site too.
    pub fn echo(&self, requested: &str) -> String {
        self.at(&requested.replace('\\', "%5C"))
    }

    /// The link at the top of every message.
    pub fn rules_link(&self) -> &str {
        &self.rules_link
    }
}

/// What is the same for everyone.
impl Urls {
    pub fn home(&self) -> String {
        self.at("/")
    }

    pub fn privacy(&self) -> String {
        self.at("/privacy")
    }

    pub fn rules(&self) -> String {
        self.at("/rules")
    }

    pub fn reply(&self) -> String {
        self.at(REPLY)
    }

    pub fn message_format(&self) -> String {
        self.at("/rules.md")
    }

    pub fn game_style(&self) -> String {
        self.asset(&assets::GAME_STYLE)
    }

    pub fn pages_style(&self) -> String {
        self.asset(&assets::PAGES_STYLE)
    }

    pub fn icon(&self) -> &'static str {
        &assets::TAB_ICON
    }

    /// The picture in a link's preview.
    pub fn preview_image(&self) -> String {
        let [.., (_, largest)] = &*assets::ICONS;
        self.asset(largest)
    }

    /// A browser asks for it with no cookie, so the address has the language.
    pub fn manifest(&self, language: &str) -> String {
        in_language(self.at("/manifest.webmanifest"), Some(language))
    }

    pub fn asset(&self, asset: &Asset) -> String {
        [self.prefix(), "/static/", &asset.name].concat()
    }
}

/// For a class.
impl Urls {
    pub fn teach(&self) -> String {
        self.at("/teach")
    }

    /// Where pupils end up.
    pub fn assignment(&self, assignment: &Assignment) -> String {
        match assignment {
            Assignment::Game(offer) => self.offer(offer),
            Assignment::Lesson(lesson) => self.lesson(*lesson),
            Assignment::Course(course) => self.course(*course),
            Assignment::Climb(course) => self.climb(*course),
            Assignment::Machine(game) => self.machine(*game),
            Assignment::Puzzle(number) => self.puzzle(number.get()),
        }
    }

    /// The page that shows them the way there, from a projector.
    pub fn class_link(&self, assignment: &Assignment) -> String {
        with_field(&self.assignment(assignment), "action", SHARE)
    }

    /// A short link is this, a slash and a code.
    pub fn code_form(&self) -> String {
        self.at("/c")
    }
}

/// A player's games.
impl Urls {
    pub fn games(&self) -> String {
        self.at("/games")
    }

    pub fn awaiting_games(&self) -> String {
        self.at("/games?show=awaiting")
    }

    /// [`parse_bookmark`] reads `after` back.
    pub fn games_after(&self, filter: GameFilter, bookmark: Bookmark) -> String {
        let show = if filter == GameFilter::Awaiting { "show=awaiting&" } else { "" };
        format!("{}?{show}after={}_{}", self.games(), bookmark.played_at.0, bookmark.id)
    }

    /// The list, saying that `one` game or `all` of them have just been deleted.
    pub fn games_after_deleting(&self, how_many: &str) -> String {
        format!("{}?deleted={how_many}", self.games())
    }

    pub fn delete_all(&self) -> String {
        self.at("/games/delete")
    }

    pub fn game(&self, id: &Uuid) -> String {
        let mut spelling = Uuid::encode_buffer();
        [self.prefix(), "/games/", id.hyphenated().encode_lower(&mut spelling)].concat()
    }

    pub fn record(&self, id: &Uuid) -> String {
        self.game(id) + "/text"
    }

    pub fn outgoing_message(&self, id: &Uuid) -> String {
        self.game(id) + "/message"
    }

    pub fn opponent(&self, id: &Uuid) -> String {
        self.game(id) + "/opponent"
    }

    pub fn review(&self, id: &Uuid) -> String {
        self.game(id) + "/review"
    }

    pub fn review_page(&self, id: &Uuid, page: usize) -> String {
        format!("{}?page={page}#moves", self.review(id))
    }

    pub fn delete(&self, id: &Uuid) -> String {
        self.game(id) + "/delete"
    }

    /// The board, saying that a message showed it as it was after this many moves.
    pub fn already_known(&self, id: &Uuid, moves: usize) -> String {
        format!("{}?known={moves}", self.game(id))
    }

    /// A stored game's board.
    pub fn game_with(&self, id: &Uuid, open_help: OpenHelp) -> String {
        with_query(self.game(id), open_help.fields())
    }

    /// A link to an unsaved game has to say which game that is, and whose.
    fn board(&self, stored: &StoredGame, open_help: OpenHelp) -> String {
        let url = self.game_with(&stored.id, open_help);
        let Some(which) = unsaved_field(stored) else { return url };
        drawn_for(&with_query(url, [("revision", UNSAVED.to_string()), which]), stored.player)
    }

    /// The board with its groups just switched, which is no news of a move.
    pub fn groups(&self, stored: &StoredGame, open_help: OpenHelp, is_on: bool) -> String {
        with_query(self.board(stored, open_help.with_groups(is_on)), [("switched", "groups")])
    }

    /// The board with a lesson's idea just opened, which stays open.
    pub fn idea(&self, stored: &StoredGame, open_help: OpenHelp) -> String {
        with_query(self.board(stored, open_help.with_idea()), [("switched", "idea")])
    }

    pub fn preview(&self, stored: &StoredGame, open_help: OpenHelp, heap: Heap) -> String {
        with_query(self.board(stored, open_help), [("heap", heap)])
    }

    pub fn hint(&self, stored: &StoredGame, open_help: OpenHelp, step: u8) -> String {
        with_query(self.board(stored, open_help), [("hint", step)])
    }
}

/// The field that says which game an unsaved one is. `None` once it is stored.
pub fn unsaved_field(stored: &StoredGame) -> Option<(&'static str, String)> {
    let setup = stored.game.setup();
    (stored.revision == UNSAVED).then(|| match setup.kind.lesson() {
        Some(number) => ("lesson", number.to_string()),
        None => ("strength", setup.opponent.keyword().to_owned()),
    })
}

pub fn in_language(url: String, tag: Option<&str>) -> String {
    with_query(url, tag.map(|tag| (LANGUAGE, tag)))
}

pub fn switching_language(url: &str, tag: &str) -> String {
    with_field(url, SET_LANGUAGE, tag)
}

/// Adds fields whose values need no escaping.
fn with_query(
    url: String,
    fields: impl IntoIterator<Item = (&'static str, impl Display)>,
) -> String {
    fields.into_iter().fold(url, |url, (name, value)| with_field(&url, name, &value.to_string()))
}

fn with_field(url: &str, name: &str, value: &str) -> String {
    [url, if url.contains('?') { "&" } else { "?" }, name, "=", value].concat()
}

fn takes_query(takes: Takes) -> String {
    match takes {
        Takes::Any => String::new(),
        Takes::UpTo(most) => format!("&max_take={}", most.get()),
        Takes::Only(set) => format!("&takes={set}"),
    }
}

pub fn parse_bookmark(text: &str) -> Option<Bookmark> {
    let (played_at, id) = text.split_once('_')?;
    Some(Bookmark { played_at: Moment(played_at.parse().ok()?), id: id.parse().ok()? })
}

/// Opens a mail program with the message ready. Mail wants CRLF, and `%20` for a space. `None` if
/// the link would be longer than Chromium on Windows passes on.
pub fn mailto(message: &str) -> Option<String> {
    let body = message.replace('\n', "\r\n");
    let link = format!("mailto:?subject=Nim&body={}", utf8_percent_encode(&body, NON_ALPHANUMERIC));
    (link.len() <= 2048).then_some(link)
}
