//! Telling the sender's own words from the history that came along with them.

use std::collections::BTreeMap;

use super::draft::{Draft, Message};
use super::terms::Terms;
use crate::game::Position;
use crate::message::fault::{Cause, Fault};
use crate::message::line::facts;
use crate::message::text::legible;

/// The longest game takes 1,201 messages. Each costs about a kilobyte to hold, however short.
pub const MAX_MESSAGES: usize = 2000;

pub struct Thread {
    /// The messages nearest the surface: one, unless history came with nothing to mark it.
    pub messages: Vec<Message>,
    pub terms: Terms,
    /// The latest position in the nearest history.
    pub quoted_position: Option<Position>,
    pub quoted_terms: Terms,
}

/// How far from the surface a line is: its quote marks, then whether it is below a signature or
/// a line such as "Original Message".
type Depth = (usize, bool);

/// The lines with the same number of quote marks. Other lines between them do not part them,
/// so a reply may be written in among the quotes.
#[derive(Default)]
struct Layer {
    draft: Draft,
    has_content: bool,
    is_below_rule: bool,
    /// A rule came before any message, as in a forwarded mail or a chat log. Later rules then
    /// part messages without saying which is the newest.
    opens_with_rule: bool,
}

impl Thread {
    /// Fails if the sender's own words hold no message, or one that contradicts itself.
    /// Faults in the history are passed over: the reply may be their correction.
    pub fn read(text: &str) -> Result<Self, Fault> {
        let drafts = drafts(text)?;
        let nearest = |wanted: fn(&Draft) -> bool| {
            drafts.iter().filter(|(_, draft)| wanted(draft)).map(|(depth, _)| *depth).min()
        };
        let surface = nearest(|draft| draft.has_content() || draft.unread().is_some());
        let surface = surface.ok_or(Cause::NothingFound)?;

        let (mut messages, mut history) = (Vec::new(), Vec::new());
        let (mut terms, mut quoted_terms) = (Terms::default(), Terms::default());
        let has_firm = nearest(Draft::has_firm_content) == Some(surface);
        for (depth, draft) in drafts {
            if depth > surface {
                let end = draft.finish().ok().and_then(|message| message.end);
                history.extend(end.map(|block| (depth, block.position)));
                quoted_terms.add(draft.into_terms());
                continue;
            }
            if draft.has_firm_content() || !has_firm && draft.has_content() {
                messages.push(draft.finish()?);
            } else if let Some(fault) = draft.unread().filter(|_| !has_firm) {
                return Err(fault);
            }
            terms.add(draft.into_terms());
        }
        if let Some(fault) = terms.fault {
            return Err(fault);
        }
        let quoted = history.into_iter().min_by_key(|(depth, position)| (*depth, position.total()));
        Ok(Self {
            messages,
            terms,
            quoted_position: quoted.map(|(_, position)| position),
            quoted_terms,
        })
    }
}

fn drafts(text: &str) -> Result<Vec<(Depth, Draft)>, Fault> {
    let mut drafts = Vec::new();
    let mut layers: BTreeMap<usize, Layer> = BTreeMap::new();
    let text = legible(text).replace("\r\n", "\n");
    for (number, line) in (1..).zip(text.split(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'])) {
        let words =
            line.trim_start_matches(|c: char| c == '>' || c == '\u{feff}' || c.is_whitespace());
        let quotes = line[..line.len() - words.len()].matches('>').count();
        let words = words.trim_end();
        if words.is_empty() {
            continue;
        }
        let layer = layers.entry(quotes).or_default();
        let mut close = |layer: &mut Layer| {
            drafts.push(((quotes, layer.is_below_rule), std::mem::take(&mut layer.draft)));
            // One more is still open.
            if drafts.len() < MAX_MESSAGES {
                Ok(())
            } else {
                Err(Cause::TooManyMessages.at(number))
            }
        };
        if is_rule(words) {
            if layer.draft.has_content() {
                close(layer)?;
            }
            layer.opens_with_rule |= !layer.has_content;
            layer.is_below_rule = !layer.opens_with_rule;
            continue;
        }
        for fact in facts(words) {
            if layer.draft.is_ended_by(&fact) {
                close(layer)?;
            }
            layer.draft.add(fact, number);
            layer.has_content |= layer.draft.has_content();
        }
    }
    drafts.extend(
        layers.into_iter().map(|(quotes, layer)| ((quotes, layer.is_below_rule), layer.draft)),
    );
    Ok(drafts)
}

/// How the line above a quoted mail ends. The last two have lost their accents in decoding.
const ATTRIBUTIONS: [&str; 6] =
    ["wrote:", "writes:", "a écrit :", "escribió:", "a crit :", "escribi :"];

/// Whether a mail program put this line above a signature or an earlier message.
fn is_rule(line: &str) -> bool {
    let words: Vec<&str> = line.split_whitespace().collect();
    let line = words.join(" ").to_lowercase();
    let line = line.trim_start_matches('*');
    line == "--"
        || line.starts_with("from:")
        || line.starts_with("--")
            && (line.contains("original message") || line.contains("forwarded"))
        || ATTRIBUTIONS.iter().any(|end| line.ends_with(end))
}
