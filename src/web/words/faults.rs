//! Why something typed or pasted was refused: one sentence, with the cause and the way out.

use super::{Named, count};
use crate::game::{BadHeaps, IllegalMove, Move, Position};
use crate::message::{Cause, Fault};

const EXAMPLE: &str = "“Pile B: remove 2”";
const MAX_HEAPS: usize = Position::MAX_HEAPS;
const MAX_STONES: u32 = Position::MAX_STONES;

pub fn bad_heaps(bad: &BadHeaps) -> String {
    match bad {
        BadHeaps::NoHeaps => "Enter the heaps as a list of numbers, such as 3 4 5.".to_owned(),
        BadHeaps::NoStones => "At least one heap needs a stone.".to_owned(),
        BadHeaps::TooManyHeaps => format!("A game may have at most {MAX_HEAPS} heaps."),
        BadHeaps::TooManyStones => format!("A heap may have at most {MAX_STONES} stones."),
        BadHeaps::NotANumber(word) => {
            let word: String = word.chars().take(20).collect();
            format!("“{word}” is not a number of stones. Enter whole numbers, such as 3 4 5.")
        }
    }
}

pub fn illegal_move(why: IllegalMove) -> String {
    format!("That move was not played: {}.", illegal(why, "heap"))
}

fn illegal(why: IllegalMove, noun: &str) -> String {
    match why {
        IllegalMove::GameOver => "the game is over".to_owned(),
        IllegalMove::NoSuchHeap(heap) => format!("there is no {noun} {heap}"),
        IllegalMove::TakesNothing => "a move must take at least one stone".to_owned(),
        IllegalMove::TooFewStones { heap, has: 0 } => format!("{noun} {heap} is empty"),
        IllegalMove::TooFewStones { heap, has } => format!("{noun} {heap} has only {has}"),
        IllegalMove::OverLimit(most) => format!("a move may take at most {most} in this game"),
    }
}

pub fn fault(fault: &Fault) -> String {
    let cause = cause(&fault.cause);
    match fault.line {
        Some(line) => format!("Line {line}: {cause}."),
        None => format!("The message cannot be used: {cause}."),
    }
}

fn cause(cause: &Cause) -> String {
    let taking = |mv: &Move| format!("{} from {}", mv.amount, mv.heap);
    match cause {
        Cause::NothingFound => format!(
            "it has no move or position that can be read, so write a move as {EXAMPLE} and each \
             pile as “Pile B: ||| (3)”"
        ),
        Cause::UnreadableMove => format!("the move cannot be read, so write it as {EXAMPLE}"),
        Cause::UncertainMove => {
            format!("it is not clear which move is meant, so give just the move, as in {EXAMPLE}")
        }
        Cause::StateAboveMove => {
            "the piles come before the move, so list them below it, as they stand after it"
                .to_owned()
        }
        Cause::UnreadablePile(heap) => {
            format!(
                "pile {heap} cannot be read, so write it as “Pile {heap}: ||| (3)”, or a move as {EXAMPLE}"
            )
        }
        Cause::UnreadableLimit => {
            format!("the take limit must be one number from 1 to {MAX_STONES}")
        }
        Cause::TooManyPiles => {
            format!("a game may have at most {MAX_HEAPS} piles, lettered from A")
        }
        Cause::TooManyStones => format!("a pile may have at most {MAX_STONES} stones"),
        Cause::DeniedEnding => {
            "the ending is not clear, so write “last to take wins” or “last to take loses”"
                .to_owned()
        }
        Cause::TallyDisagrees { heap, marks, count: says } => {
            format!("pile {heap} shows {} but says {says}", count(*marks, "mark"))
        }
        Cause::TotalDisagrees { sum, total } => {
            format!("the piles add up to {sum}, but the total says {total}")
        }
        Cause::StateDisagrees { mv, leaves, shows } => {
            format!("taking {} leaves {leaves}, but the message shows {shows}", taking(mv))
        }
        Cause::PileDisagrees { heap, has, shows } => {
            format!("pile {heap} has {has}, but the message shows {shows}")
        }
        Cause::SkipsPile(heap) => {
            format!("pile {heap} is missing, and even an empty pile must be listed")
        }
        Cause::RepeatsPile(heap) => format!("pile {heap} is listed twice"),
        Cause::ExtraPile(heap) => format!("this game has no pile {heap}"),
        Cause::BothEndings => {
            "both endings are named, normal play and misère, so keep one".to_owned()
        }
        Cause::TwoLimits => "two different take limits are given, so keep one".to_owned(),
        Cause::TwoStarters => "both sides are said to go first, so keep one".to_owned(),
        Cause::TwoMoves(first, second) => {
            format!(
                "there are two moves, {} and {}, and a turn is one",
                taking(first),
                taking(second)
            )
        }
        Cause::TwoPositions => {
            "it is not clear which position is the latest, so keep only that one".to_owned()
        }
        Cause::Illegal(why) => illegal(*why, "pile"),
        Cause::NoPosition => {
            "it has a move but no position, so list every pile after it, as in “Pile A: ||| (3)”"
                .to_owned()
        }
        Cause::SenderGoesFirst => format!("you go first, so add your move, as in {EXAMPLE}"),
        Cause::OtherEnding(ending) => {
            format!("it names the other ending, and this game is {}", ending.name())
        }
        Cause::OtherLimit(None) => "it gives a take limit, and this game has none".to_owned(),
        Cause::OtherLimit(Some(most)) => {
            format!("it gives another take limit, and this game's is {most}")
        }
        Cause::TwoPilesChanged(first, second) => {
            format!("both pile {first} and pile {second} changed, and a move takes from one")
        }
        Cause::NotTheirTurn => {
            "it does not match this game, in which the next move is yours".to_owned()
        }
    }
}
