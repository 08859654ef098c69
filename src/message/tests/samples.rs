//! The sample messages, each with its one right reading.

use super::*;
use crate::game::{Ending, IllegalMove, Seat};
use crate::message::{Next, write};

#[test]
fn messages_that_start_a_game() {
    use Ending::{Misere, Normal};
    for (name, start, stands, ending) in [
        ("challenge", "2/5/7/9", "2/5/7/9", Some(Misere)),
        ("challenge-normal", "1/2/3", "1/2/3", Some(Normal)),
        ("first-move", "2/5/7/9", "2/5/7/6", Some(Misere)),
        ("mid-game", "2/5/7/6", "2/5/1/6", None),
        ("last-stone", "0/2/1/0", "0/0/1/0", None),
        ("top-posted", "2/5/7/6", "2/5/1/6", Some(Misere)),
        ("bottom-posted", "2/5/7/6", "2/5/1/6", Some(Misere)),
        ("unquoted-history", "2/5/7/6", "2/5/1/6", Some(Misere)),
        ("all-quoted", "2/5/7/6", "2/5/1/6", None),
        ("chat-markdown", "2/5/7/6", "2/5/1/6", None),
        ("state-only", "2/5/1/6", "2/5/1/6", None),
    ] {
        let reading = read(&sample(name)).unwrap();
        assert_eq!(reading.start.to_string(), start, "{name}");
        assert_eq!(position(&sample(name)).unwrap(), stands, "{name}");
        assert_eq!(
            (reading.terms.ending.map(|term| term.value.unwrap()), reading.next),
            (ending, Next::Reader),
            "{name}"
        );
    }
    assert_eq!(position(&sample("move-only")), Err(ErrorKind::NoPosition.into()));
}

#[test]
fn answers_that_all_take_six_from_c_and_only_once() {
    for name in [
        "mid-game",
        "top-posted",
        "bottom-posted",
        "unquoted-history",
        "all-quoted",
        "chat-markdown",
        "collapsed",
        "move-only",
        "state-only",
    ] {
        assert_eq!(pasted(&sample(name)), Ok(Received::Move(mv("C6"))), "{name}");
        let again = receive(&game_after(&["D3", "C6"]), &sample(name));
        assert_eq!(again, Ok(Received::Known(2)), "{name}");
    }
}

#[test]
fn old_messages_change_nothing() {
    assert_eq!(pasted(&sample("first-move")), Ok(Received::Known(1)));
    assert_eq!(pasted(&sample("challenge")), Ok(Received::Known(0)));
    assert_eq!(
        receive(&game_after(&["D3", "C6", "A1"]), &sample("mid-game")),
        Ok(Received::Known(2))
    );
}

#[test]
fn faulty_answers_are_refused_with_the_cause_and_the_line() {
    use ErrorKind::*;
    for (name, expected) in [
        ("tally-disagrees", TallyDisagrees { heap: heap("B"), marks: 4, count: 5 }.at(7)),
        ("state-disagrees", StateDisagrees { mv: mv("C4"), leaves: 3, shows: 1 }.at(8)),
        ("too-many", Illegal(IllegalMove::TooFewStones { heap: heap("A"), has: 2 }).at(1)),
        ("two-heaps", TwoPilesChanged(heap("A"), heap("C")).at(4)),
        ("bare-numbers", NothingFound.into()),
    ] {
        assert_eq!(pasted(&sample(name)), Err(expected), "{name}");
    }
}

#[test]
fn what_is_written_is_the_samples_less_the_chat_and_with_the_ending() {
    let written = |game| write::outgoing(write::PUBLISHED_RULES, &game).unwrap();
    let waiting = Setup { starter: Seat::Opponent, ..game_after(&[]).setup().clone() };
    assert_eq!(written(Game::new(waiting)), sample("challenge").replace("Fancy a game?\n\n", ""));
    assert_eq!(
        written(game_after(&["D3"])),
        sample("first-move").replace("Let's play. Misère rules", "Rules: Misère")
    );
}
