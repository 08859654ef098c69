//! How far a learner has come in each course, and where they go next.

use super::lesson::{Course, Lesson};
use crate::game::Keyword;

/// The numbers of the lessons, in the order in which they were first won.
#[derive(Default)]
pub struct LessonsWon(Vec<u8>);

impl FromIterator<u8> for LessonsWon {
    fn from_iter<T: IntoIterator<Item = u8>>(numbers: T) -> Self {
        Self(numbers.into_iter().collect())
    }
}

impl LessonsWon {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn contains(&self, lesson: Lesson) -> bool {
        self.0.contains(&lesson.number)
    }

    pub fn latest(&self) -> Option<Lesson> {
        Lesson::numbered(*self.0.last()?)
    }

    /// The first that is still to win in this course, or in a later one, or else in an earlier one.
    pub fn next_from(&self, course: Course) -> Option<Lesson> {
        let later = Course::ALL.iter().skip_while(|&&it| it != course);
        later.chain(Course::ALL).find_map(|&course| self.to_win(course).next())
    }

    /// The lessons of a course that are still to win, in order.
    pub fn to_win(&self, course: Course) -> impl Iterator<Item = Lesson> {
        course.lessons().filter(|&lesson| !self.contains(lesson))
    }

    /// Whether its course is all won, and this was the last that it lacked.
    pub fn finished_course_with(&self, last: Lesson) -> bool {
        let place = |lesson: Lesson| self.0.iter().position(|&number| number == lesson.number);
        last.course.lessons().all(|lesson| self.contains(lesson) && place(lesson) <= place(last))
    }

    /// What follows a win: the next lesson that is still to win, or in a course that is being
    /// played again, simply the next. `None` is the course's finish.
    pub fn next_after(&self, won: Lesson) -> Option<Lesson> {
        let lessons = won.course.lessons();
        let (mut later, earlier) = (lessons.clone().skip(won.step()), lessons.take(won.step() - 1));
        let to_win = later.clone().chain(earlier).find(|&lesson| !self.contains(lesson));
        to_win.or(later.next().filter(|_| !self.finished_course_with(won)))
    }
}
