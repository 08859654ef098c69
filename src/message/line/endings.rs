//! Reading an ending: `Misère`, `last to take wins` and their kin.

use super::chat::Clause;
use super::cursor::Cursor;
use crate::game::Ending;

/// An ending by any of its names. "Normal" alone is an everyday word, so it needs company.
pub fn ending(at: &mut Cursor, clause: Clause, leads: bool) -> Option<Ending> {
    let is_labelled = at.word("rules rule ending variant mode").is_some();
    let is_played = !is_labelled && at.word("play playing").is_some();
    if is_labelled {
        at.mark(":=-").or_else(|| at.word("are is").map(|_| ':'))?;
    }
    let openings = "misere normal win lose last final take cant cannot unable empties clears";
    match at.word(if is_played { "normal" } else { openings })? {
        "misere" | "normal" if clause.compares => None,
        "misere" => Some(Ending::Misere),
        "normal" => {
            let is_alone = leads && at.0.is_empty();
            let has_company = at.word("play rules nim ending convention").is_some();
            (is_labelled || is_played || is_alone || has_company).then_some(Ending::Normal)
        }
        "last" | "final" => last_to_take(at),
        "take" => if_you_take_the_last(at).filter(|_| !clause.has_subject),
        // Whoever cannot move is the one who did not take the last stone.
        "cant" | "cannot" | "unable" => {
            at.word("to");
            at.word("move play")?;
            at.word("wins loses").map(opposite)
        }
        "empties" | "clears" => {
            at.word("the")?;
            at.word("board table")?;
            at.word("wins loses").map(outcome)
        }
        verb if at.word("if by").is_some() => {
            // As in `I win if you take the last stone`.
            let is_for_the_other = at.word("you").is_some() && clause.has_subject;
            if at.word("cant cannot").is_some() {
                let ending = if is_for_the_other { outcome } else { opposite };
                return at.word("move").map(|_| ending(verb));
            }
            at.word("take taking remove removing")?;
            at.word("the")?;
            at.word("last").map(|_| if is_for_the_other { opposite(verb) } else { outcome(verb) })
        }
        verb => {
            at.word("last")?;
            // "Did you win last time?" is chat.
            let ends = at.is_at_pause() && (leads || at.ahead().mark("?").is_none());
            (ends || at.word("rules ending").is_some()).then_some(outcome(verb))
        }
    }
}

/// What follows "last" in `last to take loses` or `whoever takes the last stone wins`.
fn last_to_take(at: &mut Cursor) -> Option<Ending> {
    let between = "to take takes taking remove pick move one player person who the a an";
    let mut has_to = false;
    for _ in 0..6 {
        let is_to = at.ahead().word("to").is_some();
        if !at.stone_word() && at.word(between).is_none() && at.mark("-").is_none() {
            break;
        }
        has_to = is_to;
    }
    if at.word("is").is_some() {
        at.word("the");
        return at.word("winner loser").map(outcome);
    }
    at.word("wins loses").or_else(|| has_to.then(|| at.word("win lose"))?).map(outcome)
}

/// What follows "take" in `if you take the last one, I win` or `take the last stone and you win`.
fn if_you_take_the_last(at: &mut Cursor) -> Option<Ending> {
    at.word("the")?;
    at.word("last final")?;
    at.word("one");
    at.stone_word();
    at.mark(",");
    at.word("then and");
    let ending = if at.word("you i")? == "you" { outcome } else { opposite };
    at.word("win lose").map(ending)
}

/// The ending in which `verb` is what happens to whoever takes the last stone.
fn outcome(verb: &str) -> Ending {
    if verb.starts_with("win") { Ending::Normal } else { Ending::Misere }
}

/// The ending in which `verb` is what happens to the other side.
fn opposite(verb: &str) -> Ending {
    if outcome(verb) == Ending::Normal { Ending::Misere } else { Ending::Normal }
}
