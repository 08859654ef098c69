//! Everything in `course`, checked against a search that knows only the rules.

mod dealt;
mod ideas;
mod lessons;
mod quizzes;
