//! What a line can say about a game.

use crate::game::{Ending, Heap, Position, Seat, Takes};
use crate::message::error::ErrorKind;
use crate::message::replay::Take;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fact {
    /// The `Rules:` link that opens a message.
    Link,
    StartHeading,
    StateHeading,
    Pile(Heap, u32),
    /// Chat, unless it is the next pile of a list. `None` if its size is not clear.
    LoosePile(Heap, Option<u32>),
    /// `Pile B: 4 -> 2`: a line of the state, unless the state has another for it.
    ChangedPile(Heap, u32),
    UnreadablePile(Heap),
    /// `Pile 3: 5`. Chat, unless it goes on from a list.
    UnletteredPile,
    /// All of them, as a list of numbers.
    Piles(Position),
    /// Numbers with no heading. Chat, unless they come right after a move that has no state.
    LoosePiles(Position),
    Total(u32),
    Move(Take, Firmness),
    /// What the last move leaves in its pile.
    Leaves(u32),
    /// Words that set out to make a move, and could not be read as one.
    UnreadMove,
    /// Words that may alter a move before them.
    Afterthought,
    /// What is wrong with the line, if the message has nothing else to go by.
    Unread(ErrorKind),
    /// For these two, `None` is words that plainly speak of it, and cannot be read.
    Ending(Option<Ending>, Rank),
    Takes(Option<Takes>, Rank),
    First(First),
    /// These two are lines of a game's text.
    ByMessage,
    Wins(Seat),
    Error(ErrorKind),
}

/// How an ending or a limit is given. Only those of the highest rank count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// `Take 1 to 3 from B`: a rule where a game is being set up, and chat in the middle of one.
    Loose,
    /// A sentence that may give a rule. If it was read, it holds where a game is being set up.
    /// Otherwise it makes the rule unclear.
    Doubtful,
    /// In a sentence.
    Spoken,
    /// After a label, or standing alone.
    Stated,
}

/// How sure it is that the words are the sender's move, and not talk about one. The first two
/// count only where nothing firmer is found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Firmness {
    /// Inside a longer sentence, or a question. It is never played without a state to confirm it.
    Remark,
    /// With no verb: `B2`.
    Terse,
    /// `I take 2 from B`.
    Plain,
    /// After `Move:`.
    Labelled,
}

/// Who makes the first move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum First {
    Reader,
    Sender,
    /// A game's text names the seat, since it has no sender.
    Seat(Seat),
}
