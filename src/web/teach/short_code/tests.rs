use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::game::{Keyword, StartingHeaps};
use crate::testing::seeded;
use crate::web::i18n::Catalogue;

const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

fn languages() -> impl Strategy<Value = Option<&'static str>> {
    prop::option::of(select(Vec::from_iter(Catalogue::all().iter().map(Catalogue::tag))))
}

/// Any game that is promised a code.
fn games() -> impl Strategy<Value = Assignment> {
    let heaps = |count, tallest| {
        prop::collection::vec(0..=tallest, count).prop_map(|sizes| Position::new(sizes).unwrap())
    };
    let start = prop_oneof![
        select(StartingHeaps::ALL.map(StartingHeaps::position).to_vec()),
        heaps(1..=2, 100_u32),
        heaps(3..=3, 31),
        heaps(4..=4, 12),
        heaps(5..=5, 7),
    ];
    let limit = (1..=14_u32).prop_map(|most| Takes::up_to(most).unwrap());
    let takes = prop_oneof![Just(Takes::Any), limit, Just(Takes::listed([1, 3, 4]))];
    let rules = (select(Ending::ALL), takes).prop_map(|(ending, takes)| Rules { ending, takes });
    let players = (select(Opponent::ALL), select(Starter::ALL), select(Seating::ALL));
    (start, rules, players, any::<bool>(), select(Direction::ALL))
        .prop_filter("must be playable", |(start, rules, ..)| rules.check_start(start).is_ok())
        .prop_map(|(start, rules, (opponent, starter, seating), has_hints, counting)| {
            let setup = Setup { start, rules, seating, has_hints, ..Setup::default() };
            let setup = setup.against(opponent);
            let asked = Setup { counting, ..setup.clone() };
            let setup = if asked.check_counting().is_ok() { asked } else { setup };
            Assignment::game(Offer::new(setup, starter))
        })
}

fn machines() -> impl Strategy<Value = Assignment> {
    (1..=21_u32, select(Ending::ALL), 1..=14_u32).prop_map(|(stones, ending, most)| {
        let rules = Rules { ending, takes: Takes::up_to(most).unwrap() };
        Assignment::Machine(MachineGame { rules, start: Position::new([stones]).unwrap() })
    })
}

fn assignments() -> impl Strategy<Value = Assignment> {
    let puzzle = |number| Assignment::Puzzle(NonZeroU32::new(number).unwrap());
    prop_oneof![
        8 => games(),
        1 => machines(),
        1 => select(Vec::from_iter(Lesson::all())).prop_map(Assignment::Lesson),
        1 => select(Course::ALL).prop_map(Assignment::Course),
        1 => select(Course::ALL).prop_map(Assignment::Climb),
        1 => prop_oneof![1..10_000_u32, 1..100_000_000_u32].prop_map(puzzle),
    ]
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn every_code_comes_back_as_its_assignment(assignment in assignments(), language in languages()) {
        let code = write(&assignment, language).unwrap();
        prop_assert!(code.len() == 8 && code.chars().all(|c| ALPHABET.contains(c)), "{code}");
        let lookalike = code.to_lowercase().replace('0', "o").replace('1', "l").replace('v', "U");
        for typed in [code, lookalike] {
            prop_assert_eq!(read(&typed), Some((assignment.clone(), language)));
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn one_slip_never_gives_another_assignment(assignment in assignments(), language in languages()) {
        let code = Vec::from_iter(write(&assignment, language).unwrap().chars());
        let slip = |change: &dyn Fn(&mut Vec<char>)| {
            let mut typed = code.clone();
            change(&mut typed);
            typed == code || read(&String::from_iter(typed)).is_none()
        };
        for at in 0..8 {
            prop_assert!(slip(&|typed| _ = typed.remove(at)));
            prop_assert!((0..8).all(|other| slip(&|typed| typed.swap(at, other))));
            for wrong in ALPHABET.chars() {
                prop_assert!(slip(&|typed| typed[at] = wrong));
                prop_assert!(slip(&|typed| typed.insert(at + 1, wrong)));
            }
        }
    }
}
