//! Finding the facts in one line. The rest of the line is chat.

use super::chat::{self, Clause};
use super::cursor::Cursor;
use super::facts::{Fact, Firmness, First};
use super::tokens::{Token, normalize, tokenize};
use super::{endings, limits, piles, takes};
use crate::game::{Heap, Seat};
use crate::message::fault::Cause;

pub fn facts(line: &str) -> Vec<Fact> {
    let text = normalize(line);
    let tokens = tokenize(&text);
    let mut at = Cursor(&tokens);
    let mut scan = Scan { leads: true, ..Scan::default() };
    if line.contains("://") && at.ahead().word("rules").is_some() {
        scan.facts.push(Fact::Link);
    }
    if chat::is_correction(line) {
        scan.facts.push(Fact::Afterthought);
    }
    // Each pattern reads a few tokens and gives up, or reads a run that only it can start, so
    // the whole is linear.
    while let Some(token) = at.peek() {
        match scan.fact(&mut at) {
            Some(fact) => {
                if let Fact::Move(take, _) = fact {
                    scan.moved = Some(take.heap);
                }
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

#[derive(Default)]
struct Scan {
    facts: Vec<Fact>,
    clause: Clause,
    /// No chat has come since the line began, or since its last fact.
    leads: bool,
    /// The heap of the latest move on the line.
    moved: Option<Heap>,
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
            |scan, at| limits::takes(at, scan.clause),
            Self::heading,
            |_, at| total(at),
            Self::first,
        ];
        patterns.iter().find_map(|pattern| at.attempt(|at| pattern(self, at)))
    }

    /// Chat that may be a move, or may alter one.
    fn doubt(&self, at: Cursor) -> Option<Fact> {
        if self.clause.is_hedged {
            return None;
        }
        if takes::is_attempted(at) {
            return Some(Fact::UnreadMove);
        }
        let adds_to_it = self.leads && at.ahead().word("or").is_some() || chat::names_a_move(at);
        (chat::retracts(at) || self.moved.is_some() && adds_to_it).then_some(Fact::Afterthought)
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
        let is_past = at.ahead().word("took removed emptied cleared reduced").is_some();
        let is_now = self.clause.has_subject && !is_past;
        let take = takes::spoken(at).filter(|_| !self.clause.is_hedged)?;
        let is_aside =
            self.clause.is_wordy && !is_now || self.clause.is_plan || self.clause.is_yours;
        if is_aside || !takes::ends(*at) {
            // With no number, as in `mind the empty pile C`, it is too slight to hold a state to.
            return take.amount.map(|_| Fact::Move(take, Firmness::Remark));
        }
        Some(Fact::Move(take, Firmness::Plain))
    }

    /// A move with no verb: `B2`, `OK, 2 from B`, or the second in `take 1 from A and 2 from B`.
    fn terse_move(&self, at: &mut Cursor) -> Option<Fact> {
        let Clause { is_wordy, is_hedged, is_plan, is_yours, .. } = self.clause;
        let is_second = self.moved.is_some();
        if !self.leads && (is_wordy || is_hedged || is_plan || is_yours || is_second) {
            return None;
        }
        if let Some(take) = at.attempt(|at| takes::amount_first(at).filter(|_| takes::ends(*at))) {
            return Some(Fact::Move(
                take,
                if is_second { Firmness::Plain } else { Firmness::Terse },
            ));
        }
        takes::short(at).filter(|_| self.leads).map(|take| Fact::Move(take, Firmness::Terse))
    }

    /// What a move is said to leave: `leaving 2`, `so B now has 2`, `that leaves 1/2/5`.
    fn leaving(&self, at: &mut Cursor) -> Option<Fact> {
        let heap = self.moved.filter(|_| self.leads)?;
        let is_its_heap = |at: &mut Cursor| {
            at.pile_word();
            at.letter().filter(|&named| named == heap)
        };
        at.word("that this which so");
        if at.word("leaving leaves").is_some() {
            at.word("you");
            at.word("with");
            if let Some(position) = at.attempt(piles::list) {
                return Some(Fact::Piles(position));
            }
        } else {
            is_its_heap(at)?;
            at.word("now");
            at.word("has is")?;
            at.word("now");
        }
        let left = at.number()?;
        at.stone_word();
        at.word("left");
        at.attempt(|at| at.word("in").and_then(|_| is_its_heap(at)));
        at.is_at_pause().then_some(Fact::Leaves(left))
    }

    /// `State: 1, 4, 5`, `Piles: 1 4 5`, or a line that is only `1/4/5`.
    fn list(&self, at: &mut Cursor) -> Option<Fact> {
        if !self.leads {
            return None;
        }
        let is_headed = matches!(self.facts.last(), Some(Fact::StartHeading | Fact::StateHeading));
        if is_headed
            || at.attempt(|at| at.word("piles heaps rows").and_then(|_| at.mark(":"))).is_some()
        {
            return piles::list(at).map(Fact::Piles);
        }
        at.word("that");
        // Two numbers alone may be the score.
        let fewest = if at.word("now leaves leaving").is_some() { 2 } else { 3 };
        at.mark(":");
        let position = piles::list(at).filter(|position| position.heap_count() >= fewest)?;
        at.mark(".!");
        at.0.is_empty().then_some(Fact::LoosePiles(position))
    }

    fn ending(&self, at: &mut Cursor) -> Option<Fact> {
        let is_twisted = self.clause.is_twisted && at.ahead().word("last final take").is_some();
        let ending = endings::ending(at, self.clause, self.leads)?;
        // As in `let's play normal next time`.
        if at.ahead().word("strategy next").is_some() {
            return None;
        }
        Some(if is_twisted || self.clause.denies {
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
            let is_past = at.word("go goes going went move moves moved play plays")? == "went";
            // "I went first" says nothing of who moves next.
            at.word("first").filter(|_| !is_past || first != First::Sender)?;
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
