//! Telling the sender's own words from the history that came along with them.

use std::collections::BTreeMap;

use super::draft::{Draft, Message};
use super::lines::lines;
use super::terms::Terms;
use crate::game::Position;
use crate::message::error::{ErrorKind, MessageError};
use crate::message::line::{Fact, facts, signs_of_a_move};

/// The longest game takes 1,201 messages. Each costs about a kilobyte to hold, however short.
pub const MAX_MESSAGES: usize = 2000;
/// Blank ones aside. A request that is full of the shortest messages has about 11,000.
pub const MAX_LINES: usize = 20_000;

pub struct Parsed {
    /// Fails if the sender's own words hold no message, or one that contradicts itself.
    pub thread: Result<Thread, MessageError>,
    /// Where each message says that its game stands, whatever else is wrong with it. The sender's
    /// own come first, and of those the latest.
    pub positions: Vec<Position>,
}

impl Parsed {
    pub fn of(text: &str, has_one_heap: bool) -> Self {
        let mut thread = Thread::default();
        let drafts = match thread.drafts(text, has_one_heap) {
            Ok(drafts) => drafts,
            Err(fault) => return Self { thread: Err(fault), positions: Vec::new() },
        };
        let shown = drafts.iter().filter_map(|(depth, draft)| Some((*depth, draft.position()?)));
        let mut shown = Vec::from_iter(shown);
        shown.sort_by_key(|(depth, position)| (*depth, position.total()));
        let positions = shown.into_iter().map(|(_, position)| position).collect();
        Self { thread: thread.sort(drafts), positions }
    }
}

#[derive(Default)]
pub struct Thread {
    /// The messages nearest the surface: one, unless history came with nothing to mark it.
    pub messages: Vec<Message>,
    pub terms: Terms,
    /// The latest position in the nearest history.
    pub quoted_position: Option<Position>,
    pub quoted_terms: Terms,
    /// A line of unquoted chat that comes before any unquoted message.
    pub new_text: Option<usize>,
    /// The messages are only history, and the new text may well be a move.
    pub hides_a_move: bool,
    pub is_history: bool,
    /// Unquoted chat, anywhere, that has both a number and a pile.
    pub likely_move: Option<usize>,
}

/// How far from the surface a line is: its quote marks, then whether it is below a header.
type Depth = (usize, bool);

/// The lines with the same number of quote marks. Other lines between them do not part them,
/// so a reply may be written in among the quotes.
#[derive(Default)]
struct Layer {
    draft: Draft,
    has_content: bool,
    is_below_header: bool,
    /// A header came before any message, as in a forwarded mail or a chat log. Later headers then
    /// part messages without saying which is the newest.
    opens_with_header: bool,
    /// A line of chat has ended in a colon, as a header with no date does.
    is_introduced: bool,
}

impl Thread {
    /// Parts the messages from the history. Faults in that are passed over: the reply may be their
    /// correction.
    fn sort(mut self, drafts: Vec<(Depth, Draft)>) -> Result<Self, MessageError> {
        let nearest = |wanted: fn(&Draft) -> bool| {
            drafts.iter().filter(|(_, draft)| wanted(draft)).map(|(depth, _)| *depth).min()
        };
        let surface = nearest(|draft| draft.has_content() || draft.unread().is_some());
        let surface = surface.ok_or(ErrorKind::NothingFound)?;
        let has_firm = nearest(Draft::has_firm_content) == Some(surface);
        self.is_history |= surface > (0, false);
        self.hides_a_move &= self.is_history;

        let mut history = Vec::new();
        for (depth, draft) in drafts {
            if depth > surface {
                let end = draft.finish().ok().and_then(|message| message.end);
                history.extend(end.map(|block| (depth, block.position)));
                self.quoted_terms.add(draft.into_terms());
                continue;
            }
            if draft.has_firm_content() || !has_firm && draft.has_content() {
                self.messages.push(draft.finish()?);
            } else if let Some(fault) = draft.unread().filter(|_| !has_firm) {
                return Err(fault);
            }
            self.terms.add(draft.into_terms());
        }
        let quoted = history.into_iter().min_by_key(|(depth, position)| (*depth, position.total()));
        Ok(Self { quoted_position: quoted.map(|(_, position)| position), ..self })
    }

    fn drafts(
        &mut self,
        text: &str,
        has_one_heap: bool,
    ) -> Result<Vec<(Depth, Draft)>, MessageError> {
        if text.lines().filter(|line| !line.trim().is_empty()).count() > MAX_LINES {
            return Err(ErrorKind::TooManyLines.into());
        }
        let (mut drafts, mut layers) = (Vec::new(), BTreeMap::<usize, Layer>::new());
        for line in lines(text) {
            let layer = layers.entry(line.quotes).or_default();
            let mut close = |layer: &mut Layer| {
                drafts
                    .push(((line.quotes, layer.is_below_header), std::mem::take(&mut layer.draft)));
                // One more is still open.
                (drafts.len() < MAX_MESSAGES)
                    .then_some(())
                    .ok_or(ErrorKind::TooManyMessages.at(line.number))
            };
            let facts = facts(&line.words, has_one_heap);
            let introduces = line.words.ends_with([':', '：']);
            let is_new = line.quotes == 0 && !layer.has_content;
            if line.is_header(!facts.is_empty() || layer.draft.awaits_state() && !introduces) {
                if layer.draft.has_content() {
                    close(layer)?;
                }
                layer.opens_with_header |= !layer.has_content;
                layer.is_below_header = !layer.opens_with_header;
                // Whatever stands above the header of a reply is the reply.
                self.is_history |= is_new && self.new_text.is_some() && line.words != "--";
                self.hides_a_move |= is_new && self.new_text.is_some() && introduces;
                continue;
            }
            let is_chat = facts.is_empty();
            let is_rule = facts.iter().any(|fact| matches!(fact, Fact::Takes(..)));
            let is_divider = is_chat && (introduces || line.words.starts_with(['-', '_']));
            layer.is_introduced |= is_divider && layer.draft.has_content();
            for fact in facts {
                if layer.draft.is_ended_by(&fact) {
                    let is_history = layer.is_introduced && layer.draft.is_above(&fact);
                    close(layer)?;
                    layer.is_below_header |= is_history;
                }
                layer.draft.add(fact, line.number);
                layer.has_content |= layer.draft.has_content();
            }
            if line.quotes > 0 || is_divider || is_rule {
                continue;
            }
            let signs = signs_of_a_move(&line.words);
            self.likely_move = self.likely_move.or((is_chat && signs == 2).then_some(line.number));
            let is_field =
                layer.opens_with_header && line.words.contains(':') || line.words.contains('<');
            if !(layer.has_content || is_field || self.is_history || self.hides_a_move) {
                self.hides_a_move = signs > 0;
                if self.hides_a_move || is_chat && self.new_text.is_none() {
                    self.new_text = Some(line.number);
                }
            }
        }
        let open = layers
            .into_iter()
            .map(|(quotes, layer)| ((quotes, layer.is_below_header), layer.draft));
        Ok(drafts.into_iter().chain(open).collect())
    }
}
