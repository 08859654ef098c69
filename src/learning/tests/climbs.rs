//! The first 40 steps of many climbs, against the search.

use crate::game::{Dice, Ending, IllegalMove, Keyword, Rules, Takes};
use crate::learning::{Climb, ClimbAnswer, ClimbBoard, Course, Drawing};
use crate::testing::Searches;

const STEPS: usize = 40;
const CLIMBS: u64 = 200;

fn answers(ClimbBoard { rules, position }: ClimbBoard) -> Vec<ClimbAnswer> {
    rules.moves(&position).map(ClimbAnswer::Move).chain([ClimbAnswer::Trap]).collect()
}

#[derive(Default)]
struct Judge(Searches);

impl Judge {
    fn right_answers(&mut self, ClimbBoard { rules, position }: ClimbBoard) -> Vec<ClimbAnswer> {
        match &self.0.under(rules).winning_moves(position.sizes())[..] {
            [] => vec![ClimbAnswer::Trap],
            moves => moves.iter().copied().map(ClimbAnswer::Move).collect(),
        }
    }

    /// For each of many climbs with no wrong answer, how it stood at each step.
    fn flawless_climbs(&mut self, course: Course) -> Vec<Vec<Climb>> {
        let climb = |number| {
            let mut steps = vec![Climb::first(course).restarted(number)];
            for step in 1..STEPS {
                let right = self.right_answers(steps[step - 1].board)[0];
                steps.push(steps[step - 1].answered(right, number * 100 + step as u64).unwrap());
            }
            steps
        };
        (1..=CLIMBS).map(climb).collect()
    }
}

#[test]
fn a_right_answer_is_a_step_up_and_any_other_costs_a_life_and_neither_sees_the_board_again() {
    let mut judge = Judge::default();
    for &course in Course::ALL {
        for climb in judge.flawless_climbs(course).concat().iter().chain([&Climb::first(course)]) {
            let right = judge.right_answers(climb.board);
            let all = answers(climb.board);
            assert!(right.len() + 1 < all.len(), "some move must be wrong: {climb:?}");
            for &answer in &all {
                assert_eq!(climb.board.is_right(answer), Ok(right.contains(&answer)), "{climb:?}");
            }
            let wrong = *all.iter().find(|answer| !right.contains(answer)).unwrap();
            let [up, down] = [right[0], wrong].map(|answer| climb.answered(answer, 7).unwrap());
            assert_eq!((up.height, up.lives), (climb.height + 1, 3));
            assert_eq!((down.height, down.lives), (climb.height, 2));
            assert!([up, down].iter().all(|next| next.board.position != climb.board.position));
        }
    }
}

#[test]
fn about_one_board_in_four_is_a_trap_at_every_step() {
    let mut judge = Judge::default();
    for &course in Course::ALL {
        let climbs = judge.flawless_climbs(course);
        let mut is_trap = |climb: &Climb| judge.right_answers(climb.board) == [ClimbAnswer::Trap];
        let traps = (0..STEPS).map(|step| climbs.iter().filter(|it| is_trap(&it[step])).count());
        let traps = Vec::from_iter(traps);
        assert!(traps.iter().all(|count| (30..=70).contains(count)), "{course:?} {traps:?}");
        assert!((1850..=2150).contains(&traps.iter().sum::<usize>()), "{course:?} {traps:?}");
    }
}

#[test]
fn each_climb_asks_only_what_its_course_teaches_from_the_easiest_to_the_hardest() {
    let mut judge = Judge::default();
    for &course in Course::ALL {
        let climbs = judge.flawless_climbs(course).concat();
        for climb in climbs.iter().chain([&Climb::first(course)]) {
            let ClimbBoard { rules: Rules { ending, takes }, position } = climb.board;
            let (heaps, tallest, drawing) =
                (position.heap_count(), position.tallest(), climb.drawing());
            let is_taught = match (course, takes) {
                (Course::Count, Takes::UpTo(_)) => heaps == 1,
                (Course::Win, Takes::Any) => heaps > 1,
                (Course::Why, Takes::UpTo(_)) => heaps > 1 && ending == Ending::Normal,
                (Course::Why, Takes::Only(_)) => ending == Ending::Normal,
                _ => false,
            };
            let suits_its_height = match (course, climb.height) {
                (Course::Count, ..3) => takes.most() == 2 && tallest <= 9,
                (Course::Count, ..5) => (drawing, ending) == (Drawing::Rows, Ending::Normal),
                (Course::Win, ..5) => (heaps, ending) == (2, Ending::Normal),
                (Course::Why, ..5) => drawing == Drawing::Rows,
                (_, ..30) => true,
                _ if drawing != Drawing::Stones => false,
                (Course::Count, _) => takes.most() > 3 && tallest > 21,
                (Course::Win, _) => heaps == 5 && tallest >= 16,
                (Course::Why, _) => heaps == 3 && takes.set().is_some(),
            };
            assert!(is_taught && suits_its_height, "{climb:?}");
        }
        let late = climbs.iter().filter(|climb| climb.height >= 30);
        let lose_last = late.filter(|climb| climb.board.rules.ending == Ending::Misere).count();
        assert_eq!((800..1200).contains(&lose_last), course != Course::Why, "{lose_last}");
    }
}

/// One guesser picks among all the answers. The other knows that most boards are no trap.
#[test]
fn a_guesser_seldom_passes_step_5() {
    for &course in Course::ALL {
        for presses_trap in [true, false] {
            let passes = |&seed: &u64| {
                let (mut climb, dice) = (Climb::first(course), &mut Dice::new(seed));
                while !climb.is_over() && climb.height < 5 {
                    let mut answers = answers(climb.board);
                    answers.retain(|&answer| presses_trap || answer != ClimbAnswer::Trap);
                    let answer = dice.pick(answers).unwrap();
                    climb = climb.answered(answer, dice.roll(0..=u32::MAX).into()).unwrap();
                }
                !climb.is_over()
            };
            let passed = (0..2000).filter(passes).count();
            println!("{course:?}, pressing Trap {presses_trap}: {passed} of 2000");
            assert!(passed < 140, "{course:?}: {passed}");
        }
    }
}

#[test]
fn the_third_wrong_answer_ends_it_and_the_best_outlasts_every_restart() {
    let mut judge = Judge::default();
    let mut climb = judge.flawless_climbs(Course::Count)[0][7];
    for seed in 0..3 {
        assert!(!climb.is_over());
        let right = judge.right_answers(climb.board);
        let wrong = answers(climb.board).into_iter().find(|answer| !right.contains(answer));
        climb = climb.answered(wrong.unwrap(), seed).unwrap();
    }
    assert_eq!(climb.answered(ClimbAnswer::Trap, 0), Err(IllegalMove::GameOver));
    let again = climb.restarted(1).restarted(2);
    assert_eq!((again.height, again.lives, again.best(), again.last), (0, 3, 7, None));
}
