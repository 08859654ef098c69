//! Everything in `learning`, checked against a search that knows only the rules.

mod claims;
mod climbs;
mod dealt;
mod habits;
mod ideas;
mod lessons;
mod machine;
mod quizzes;
