//! The plans for a class. Their words are in `locales/*/teach.ftl`, under their names.

use super::lesson::Course;
use super::level::Level;
use super::named_rules::{NEVER_2, UP_TO_2, UP_TO_3, WIN_LAST};
use crate::game::Strength::{self, Medium, Optimal};
use crate::game::{Direction, Ending, Position, Rules, Takes};
use Material::{
    Analysis, BlankChart, BlankValues, Chart, Computer, CupLabels, Lesson, Machine, Pairs, Proof,
    TrainedMachine, Values, WholeCourse, Worksheet,
};

pub struct Plan {
    pub name: &'static str,
    pub age: u8,
    pub minutes: u8,
    /// The board that stands for it.
    pub picture: Position,
    /// Which way its games and charts count.
    pub counting: Direction,
    /// Each step's name, and what it needs.
    pub steps: [(&'static str, &'static [Material]); 3],
}

/// Something to hand out by a link, to print, or to show. Games have no help.
#[derive(Clone, Copy)]
pub enum Material {
    /// Face to face, on one tablet.
    Pairs(Rules, Position),
    /// The pupil chooses who starts.
    Computer(Strength, Rules, Position),
    Lesson(u8),
    WholeCourse(Course),
    BlankChart(Rules, Position),
    Chart(Rules, Position),
    BlankValues(Rules, Position),
    Values(Rules, Position),
    Worksheet(Rules, Level),
    Analysis(Rules, Position),
    Proof,
    Machine,
    CupLabels,
    TrainedMachine,
}

const UP_TO_3_LOSE_LAST: Rules = Rules { ending: Ending::Misere, ..UP_TO_3 };
const UP_TO_10: Rules = Rules { takes: Takes::listed([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]), ..WIN_LAST };

pub const PLANS: [Plan; 8] = [
    Plan {
        name: "ten",
        age: 6,
        minutes: 25,
        picture: Position::of([10]),
        counting: Direction::Down,
        steps: [
            ("ten-play", &[Pairs(UP_TO_2, Position::of([10]))]),
            ("ten-sure", &[Computer(Medium, UP_TO_2, Position::of([10]))]),
            (
                "ten-nine",
                &[Computer(Optimal, UP_TO_2, Position::of([9])), WholeCourse(Course::Count)],
            ),
        ],
    },
    Plan {
        name: "twenty-one",
        age: 8,
        minutes: 45,
        picture: Position::of([21]),
        counting: Direction::Down,
        steps: [
            ("twenty-one-play", &[Computer(Optimal, UP_TO_3_LOSE_LAST, Position::of([21]))]),
            (
                "twenty-one-chart",
                &[
                    BlankChart(UP_TO_3_LOSE_LAST, Position::of([21])),
                    Chart(UP_TO_3_LOSE_LAST, Position::of([21])),
                ],
            ),
            (
                "twenty-one-change",
                &[
                    Worksheet(UP_TO_3_LOSE_LAST, Level::Easy),
                    Computer(Optimal, UP_TO_3, Position::of([21])),
                ],
            ),
        ],
    },
    Plan {
        name: "never-two",
        age: 10,
        minutes: 45,
        picture: Position::of([16]),
        counting: Direction::Down,
        steps: [
            ("never-two-play", &[Computer(Optimal, NEVER_2, Position::of([16]))]),
            ("never-two-chart", &[BlankChart(NEVER_2, Position::of([29]))]),
            (
                "never-two-repeat",
                &[Chart(NEVER_2, Position::of([29])), Worksheet(NEVER_2, Level::Easy)],
            ),
        ],
    },
    Plan {
        name: "nim",
        age: 10,
        minutes: 60,
        picture: Position::of([3, 5, 7]),
        counting: Direction::Down,
        steps: [
            (
                "nim-two",
                &[
                    Pairs(WIN_LAST, Position::of([4, 6])),
                    BlankChart(WIN_LAST, Position::of([6, 6])),
                ],
            ),
            ("nim-three", &[Computer(Optimal, WIN_LAST, Position::of([3, 5, 7]))]),
            (
                "nim-groups",
                &[Analysis(WIN_LAST, Position::of([2, 4, 6])), Worksheet(WIN_LAST, Level::Medium)],
            ),
        ],
    },
    Plan {
        name: "proof",
        age: 12,
        minutes: 45,
        picture: Position::of([2, 4, 6]),
        counting: Direction::Down,
        steps: [
            ("proof-stuck", &[Lesson(25)]),
            ("proof-mend", &[Lesson(26), Analysis(WIN_LAST, Position::of([3, 4, 8]))]),
            ("proof-end", &[Lesson(27), Proof]),
        ],
    },
    Plan {
        name: "values",
        age: 14,
        minutes: 60,
        picture: Position::of([4, 6]),
        counting: Direction::Down,
        steps: [
            (
                "values-add",
                &[
                    Computer(Optimal, NEVER_2, Position::of([4, 6])),
                    Computer(Optimal, NEVER_2, Position::of([4, 5])),
                ],
            ),
            (
                "values-find",
                &[BlankValues(NEVER_2, Position::of([19])), Values(NEVER_2, Position::of([19]))],
            ),
            ("values-play", &[Chart(NEVER_2, Position::of([7, 7])), Lesson(31)]),
        ],
    },
    Plan {
        name: "race",
        age: 7,
        minutes: 45,
        picture: Position::of([20]),
        counting: Direction::Up,
        steps: [
            ("race-play", &[Pairs(UP_TO_2, Position::of([20]))]),
            (
                "race-back",
                &[
                    Computer(Optimal, UP_TO_2, Position::of([20])),
                    BlankChart(UP_TO_2, Position::of([20])),
                ],
            ),
            (
                "race-hundred",
                &[
                    Computer(Optimal, UP_TO_10, Position::of([100])),
                    Chart(UP_TO_10, Position::of([100])),
                ],
            ),
        ],
    },
    Plan {
        name: "machine",
        age: 9,
        minutes: 45,
        picture: Position::of([8]),
        counting: Direction::Down,
        steps: [
            ("machine-build", &[CupLabels]),
            ("machine-train", &[Machine]),
            ("machine-why", &[TrainedMachine]),
        ],
    },
];

impl Plan {
    /// Whether it has games of both endings, whose buttons must then say which is which.
    pub fn has_both_endings(&self) -> bool {
        let materials = || self.steps.iter().flat_map(|(_, materials)| *materials);
        let has = |ending| {
            materials().any(|it| matches!(it, Computer(_, rules, _) if rules.ending == ending))
        };
        has(Ending::Normal) && has(Ending::Misere)
    }
}
