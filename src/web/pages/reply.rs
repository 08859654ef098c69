//! The computer as a correspondent that remembers nothing.

use serde::Deserialize;

use crate::game::{Opponent, Strength};
use crate::message::{self, Cause, Next, Reading, write};
use crate::strategy;
use crate::web::body::Raw;
use crate::web::extract::{Anyone, Query};
use crate::web::fields::FieldErrors;
use crate::web::problem::Problem;
use crate::web::respond::{self, Answer};

/// One seed for all, so that the same message always gets the same answer, and a retry is safe.
const SEED: u64 = 0;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Asked {
    ending: String,
    max_take: String,
    opponent: String,
}

pub async fn submit(Anyone(visit): Anyone, Query(asked): Query<Asked>, Raw(body): Raw) -> Answer {
    let strength = match FieldErrors::default().choice("opponent", &asked.opponent) {
        Some(Opponent::Computer(strength)) => strength,
        None if asked.opponent.is_empty() => Strength::Optimal,
        _ => return Err(Problem::refused("The opponent must be one of: easy, medium, optimal.")),
    };
    let reading = Reading::of(&message::decode(&body))?;
    if let Next::Sender(line) = reading.next {
        return Err(Cause::SenderGoesFirst.at(line).into());
    }
    let mut errors = FieldErrors::default();
    let rules = errors.rules(&asked.ending, &asked.max_take, reading.rules());
    errors.problem().map_or(Ok(()), Err)?;
    let position = reading.position(rules)?;

    let link = visit.app.urls.rules_link();
    if let Some(has_won) = rules.mover_has_won_by_message(&position) {
        return Ok(respond::text(write::closing(link, rules, &position, has_won)));
    }
    let reply = strategy::choose(strength, rules, &position, SEED)
        .and_then(|mv| Some(write::turn(link, rules, mv, &rules.apply(&position, mv).ok()?)));
    reply.map(respond::text).ok_or_else(|| Problem::internal("the computer found no move"))
}
