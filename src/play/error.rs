//! Why a player did not get what they asked for.

use uuid::Uuid;

use crate::game::{BadHeaps, Game, Help, IllegalMove, Unplayable};
use crate::message::{MessageError, Paste};
use crate::store::{PlayerId, StoreError};

#[derive(Clone, Debug)]
pub enum PlayError {
    NoSuchGame,
    /// Only someone who shares the owner's device may be told that it exists.
    OtherPlayersGame(PlayerId),
    /// The player's own game, whose row cannot be read.
    Damaged(Uuid),
    /// The game has changed since the player saw it.
    Stale,
    /// The board of a climb has been answered since the player saw it.
    ClimbMovedOn,
    /// A daily game whose day has not come.
    NotYet,
    /// A first try was promised to count, and its day has ended since.
    DayEnded,
    Refused(ActionError),
    TooManyGames,
    TooFast {
        limited: Limited,
        per_minute: u32,
        retry_seconds: u64,
    },
    Store(StoreError),
}

/// What an address may do only so fast. Each has an allowance of its own.
#[derive(Clone, Copy, Debug)]
pub enum Limited {
    NewGames,
    /// Tries at a puzzle, answers in a climb, and quizzes won.
    Answers,
}

/// Understood, and not allowed.
#[derive(Clone, Debug)]
pub enum ActionError {
    IllegalMove(IllegalMove),
    BadHeaps(BadHeaps),
    Unplayable(Unplayable),
    /// With the line that it is on, once that is known.
    BadMessage(MessageError, Option<String>),
    OpponentsTurn,
    OwnTurn,
    AlreadyOver,
    NothingToUndo,
    UndoIsOff,
    NothingToRedo,
    NotByMessage,
    NothingToSend,
    /// Advice would be cheating a correspondent.
    NoHelpByMessage,
    HelpIsOff,
    NoStrongerComputer,
    NoWeakerComputer,
    NoSuchRetry,
    NoRevision,
}

impl ActionError {
    /// Adds the line that a fault is on.
    pub fn quoting(self, paste: &Paste) -> Self {
        let Self::BadMessage(fault, _) = self else { return self };
        let quote = fault.line.map(|line| paste.line(line).to_owned());
        Self::BadMessage(fault, quote)
    }

    pub fn fault(&self) -> Option<&MessageError> {
        match self {
            Self::BadMessage(fault, _) => Some(fault),
            _ => None,
        }
    }

    /// Fails if the game may not be advised on yet.
    pub fn unless_help_is_allowed(game: &Game) -> Result<(), Self> {
        match game.help() {
            Help::On => Ok(()),
            Help::Off => Err(Self::HelpIsOff),
            Help::NotByMessage => Err(Self::NoHelpByMessage),
        }
    }
}

impl From<IllegalMove> for ActionError {
    fn from(why: IllegalMove) -> Self {
        Self::IllegalMove(why)
    }
}

impl From<Unplayable> for ActionError {
    fn from(why: Unplayable) -> Self {
        Self::Unplayable(why)
    }
}

impl From<MessageError> for ActionError {
    fn from(fault: MessageError) -> Self {
        Self::BadMessage(fault, None)
    }
}

impl From<ActionError> for PlayError {
    fn from(refusal: ActionError) -> Self {
        Self::Refused(refusal)
    }
}

impl From<StoreError> for PlayError {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}
