//! The code in a short link. It holds a whole assignment and its language, so nothing is stored.
//!
//! A code keeps its meaning for good. So no list here may change its order, and only the languages
//! and the kinds have room to grow. `spelling` turns the number into characters.

mod digits;
mod spelling;
#[cfg(test)]
mod tests;

use std::num::NonZeroU32;

use crate::game::{
    Direction, Ending, Opponent, Position, Rules, Seat, Seating, Setup, Strength, Takes,
};
use crate::learning::{Course, Lesson, MachineGame, NEVER_2};
use crate::web::urls::{Assignment, Offer, Starter};
use digits::Digits;

/// How many languages there can be, and how many kinds.
const ROOM: usize = 16;

/// With `None`, each pupil's browser decides.
const LANGUAGES: [Option<&str>; 7] =
    [None, Some("en"), Some("es"), Some("fr"), Some("de"), Some("zh-Hans"), Some("ar")];

/// The kinds from 1 to 5 are games of that many heaps. The fewer there are, the taller each may be.
const TALLEST: [usize; 5] = [100, 100, 31, 12, 7];
const LESSON: usize = 6;
const COURSE: usize = 7;
const PUZZLE: usize = 8;
const CLIMB: usize = 9;
const RACE: usize = 10;
const MACHINE: usize = 11;

/// What is left of a code for the number of a lesson or a puzzle.
const NUMBERS: usize = 1 << 27;
const COURSES: [Course; 3] = [Course::Count, Course::Win, Course::Why];
const ENDINGS: [Ending; 2] = [Ending::Normal, Ending::Misere];
const OPPONENTS: [Opponent; 5] = [
    Opponent::Computer(Strength::Easy),
    Opponent::Computer(Strength::Medium),
    Opponent::OPTIMAL,
    Opponent::Local,
    Opponent::Message,
];
const STARTERS: [Starter; 3] =
    [Starter::Seat(Seat::Owner), Starter::Seat(Seat::Opponent), Starter::Choose];
const SEATINGS: [Seating; 2] = [Seating::Beside, Seating::Opposite];
const HINTS: [bool; 2] = [true, false];
const SEEDS: [Option<u64>; 2] = [None, Some(1)];

fn all_takes() -> Vec<Takes> {
    [Takes::Any, NEVER_2.takes].into_iter().chain((1..=14).filter_map(Takes::up_to)).collect()
}

/// `None` if it does not fit in a code.
pub fn write(assignment: &Assignment, language: Option<&str>) -> Option<String> {
    let mut digits = Digits::of(0);
    digits.push(LANGUAGES.iter().position(|&listed| listed == language)?, ROOM)?;
    match assignment {
        Assignment::Game(offer) => {
            let heaps = offer.setup.start.heap_count();
            digits.push(if offer.setup.race().is_some() { RACE } else { heaps }, ROOM)?;
            write_game(&mut digits, offer)?;
        }
        Assignment::Lesson(lesson) => {
            digits.push(LESSON, ROOM)?;
            digits.push(lesson.number.into(), NUMBERS)?;
        }
        Assignment::Course(course) => {
            digits.push(COURSE, ROOM)?;
            digits.push_one_of(&COURSES, *course)?;
        }
        Assignment::Climb(course) => {
            digits.push(CLIMB, ROOM)?;
            digits.push_one_of(&COURSES, *course)?;
        }
        Assignment::Machine(MachineGame { rules, start }) => {
            digits.push(MACHINE, ROOM)?;
            write_board(&mut digits, *rules, start)?;
        }
        Assignment::Puzzle(number) => {
            digits.push(PUZZLE, ROOM)?;
            digits.push(number.get() as usize, NUMBERS)?;
        }
    }
    Some(spelling::write(digits.number()))
}

/// The assignment and its language. `None` if [`write`] would never give this code.
pub fn read(typed: &str) -> Option<(Assignment, Option<&'static str>)> {
    let number = spelling::read(typed)?;
    let mut digits = Digits::of(number);
    let language = *LANGUAGES.get(digits.pop(ROOM))?;
    let assignment = match digits.pop(ROOM) {
        LESSON => Assignment::Lesson(Lesson::numbered(digits.pop(NUMBERS).try_into().ok()?)?),
        COURSE => Assignment::Course(digits.pop_one_of(&COURSES)?),
        CLIMB => Assignment::Climb(digits.pop_one_of(&COURSES)?),
        PUZZLE => Assignment::Puzzle(NonZeroU32::new(digits.pop(NUMBERS) as u32)?),
        MACHINE => {
            let board = read_board(&mut digits, 1).filter(|(_, start)| MachineGame::allows(start));
            Assignment::Machine(board.map(|(rules, start)| MachineGame { rules, start })?)
        }
        RACE => Assignment::Game(read_game(&mut digits, 1, Direction::Up)?),
        heaps => Assignment::Game(read_game(&mut digits, heaps, Direction::Down)?),
    };
    (write(&assignment, language)? == spelling::write(number)).then_some((assignment, language))
}

/// How many sizes each of this many heaps can have. `None` if no kind has that many heaps.
fn sizes_for(heaps: usize) -> Option<usize> {
    Some(TALLEST.get(heaps.checked_sub(1)?)? + 1)
}

fn write_board(digits: &mut Digits, rules: Rules, start: &Position) -> Option<()> {
    let sizes = sizes_for(start.heap_count())?;
    for size in start.sizes() {
        digits.push(size as usize, sizes)?;
    }
    digits.push_one_of(&ENDINGS, rules.ending)?;
    digits.push_one_of(&all_takes(), rules.takes)
}

fn read_board(digits: &mut Digits, heaps: usize) -> Option<(Rules, Position)> {
    let sizes = sizes_for(heaps)?;
    let start = Position::new((0..heaps).map(|_| digits.pop(sizes) as u32)).ok()?;
    let ending = digits.pop_one_of(&ENDINGS)?;
    let rules = Rules { ending, takes: digits.pop_one_of(&all_takes())? };
    rules.check_start(&start).ok().map(|()| (rules, start))
}

fn write_game(digits: &mut Digits, offer: &Offer) -> Option<()> {
    let setup = &offer.setup;
    write_board(digits, setup.rules, &setup.start)?;
    digits.push_one_of(&STARTERS, offer.starter())?;
    digits.push_one_of(&SEATINGS, setup.seating)?;
    digits.push_one_of(&HINTS, setup.has_hints)?;
    digits.push_one_of(&SEEDS, setup.seed)?;
    digits.push_one_of(&OPPONENTS, setup.opponent)
}

fn read_game(digits: &mut Digits, heaps: usize, counting: Direction) -> Option<Offer> {
    let (rules, start) = read_board(digits, heaps)?;
    let starter = digits.pop_one_of(&STARTERS)?;
    let seating = digits.pop_one_of(&SEATINGS)?;
    let has_hints = digits.pop_one_of(&HINTS)?;
    let seed = digits.pop_one_of(&SEEDS)?;
    let opponent = digits.pop_one_of(&OPPONENTS)?;
    let setup = Setup { start, rules, counting, seating, has_hints, seed, ..Setup::default() };
    let setup = setup.against(opponent);
    setup.check_counting().ok()?;
    Some(Offer::new(setup, starter))
}
