//! Everything in `course`, checked against a search that knows only the rules.

mod claims;
mod dealt;
mod ideas;
mod lessons;
mod quizzes;
