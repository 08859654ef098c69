//! Finding the facts in one line. The rest of the line is chat.

use super::chat::Clause;
use super::facts::{Fact, Firmness, First};
use super::fault::Cause;
use super::tokens::{Cursor, Token, is_among, normalize, tokenize};
use super::{piles, takes, terms};
use crate::game::Seat;

const RETRACTIONS: &str = "actually mean meant oops correction scratch";

pub fn facts(line: &str) -> Vec<Fact> {
    let text = normalize(line);
    let tokens = tokenize(&text);
    let mut at = Cursor(&tokens);
    let mut scan = Scan { leads: true, ..Scan::default() };
    if line.contains("://") && { at }.word("rules").is_some() {
        scan.facts.push(Fact::Link);
    }
    if is_correction(line) {
        scan.facts.push(Fact::Afterthought);
    }
    // Each pattern reads a few tokens and gives up, or reads a run that only it can start, so
    // the whole is linear.
    while let Some(token) = at.peek() {
        match scan.fact(&mut at) {
            Some(fact) => {
                scan.has_move |= matches!(fact, Fact::Move(..));
                scan.facts.push(fact);
                (scan.clause, scan.leads) = (Clause::default(), true);
            }
            None => {
                scan.facts.extend(scan.doubt(at));
                scan.clause.hear(token);
                scan.leads &= !matches!(token, Token::Word(word) if word != "and");
                at.take(Some);
            }
        }
    }
    scan.facts
}

/// In chat, one star that clings to a word corrects the line before: `*C`, or `3*`.
fn is_correction(line: &str) -> bool {
    line.matches('*').count() == 1 && !line.split_whitespace().any(|word| word == "*")
}

#[derive(Default)]
struct Scan {
    facts: Vec<Fact>,
    clause: Clause,
    /// No chat has come since the line began, or since its last fact.
    leads: bool,
    has_move: bool,
}

impl Scan {
    fn fact(&self, at: &mut Cursor) -> Option<Fact> {
        if let Token::Mark(_) | Token::Tally(_) = at.peek()? {
            return None;
        }
        let patterns: [fn(&Self, &mut Cursor) -> Option<Fact>; 11] = [
            Self::labelled_move,
            Self::spoken_move,
            Self::terse_move,
            Self::leaving,
            Self::list,
            |scan, at| piles::pile(at, scan.leads),
            Self::ending,
            |_, at| Some(terms::max_take(at)?.map_or_else(Fact::Fault, Fact::MaxTake)),
            Self::heading,
            |_, at| total(at),
            Self::first,
        ];
        patterns.iter().find_map(|pattern| at.attempt(|at| pattern(self, at)))
    }

    /// Chat that may be a move, or may alter one.
    fn doubt(&self, at: Cursor) -> Option<Fact> {
        match at.peek().filter(|_| !self.clause.is_hedged)? {
            _ if takes::is_attempted(at) => Some(Fact::UnreadMove),
            Token::Word(word) if is_among(word, RETRACTIONS) => Some(Fact::Afterthought),
            Token::Word("or") if self.leads && self.has_move => Some(Fact::Afterthought),
            token => {
                (self.has_move && takes::could_name_a_move(token)).then_some(Fact::Afterthought)
            }
        }
    }

    fn labelled_move(&self, at: &mut Cursor) -> Option<Fact> {
        at.word("move").filter(|_| !self.clause.is_wordy)?;
        at.number();
        at.mark(":=")?;
        if at.0.is_empty() || at.word("none").is_some() {
            return None;
        }
        let after_filler = |at: &mut Cursor| {
            while at.word("i ill will").is_some() {}
            takes::spoken(at)
        };
        // "I" may be the sender, or the ninth pile.
        let take = takes::spoken(at)
            .or_else(|| at.attempt(takes::short))
            .or_else(|| at.attempt(after_filler))
            .or_else(|| at.attempt(takes::amount_first));
        let labelled = |take| Fact::Move(take, Firmness::Labelled);
        Some(take.map_or(Fact::Fault(Cause::UnreadableMove), labelled))
    }

    fn spoken_move(&self, at: &mut Cursor) -> Option<Fact> {
        let is_past = { *at }.word("took removed emptied cleared reduced").is_some();
        let is_now = self.clause.has_subject && !is_past;
        let take = takes::spoken(at).filter(|_| !self.clause.is_hedged)?;
        let goes_on = !at.is_at_pause() && { *at }.word(takes::CONNECTIVES).is_none();
        if self.clause.is_wordy && !is_now || goes_on || { *at }.mark("?:").is_some() {
            // With no number, as in `mind the empty pile C`, it is too slight to hold a state to.
            return take.amount.map(|_| Fact::Move(take, Firmness::Remark));
        }
        Some(Fact::Move(take, Firmness::Plain))
    }

    /// A move with no verb: alone on its line, or the second in `take 1 from A and 2 from B`.
    fn terse_move(&self, at: &mut Cursor) -> Option<Fact> {
        if !self.leads {
            return None;
        }
        if let Some(take) = at.attempt(takes::amount_first) {
            let firmness = if self.has_move { Firmness::Plain } else { Firmness::Terse };
            return Some(Fact::Move(take, firmness));
        }
        takes::short(at).map(|take| Fact::Move(take, Firmness::Terse))
    }

    /// What a move is said to leave: in its own pile, or in all of them.
    fn leaving(&self, at: &mut Cursor) -> Option<Fact> {
        at.word("leaving leaves").filter(|_| self.has_move && self.leads)?;
        at.word("you");
        at.word("with");
        if let Some(position) = at.attempt(piles::list) {
            return Some(Fact::Piles(position));
        }
        let left = at.number()?;
        at.is_at_pause().then_some(Fact::Leaves(left))
    }

    /// `State: 1, 4, 5`.
    fn list(&self, at: &mut Cursor) -> Option<Fact> {
        let is_headed = matches!(self.facts.last(), Some(Fact::StartHeading | Fact::StateHeading));
        (is_headed && self.leads).then(|| piles::list(at))?.map(Fact::Piles)
    }

    fn ending(&self, at: &mut Cursor) -> Option<Fact> {
        let is_twisted = self.clause.is_twisted && at.peek() == Some(Token::Word("last"));
        let ending = terms::ending(at, self.leads)?;
        Some(if is_twisted || self.clause.denies() {
            Fact::Fault(Cause::DeniedEnding)
        } else {
            Fact::Ending(ending)
        })
    }

    fn heading(&self, at: &mut Cursor) -> Option<Fact> {
        let is_start = at.word("starting start initial opening before").is_some();
        at.word("current new resulting");
        let noun = at.word("position state board");
        let is_heading = (noun.is_some() || is_start)
            && (at.mark(":").is_some() || self.leads && at.0.is_empty());
        is_heading.then_some(if is_start { Fact::StartHeading } else { Fact::StateHeading })
    }

    fn first(&self, at: &mut Cursor) -> Option<Fact> {
        let first = match at.word("you i ill im player")? {
            "you" => First::Reader,
            "player" if at.word("a").is_some() => First::Seat(Seat::Owner),
            "player" => at.word("b").map(|_| First::Seat(Seat::Opponent))?,
            _ => First::Sender,
        };
        at.word("will am");
        if at.word("start starts starting begin").is_none() || !at.is_at_pause() {
            at.word("go goes going went move moves moved play plays")?;
            at.word("first")?;
        }
        (!self.clause.is_hedged).then_some(Fact::First(first))
    }
}

fn total(at: &mut Cursor) -> Option<Fact> {
    at.word("total")?;
    at.mark(":=")?;
    let total = at.number()?;
    (at.stone_word() || at.is_at_pause()).then_some(Fact::Total(total))
}
