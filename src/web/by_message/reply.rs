//! A message in, and the computer's message out, for programs and `curl`.

use askama::Template;
use axum::body::Bytes;
use axum::extract::State;
use serde::Deserialize;

use crate::game::{Opponent, Strength};
use crate::message::{self, Paste, Reading};
use crate::play::{ActionError, Correspondent};
use crate::web::forms::{FieldError, FieldErrors, RulesForm};
use crate::web::http::{WebError, heavy_work};
use crate::web::request::{PageContext, Query};
use crate::web::state::AppState;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ReplyQuery {
    #[serde(flatten)]
    rules: RulesForm,
    opponent: String,
    seed: String,
}

/// How a program plays here. `/rules.md` ends with it too.
#[derive(Template)]
#[template(path = "by_message/reply.md", whitespace = "preserve")]
pub struct Usage {
    /// With a slash at its end.
    home: String,
}

impl Usage {
    pub fn new(t: &PageContext) -> Self {
        Self { home: t.shareable(&t.urls.home()) }
    }
}

pub async fn show(t: PageContext) -> Result<String, WebError> {
    Ok(Usage::new(&t).render()? + "\n")
}

pub async fn submit(
    State(app): State<AppState>,
    Query(query): Query<ReplyQuery>,
    body: Bytes,
) -> Result<String, WebError> {
    let mut errors = FieldErrors::default();
    let correspondent = Correspondent {
        strength: match errors.choice("opponent", &query.opponent) {
            Some(Opponent::Computer(strength)) => strength,
            None if query.opponent.is_empty() => Strength::Optimal,
            _ => return Err(FieldError::NotAComputer.into()),
        },
        seed: errors.seed(&query.seed).unwrap_or(0),
        ending: query.rules.read_ending(&mut errors),
        takes: query.rules.read_takes(&mut errors),
        rules_link: app.urls.rules_link(),
    };
    if let Some(error) = errors.first() {
        return Err(error.into());
    }
    let paste = Paste::new(&message::decode(&body));
    let reading = Reading::of(&paste).map_err(ActionError::from);
    if let Ok(reading) = &reading {
        heavy_work::wait_if_large(&reading.start).await;
    }
    let reply = reading.and_then(|reading| correspondent.reply(&reading));
    Ok(reply.map_err(|refusal| refusal.quoting(&paste))?)
}
