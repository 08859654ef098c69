//! Writing the format. These texts are a promise to programs: add to them, but change nothing.

use std::fmt::{Display, from_fn};

use crate::game::{
    Ending, Game, Kind, Move, Opponent, Position, Rules, Seat, Setup, Status, TakeSet, Takes, runs,
};

/// Where the convention is published, for a server that has no public address of its own.
pub const PUBLISHED_RULES: &str = "https://strangerloops.com/experiments/pbem-games/nim.md";

/// What the owner of a game by message has to send, if anything.
pub fn outgoing(link: &str, game: &Game) -> Option<String> {
    let (setup, position) = (game.setup(), game.position());
    if setup.opponent != Opponent::Message {
        return None;
    }
    match (game.resigned(), game.turns().last()) {
        (Some(Seat::Owner), _) => Some(verdict(link, setup.rules, &position, "I resign. You win!")),
        (None, Some(last)) if last.seat == Seat::Owner => {
            Some(turn(link, setup.rules, last.mv, &position))
        }
        (None, None) if setup.kind != Kind::Joined => Some(challenge(link, setup)),
        _ => None,
    }
}

/// An invitation to a game in which nobody has moved.
pub fn challenge(link: &str, setup: &Setup) -> String {
    let (piles, total, terms) = (piles(&setup.start), setup.start.total(), terms(setup.rules));
    let objects = if total == 1 { "object" } else { "objects" };
    let first = if setup.starter == Seat::Owner { "I" } else { "You" };
    format!(
        "Rules: {link}\n\nStarting position:\n{piles}Total: {total} {objects}\n\n{terms} {first} go first!\n"
    )
}

/// A move, and the position after it.
pub fn turn(link: &str, rules: Rules, mv: Move, after: &Position) -> String {
    let last_line = match rules.mover_has_won_by_message(after) {
        None => "Your turn!",
        Some(true) if rules.is_stuck(after) => "No move is left. You win!",
        Some(false) if rules.is_stuck(after) => "No move is left. I win!",
        Some(true) => "I took the last object. You win!",
        Some(false) if after.total() == 0 => "I took the last object. I win!",
        Some(false) => "The last object is yours. I win!",
    };
    format!("{}{}\nState:\n{}\n{last_line}\n", opening(link, rules), move_line(mv), piles(after))
}

/// The answer to a message that ended the game.
pub fn closing(link: &str, rules: Rules, position: &Position, writer_won: bool) -> String {
    let last_line = match (writer_won, position.total()) {
        (true, _) if rules.is_stuck(position) => "No move is left. I win!",
        (false, _) if rules.is_stuck(position) => "No move is left. You win!",
        (true, _) => "You took the last object. I win!",
        (false, 0) => "You took the last object. You win!",
        (false, _) => "The last object is mine. You win!",
    };
    verdict(link, rules, position, last_line)
}

fn verdict(link: &str, rules: Rules, position: &Position, last_line: &str) -> String {
    format!("{}State:\n{}\n{last_line}\n", opening(link, rules), piles(position))
}

/// A whole game. It names seats and not people, so no player's text can be misread as a move.
pub fn record(link: &str, game: &Game) -> String {
    let setup = game.setup();
    let moves: String = game.turns().iter().map(|turn| move_line(turn.mv)).collect();
    let how = if setup.opponent == Opponent::Message { "Played by message.\n" } else { "" };
    let resigns =
        game.resigned().map_or(String::new(), |seat| format!("{} resigns.\n", player(seat)));
    let last_line = match game.status() {
        Status::ToMove(seat) => format!("{} to move.", player(seat)),
        Status::Won(seat) => format!("{} wins.", player(seat)),
    };
    format!(
        "{}Starting position:\n{}\n{how}{} goes first.\n{moves}\nState:\n{}\n{resigns}{last_line}\n",
        opening(link, setup.rules),
        piles(&setup.start),
        player(setup.starter),
        piles(&game.position()),
    )
}

/// Who wins a position with best play, where the first player is the one to move, and how.
pub fn analysis(mover_wins: bool, winning: &[Move]) -> String {
    let winner = if mover_wins { "first" } else { "second" };
    format!(
        "Winner: {winner} player\n{}",
        String::from_iter(winning.iter().copied().map(move_line))
    )
}

fn player(seat: Seat) -> &'static str {
    match seat {
        Seat::Owner => "Player A",
        Seat::Opponent => "Player B",
    }
}

fn opening(link: &str, rules: Rules) -> String {
    format!("Rules: {link}\n\n{}\n\n", terms(rules))
}

fn terms(rules: Rules) -> String {
    let ending = match rules.ending {
        Ending::Normal => "Rules: Normal play (last to take wins).",
        Ending::Misere => "Rules: Misère (last to take loses).",
    };
    match rules.takes {
        Takes::Any => ending.to_owned(),
        Takes::UpTo(most) => format!("{ending}\nTake limit: at most {} a turn.", most.get()),
        // Under the same label, so that a reader that knows only limits refuses it, and does not
        // pass over it as chat.
        Takes::Only(set) => format!("{ending}\nTake limit: exactly {} a turn.", amounts(set)),
    }
}

/// `1, 3 to 5 or 8`.
fn amounts(set: TakeSet) -> String {
    let runs = Vec::from_iter(runs(set.amounts()).into_iter().map(|run| match run.into_inner() {
        (first, last) if first == last => first.to_string(),
        (first, last) => format!("{first} to {last}"),
    }));
    match runs.split_last() {
        Some((last, earlier @ [_, ..])) => format!("{} or {last}", earlier.join(", ")),
        _ => runs.concat(),
    }
}

fn move_line(mv: Move) -> String {
    format!("Move: Pile {}: remove {}\n", mv.heap, mv.amount)
}

fn piles(position: &Position) -> impl Display {
    from_fn(move |f| {
        position.heaps().try_for_each(|(heap, size)| {
            writeln!(f, "Pile {heap}: {:<9} ({size})", "|".repeat(size as usize))
        })
    })
}
