//! The lessons that are games, their coach, and a learner's way through a course.

use crate::game::{Ending, Game, Move, Rules, Seat, Setup};
use crate::learning::{Day, Lesson, LessonsWon, Remark};
use crate::strategy::play_computer_turn;
use crate::testing::Search;

fn games() -> impl Iterator<Item = Lesson> {
    Lesson::all().filter(|lesson| lesson.questions().is_none())
}

fn setup(number: u8, seed: u64) -> Setup {
    Lesson::numbered(number).unwrap().setup(seed).unwrap()
}

/// With the learner on the side that wins, if there is a choice.
fn begin(lesson: Lesson, seed: u64) -> (Game, Search) {
    let mut setup = lesson.setup(seed).unwrap();
    let mut search = Search::new(setup.rules);
    if lesson.asks_starter() && !search.mover_wins(&setup.start) {
        setup.starter = Seat::Opponent;
    }
    let mut game = Game::new(setup);
    play_computer_turn(&mut game, seed);
    (game, search)
}

#[test]
fn every_lesson_can_be_won_and_can_be_lost() {
    for lesson in games() {
        for seed in 0..50 {
            let (mut game, mut search) = begin(lesson, seed);
            let heaps = Vec::from_iter(game.position().sizes());
            assert!(search.winning_moves(heaps.clone()).len() < search.options(&heaps).len());
            while game.winner().is_none() {
                game.play(search.winning_moves(game.position().sizes())[0]).unwrap();
                play_computer_turn(&mut game, seed);
            }
            assert_eq!(game.winner(), Some(Seat::Owner), "{lesson:?}");
        }
    }
}

#[test]
fn a_test_is_won_by_either_side_about_as_often() {
    for lesson in Lesson::all().filter(|lesson| lesson.is_test()) {
        let setups = (0..200).filter_map(|seed| lesson.setup(seed));
        let won_first = setups.filter(|setup| Search::new(setup.rules).mover_wins(&setup.start));
        assert!((80..=120).contains(&won_first.count()));
    }
}

/// Tries every move at every turn of a won game, and a move more after each that loses.
#[test]
fn the_coach_speaks_up_exactly_when_the_win_is_thrown_away() {
    for lesson in games().filter(|lesson| !lesson.is_test()) {
        let after = |game: &Game, mv| {
            let mut game = game.clone();
            game.play(mv).unwrap();
            play_computer_turn(&mut game, 1);
            game
        };
        let (mut game, mut search) = begin(lesson, 1);
        let rules = game.setup().rules;
        assert_eq!(Remark::on(&game), None);
        while game.winner().is_none() {
            let (keep, winning) =
                (game.turns().len(), search.winning_moves(game.position().sizes()));
            for mv in rules.moves(&game.position()) {
                let tried = after(&game, mv);
                let remark = Remark::on(&tried);
                if winning.contains(&mv) {
                    let is_first = game.undo_point().is_none();
                    let may_be_key = is_first || rules.ending == Ending::Misere;
                    assert!(
                        remark.is_none() && !is_first
                            || remark == Some(Remark::KeyMove) && may_be_key
                    );
                    continue;
                }
                assert_eq!(remark, Some(Remark::Slipped), "{lesson:?} {mv}");
                if let Some(next) = rules.moves(&tried.position()).next() {
                    assert_eq!(
                        Remark::on(&after(&tried, next)),
                        Some(Remark::SlippedEarlier { keep })
                    );
                }
            }
            game = after(&game, winning[0]);
        }
    }
}

#[test]
fn the_coach_marks_the_twist_and_a_wrong_side_and_is_silent_elsewhere() {
    let remark = |start: Setup, moves: &str| {
        let moves = moves.split_whitespace().map(|mv| Move::parse(mv).unwrap());
        Remark::on(&Game::replay(start, moves).unwrap())
    };
    let twist = || setup(8, 0);
    assert_eq!(remark(twist(), "A2 C1 A1 B1"), None);
    assert_eq!(remark(twist(), "A2 B4 C5"), Some(Remark::KeyMove));
    assert_eq!(remark(setup(11, 0), ""), Some(Remark::WrongSide));
    assert_eq!(remark(Setup::default(), "A1"), None);
    assert!((0..20).all(|seed| remark(setup(13, seed), "A1").is_none()));
}

#[test]
fn a_daily_game_points_to_a_lesson_with_its_ending_and_its_kind_of_take() {
    for Setup { rules, start, .. } in (0..700).map(|day| Day(day).setup()) {
        let Some(lesson) = Lesson::that_teaches(rules, &start) else {
            assert_eq!(rules.ending, Ending::Misere, "{start} {rules:?}");
            continue;
        };
        let (taught, board) = match (lesson.setup(0), lesson.questions()) {
            (Some(setup), _) => (setup.rules, setup.start),
            (_, questions) => (questions.unwrap()[0].rules, questions.unwrap()[0].position),
        };
        let kind = |rules: Rules| (rules.ending, std::mem::discriminant(&rules.takes));
        assert_eq!((kind(taught), board.heap_count() > 1), (kind(rules), start.heap_count() > 1));
    }
}

#[test]
fn a_win_leads_to_what_is_still_to_win_and_then_to_the_finish() {
    let next = |won: &[u8], just_won| {
        let won = LessonsWon::from_iter(won.iter().copied());
        won.next_after(Lesson::numbered(just_won).unwrap()).map(|lesson| lesson.number)
    };
    assert_eq!(next(&[15], 15), Some(9));
    assert_eq!(next(&[9, 15], 15), Some(16));
    assert_eq!(next(&[15, 19], 19), Some(9));
    let all = [15, 9, 17, 18, 10, 11, 19, 16];
    assert_eq!([16, 9, 19].map(|number| next(&all, number)), [None, Some(16), None]);
}
