//! The courses: their lessons, their quizzes and the proof.

pub mod course;
mod course_progress;
pub mod index;
pub mod lesson;
pub mod proof;
mod quiz;

pub use course_progress::CourseProgress;
