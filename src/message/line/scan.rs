//! Finding the facts in one line. The rest of the line is chat.

use super::chat::{self, Clause};
use super::cursor::Cursor;
use super::facts::{Fact, Firmness, First, Rank};
use super::sentence::Sentence;
use super::tokens::{Token, normalize, tokenize};
use super::{endings, limits, moves, piles, undecoded, unread};
use crate::game::{Heap, Seat};
use crate::message::error::ErrorKind;

pub fn facts(line: &str, has_one_heap: bool) -> Vec<Fact> {
    let text = normalize(line);
    let tokens = tokenize(&text);
    if piles::are_column_heads(&tokens) {
        return vec![Fact::Unread(ErrorKind::PilesInColumns)];
    }
    let mut at = Cursor(&tokens);
    let mut scan = Scan { line: &tokens, has_one_heap, leads: true, ..Scan::default() };
    let is_link = line.contains("://") && at.ahead().phrase("rules");
    scan.facts.extend(is_link.then_some(Fact::Link));
    scan.facts.extend(chat::is_correction(line).then_some(Fact::Afterthought));
    // Each pattern reads a few tokens and gives up, or reads a run that only it can start, so
    // the whole is linear.
    while let Some(token) = at.peek() {
        if let Some(fact) = scan.fact(&mut at) {
            if let Fact::Move(take, _) = fact {
                scan.moved = Some(take.heap);
            }
            scan.facts.push(fact);
            (scan.clause, scan.leads) = (Clause::default(), true);
            continue;
        }
        scan.facts.extend(scan.doubt(at).or_else(|| scan.verdict(at)));
        scan.facts.extend(unread::limit(&tokens, at).or_else(|| unread::ending(&tokens, at)));
        scan.clause.hear(token);
        scan.leads &= !matches!(token, Token::Word(word) if word != "and");
        at.take(Some);
    }
    undecoded::cast_doubt(line, &tokens, &mut scan.facts);
    if unread::has_escaped_line_break(line, &scan.facts) {
        scan.facts.insert(0, Fact::Error(ErrorKind::EscapedLineBreak));
    }
    scan.facts
}

/// How many of a move's two signs, a number and a pile, chat in any language has. Times and dates
/// do not count.
pub fn signs_of_a_move(line: &str) -> usize {
    let text = normalize(line).replace("this one", "").replace("that one", "");
    let words = text.split(' ').filter(|word| !word.contains([':', '/', '@'])).map(tokenize);
    let (mut has_number, mut has_pile) = (false, false);
    for word in words {
        has_number |= Cursor(&word).number().is_some();
        has_pile |= Cursor(&word).phrase(moves::PILE_SIGNS);
    }
    usize::from(has_number) + usize::from(has_pile)
}

#[derive(Default)]
struct Scan<'a> {
    line: &'a [Token<'a>],
    has_one_heap: bool,
    facts: Vec<Fact>,
    clause: Clause,
    /// No chat has come since the line began, or since its last fact.
    leads: bool,
    /// The heap of the latest move on the line.
    moved: Option<Heap>,
}

impl Scan<'_> {
    fn fact(&self, at: &mut Cursor) -> Option<Fact> {
        if let Token::Mark(_) | Token::Tally(_) = at.peek()? {
            return None;
        }
        let patterns: [fn(&Self, &mut Cursor) -> Option<Fact>; _] = [
            Self::labelled_move,
            Self::spoken_move,
            Self::terse_move,
            Self::leaving,
            Self::list,
            |scan, at| piles::pile(at, scan.leads),
            Self::ending,
            Self::limit,
            Self::letterless_move,
            Self::heading,
            Self::first,
            Self::notice,
        ];
        patterns.iter().find_map(|pattern| at.attempt(|at| pattern(self, at)))
    }

    /// Chat that may be a move, or may alter one.
    fn doubt(&self, at: Cursor) -> Option<Fact> {
        if self.clause.is_hedged {
            return None;
        }
        if moves::is_attempted(at) {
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
        let after_filler =
            |at: &mut Cursor| at.require("i|ill? will?").and_then(|()| moves::spoken(at));
        // "I" may be the sender, or the ninth pile.
        let take = moves::spoken(at)
            .or_else(|| at.attempt(moves::short))
            .or_else(|| at.attempt(after_filler))
            .or_else(|| at.attempt(moves::amount_first))
            .or_else(|| {
                self.has_one_heap
                    .then(|| at.phrase("i|ill? will?"))
                    .and_then(|_| moves::letterless(at))
            });
        let labelled = |take| Fact::Move(take, Firmness::Labelled);
        Some(take.map_or(Fact::Error(ErrorKind::UnreadableMove), labelled))
    }

    fn spoken_move(&self, at: &mut Cursor) -> Option<Fact> {
        let is_past = at.ahead().word("took removed emptied cleared reduced").is_some();
        let is_now = self.clause.has_subject && !is_past;
        let take = moves::spoken(at).filter(|_| !self.clause.is_hedged)?;
        // As in `take 2 from B and you will regret it`.
        let is_dare = !self.clause.has_subject && at.ahead().phrase("and you|youll|see");
        let is_aside = self.clause.is_wordy && !is_now
            || self.clause.is_plan
            || self.clause.is_yours
            || is_dare;
        if is_aside || !moves::ends(*at) {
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
        if let Some(take) = at.attempt(|at| moves::amount_first(at).filter(|_| moves::ends(*at))) {
            let firmness = if is_second { Firmness::Plain } else { Firmness::Terse };
            return Some(Fact::Move(take, firmness));
        }
        moves::short(at).filter(|_| self.leads).map(|take| Fact::Move(take, Firmness::Terse))
    }

    fn letterless_move(&self, at: &mut Cursor) -> Option<Fact> {
        let Clause { is_wordy, is_hedged, is_plan, is_yours, has_subject, .. } = self.clause;
        let has_verb = at.ahead().word(moves::VERBS).is_some();
        let is_meant = if has_verb {
            has_subject || !is_wordy
        } else {
            matches!(self.line, [Token::Number(_)])
        };
        let is_move = self.has_one_heap && is_meant && !(is_hedged || is_plan || is_yours);
        let firmness = if has_verb && has_subject { Firmness::Plain } else { Firmness::Terse };
        is_move.then(|| Some(Fact::Move(moves::letterless(at)?, firmness)))?
    }

    /// What a move is said to leave: `leaving 2`, `so B now has 2`, `that leaves 1/2/5`.
    fn leaving(&self, at: &mut Cursor) -> Option<Fact> {
        let heap = self.moved.filter(|_| self.leads)?;
        let is_its_heap = |at: &mut Cursor| {
            at.pile_word();
            at.letter().filter(|&named| named == heap)
        };
        at.word("that this which so");
        if at.phrase("leaving|leaves you? with?") {
            if let Some(position) = at.attempt(piles::list) {
                return Some(Fact::Piles(position));
            }
        } else {
            is_its_heap(at).and_then(|_| at.require("now? has|is now?"))?;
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
        if is_headed || at.attempt(|at| at.word("piles heaps rows").and(at.mark(":"))).is_some() {
            let position = piles::list(at)?;
            return Some(
                unread::rest_of_list(self.line, *at, &position).unwrap_or(Fact::Piles(position)),
            );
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
        let start = *at;
        let ending = endings::named(at, self.clause, self.leads)?;
        let sentence = Sentence::around(self.line, start);
        let is_given =
            !self.clause.denies && !sentence.asks() && !sentence.before.last(1).has("played");
        Some(Fact::Ending(is_given.then_some(ending), sentence.rank(Rank::Spoken)?))
    }

    /// Its words stay chat, since they may be anywhere in the sentence.
    fn verdict(&self, at: Cursor) -> Option<Fact> {
        at.ahead().require("last|final|cant|cannot|unable|no|empties|clears")?;
        let sentence = Sentence::around(self.line, at);
        let (ending, worded) = endings::described(sentence)?;
        // In a challenge, "the next game" may be this one.
        let unclear = Fact::Ending(None, Rank::Loose);
        Some(sentence.rank(worded).map_or(unclear, |rank| Fact::Ending(ending, rank)))
    }

    fn limit(&self, at: &mut Cursor) -> Option<Fact> {
        let start = *at;
        let (takes, worded) = limits::takes(at, self.clause)?;
        let sentence = Sentence::around(self.line, start);
        // Even in the middle of a game, a sentence that ends with a limit may be its rule.
        let is_whole = at.0.is_empty() || at.ahead().mark(".!").is_some();
        let least =
            if is_whole && !sentence.is_about_the_sender() { Rank::Doubtful } else { worded };
        Some(Fact::Takes(takes.filter(|_| !sentence.asks()), sentence.rank(worded)?.max(least)))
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
        if let (First::Seat(seat), true) = (first, at.phrase("wins")) {
            return Some(Fact::Wins(seat));
        }
        at.word("will am");
        if !at.phrase("start|starts|starting|begin") || !at.is_at_pause() {
            let is_past = at.word("go goes going went move moves moved play plays")? == "went";
            // "I went first" says nothing of who moves next.
            at.word("first").filter(|_| !is_past || first != First::Sender)?;
        }
        (!self.clause.is_hedged).then_some(Fact::First(first))
    }

    /// The rest of the format's fixed lines, and a pile with no letter for a name.
    fn notice(&self, at: &mut Cursor) -> Option<Fact> {
        if at.phrase("total") {
            let total = at.mark(":=").and_then(|_| at.number())?;
            (at.stone_word() || at.is_at_pause()).then_some(Fact::Total(total))
        } else if at.pile_word() {
            let is_numbered = at.ahead().number().is_some();
            at.take(Some).filter(|label| matches!(label, Token::Number(_) | Token::Word(_)))?;
            at.mark(":=")?;
            let has_size = matches!(at.peek(), Some(Token::Number(_) | Token::Tally(_)));
            has_size
                .then_some(Fact::UnletteredPile)
                .or(is_numbered.then_some(Fact::Unread(ErrorKind::NumberedPiles)))
        } else if at.phrase("i resign") {
            (self.leads && at.is_at_pause()).then_some(Fact::Error(ErrorKind::SenderResigns))
        } else {
            at.require("played by message").map(|()| Fact::ByMessage)
        }
    }
}
