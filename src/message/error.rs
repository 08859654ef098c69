//! Why a message is refused.

use crate::game::{Ending, Heap, IllegalMove, Move, Takes};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MessageError {
    /// Counted from one. `None` where the fault is of the whole text.
    pub line: Option<usize>,
    pub kind: ErrorKind,
}

impl MessageError {
    pub fn is_resignation(&self) -> bool {
        self.kind == ErrorKind::SenderResigns
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    // The message cannot be read.
    NothingFound,
    UnreadableMove,
    UncertainMove,
    UnreadablePile(Heap),
    NumberedPiles,
    PilesInColumns,
    UnreadableLimit,
    TooManyPiles,
    TooManyStones,
    UnreadableEnding,
    TooManyMessages,
    TooManyLines,
    EscapedLineBreak,

    // It contradicts itself.
    TallyDisagrees { heap: Heap, marks: u32, count: u32 },
    TotalDisagrees { sum: u32, total: u32 },
    StateDisagrees { mv: Move, leaves: u32, shows: u32 },
    PileDisagrees { heap: Heap, has: u32, shows: u32 },
    SkipsPile(Heap),
    RepeatsPile(Heap),
    ExtraPile(Heap),
    BothEndings,
    TwoLimits,
    TwoStarters,
    TwoMoves(Move, Move),
    TwoPositions,
    PileGrew { heap: Heap, was: u32 },
    Illegal(IllegalMove),

    // It is not enough to play from.
    NoPosition,
    StateAboveMove,
    SenderGoesFirst,
    SenderResigns,

    // It contradicts the game.
    OtherEnding(Ending),
    OtherTakes(Takes),
    TwoPilesChanged(Heap, Heap),
    NotTheirTurn,
    StartsAnotherGame,
    ResignsAnotherGame,
    AfterTheEnd,
}

impl ErrorKind {
    /// Whether a single damaged character in its line could be the cause.
    pub fn is_about_wording(&self) -> bool {
        matches!(
            self,
            Self::UnreadableMove
                | Self::UncertainMove
                | Self::UnreadablePile(_)
                | Self::UnreadableLimit
                | Self::UnreadableEnding
        )
    }

    pub fn at(self, line: usize) -> MessageError {
        MessageError { line: Some(line), kind: self }
    }
}

impl From<ErrorKind> for MessageError {
    fn from(kind: ErrorKind) -> Self {
        Self { line: None, kind }
    }
}

/// Something a message says, and the line that says it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stated<T> {
    pub value: T,
    pub line: usize,
}
