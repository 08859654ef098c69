//! What lies over a game's board.

use serde::Deserialize;

use crate::game::{Game, Heap, Move, Opponent};
use crate::message::Stated;
use crate::web::game::hint::HintBox;
use crate::web::http::WebError;
use crate::web::i18n::{Catalogue, Markup};
use crate::web::urls::OpenHelp;

pub enum Overlay<'a> {
    /// Nothing does, so the board shows its last change happening.
    None,
    /// The groups have just been turned on or off.
    GroupsSwitched,
    /// A lesson's idea has just been opened.
    IdeaOpened,
    Preview(Move),
    Hint(HintBox<'a>),
    /// Why a pasted message changed nothing.
    Note(Markup),
    /// Why a form was refused, with what was entered in it.
    Refusal {
        problem: &'a WebError,
        chosen: Option<Move>,
        pasted: &'a str,
    },
    /// The move that a message seems to make, ready to be confirmed.
    Proposal {
        mv: Stated<Move>,
        pasted: &'a str,
    },
}

/// Nothing here changes the game, so a value that makes no sense is passed over.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct BoardQuery {
    heap: String,
    hint: String,
    groups: String,
    idea: String,
    switched: String,
    /// A pasted message showed the game as it was after this many moves.
    known: String,
    pub revision: String,
    pub lesson: String,
    pub strength: String,
}

impl BoardQuery {
    pub fn open_help(&self) -> OpenHelp {
        OpenHelp::parse(&self.groups, &self.idea)
    }

    pub fn overlay<'a>(&self, t: &'a Catalogue, game: &'a Game) -> Overlay<'a> {
        if let Some(hint) = HintBox::new(t, game, self.hint.parse().unwrap_or(0)) {
            Overlay::Hint(hint)
        } else if let Some(heap) = Heap::parse(&self.heap) {
            Overlay::Preview(game.setup().rules.least_take(heap))
        } else if let Some(note) = self.already_known(t, game) {
            Overlay::Note(note)
        } else {
            match self.switched.as_str() {
                "groups" => Overlay::GroupsSwitched,
                "idea" => Overlay::IdeaOpened,
                _ => Overlay::None,
            }
        }
    }

    fn already_known(&self, t: &Catalogue, game: &Game) -> Option<Markup> {
        let moves =
            self.known.parse().ok().filter(|_| game.setup().opponent == Opponent::Message)?;
        t.already_known(game, moves)
    }
}

impl<'a> Overlay<'a> {
    pub fn hint(&self) -> Option<&HintBox<'a>> {
        match self {
            Self::Hint(hint) => Some(hint),
            _ => None,
        }
    }

    /// Whether it is the last step of a hint.
    pub fn gives_reason(&self) -> bool {
        self.hint().is_some_and(HintBox::has_reason)
    }

    pub fn previewed_move(&self) -> Option<Move> {
        match self {
            Self::Preview(mv) => Some(*mv),
            Self::Hint(hint) => hint.previewed_move(),
            Self::Refusal { chosen, .. } => *chosen,
            Self::Proposal { mv, .. } => Some(mv.value),
            Self::None | Self::GroupsSwitched | Self::IdeaOpened | Self::Note(_) => None,
        }
    }

    pub fn is_unplayed_paste(&self) -> bool {
        match self {
            Self::Refusal { pasted, .. } => !pasted.is_empty(),
            Self::Note(_) => true,
            _ => false,
        }
    }
}
