//! What one line says about a game. The rest of the line is chat.

use super::fault::Cause;
use super::tokens::{Cursor, Token, is_among, normalize, tokenize};
use super::{piles, takes, terms};
use crate::game::{Ending, Heap, Move, Seat, TakeLimit};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fact {
    /// The `Rules:` link that opens a message.
    Link,
    StartHeading,
    StateHeading,
    Pile(Heap, u32),
    UnreadablePile(Heap),
    Total(u32),
    Move(Move, Firmness),
    Ending(Ending),
    MaxTake(Option<TakeLimit>),
    First(First),
    Fault(Cause),
}

/// How sure it is that the words are the sender's move, and not talk about one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Firmness {
    /// Inside a longer sentence. It counts only where nothing firmer is found.
    InPassing,
    /// A sentence of its own: `I take 2 from B`.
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

const FILLER: &str = "i ill im ive id am will have ok okay so then now and but my move is well \
                      actually just let lets me going to gonna here right";
const HEDGES: &str = "you youd youll youve if could should would might maybe nearly almost \
                      wish shall can cant cannot";
const DENIALS: &str = "not no non never dont didnt wont isnt without";

/// What the chat so far in a clause does to the next fact.
#[derive(Clone, Copy, Default)]
struct Clause {
    is_wordy: bool,
    is_hedged: bool,
    /// How many more words a "not" still reaches over.
    denial: u8,
}

impl Clause {
    fn hear(&mut self, token: Token) {
        match token {
            Token::Mark('.' | '!' | '?' | ';' | ':' | ',' | '(' | ')') => *self = Self::default(),
            Token::Word(word) => {
                let denies = is_among(word, DENIALS);
                self.is_wordy |= !is_among(word, FILLER);
                self.is_hedged |= denies || is_among(word, HEDGES);
                self.denial = if denies { 3 } else { self.denial.saturating_sub(1) };
            }
            _ => {}
        }
    }
}

pub fn facts(line: &str) -> Vec<Fact> {
    let text = normalize(line);
    let tokens = tokenize(&text);
    let mut at = Cursor(&tokens);
    let mut scan =
        Scan { facts: Vec::new(), clause: Clause::default(), leads: true, has_move: false };
    if line.contains("://") && { at }.word("rules").is_some() {
        scan.facts.push(Fact::Link);
    }
    // Each pattern reads a few tokens and gives up, or reads a run that only it can start, so
    // the whole is linear.
    while let Some(token) = at.peek() {
        if let Token::Word(_) | Token::Number(_) = token
            && let Some(fact) = scan.fact(&mut at)
        {
            scan.has_move |= matches!(fact, Fact::Move(..));
            scan.facts.push(fact);
            (scan.clause, scan.leads) = (Clause::default(), true);
        } else {
            scan.clause.hear(token);
            scan.leads &= !matches!(token, Token::Word(word) if word != "and");
            at.take(Some);
        }
    }
    scan.facts
}

struct Scan {
    facts: Vec<Fact>,
    clause: Clause,
    /// No chat has come since the line began, or since its last fact.
    leads: bool,
    has_move: bool,
}

impl Scan {
    fn fact(&self, at: &mut Cursor) -> Option<Fact> {
        let patterns: [fn(&Self, &mut Cursor) -> Option<Fact>; 9] = [
            Self::labelled_move,
            Self::spoken_move,
            Self::terse_move,
            |scan, at| piles::pile(at, scan.leads),
            Self::ending,
            |_, at| Some(terms::max_take(at)?.map_or_else(Fact::Fault, Fact::MaxTake)),
            Self::heading,
            |_, at| total(at),
            Self::first,
        ];
        patterns.iter().find_map(|pattern| {
            let mut attempt = *at;
            pattern(self, &mut attempt).inspect(|_| *at = attempt)
        })
    }

    fn labelled_move(&self, at: &mut Cursor) -> Option<Fact> {
        at.word("move").filter(|_| !self.clause.is_wordy)?;
        at.number();
        at.mark(":=")?;
        if at.0.is_empty() || at.word("none").is_some() {
            return None;
        }
        let (label, mut after_filler) = (*at, *at);
        while after_filler.word("i ill will").is_some() {}
        let mut attempt = |start, read: fn(&mut Cursor) -> Option<Move>| {
            *at = start;
            read(at)
        };
        // "I" may be the sender, or the ninth pile.
        let mv = attempt(label, takes::spoken)
            .or_else(|| attempt(label, takes::short))
            .or_else(|| attempt(after_filler, takes::spoken))
            .or_else(|| attempt(label, takes::amount_first));
        Some(mv.map_or(Fact::Fault(Cause::UnreadableMove), |mv| Fact::Move(mv, Firmness::Labelled)))
    }

    fn spoken_move(&self, at: &mut Cursor) -> Option<Fact> {
        let mv = takes::spoken(at).filter(|_| !self.clause.is_hedged)?;
        let goes_on = matches!(at.peek(), Some(Token::Word(_) | Token::Mark('?'))) && { *at }
            .word("and instead leaving please now state your")
            .is_none();
        let in_passing = self.clause.is_wordy || goes_on;
        Some(Fact::Move(mv, if in_passing { Firmness::InPassing } else { Firmness::Plain }))
    }

    /// A move with no verb: alone on its line, or the second in `take 1 from A and 2 from B`.
    fn terse_move(&self, at: &mut Cursor) -> Option<Fact> {
        if !self.leads {
            return None;
        }
        let mut ahead = *at;
        if let Some(mv) = takes::amount_first(&mut ahead) {
            *at = ahead;
            let firmness = if self.has_move { Firmness::Plain } else { Firmness::InPassing };
            return Some(Fact::Move(mv, firmness));
        }
        takes::short(at).map(|mv| Fact::Move(mv, Firmness::InPassing))
    }

    fn ending(&self, at: &mut Cursor) -> Option<Fact> {
        let ending = terms::ending(at, self.leads)?;
        Some(if self.clause.denial > 0 {
            Fact::Fault(Cause::DeniedEnding)
        } else {
            Fact::Ending(ending)
        })
    }

    fn heading(&self, at: &mut Cursor) -> Option<Fact> {
        let is_start = at.word("starting start initial opening").is_some();
        at.word("current new resulting");
        let noun = at.word("position state board");
        let is_heading = (noun.is_some() || is_start)
            && (at.mark(":").is_some() || self.leads && at.0.is_empty());
        is_heading.then_some(if is_start { Fact::StartHeading } else { Fact::StateHeading })
    }

    fn first(&self, at: &mut Cursor) -> Option<Fact> {
        let first = match at.word("you i ill player")? {
            "you" => First::Reader,
            "player" if at.word("a").is_some() => First::Seat(Seat::Owner),
            "player" => at.word("b").map(|_| First::Seat(Seat::Opponent))?,
            _ => First::Sender,
        };
        at.word("will");
        at.word("go goes went move moves moved play plays")?;
        at.word("first")?;
        (!self.clause.is_hedged).then_some(Fact::First(first))
    }
}

fn total(at: &mut Cursor) -> Option<Fact> {
    at.word("total")?;
    at.mark(":=")?;
    let total = at.number()?;
    (at.stone_word() || at.is_at_pause()).then_some(Fact::Total(total))
}
