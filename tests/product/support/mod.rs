mod climb;
mod database;
mod device;
mod game;
mod machine;
mod page;
mod player;
mod server;

use std::time::{Duration, Instant};

pub use database::Database;
pub use game::{Ending, Game, Seat, Status, heaps_after, winning_move};
pub use page::{Page, Submission};
pub use player::Player;
pub use server::{BINARY, Process, Server, command, free_port};

/// What a finished game offers next, the large button first.
pub const END_BUTTONS: &str = "main div > form:has([name=id]) > :is(a, button)";

/// On `/puzzles`, the link to where the player is in each series.
pub const SERIES: &str = "main a[href^='/puzzles/']:not([href$=today])";

/// Each course's name in its address, and its lessons in order.
pub const COURSES: [(&str, &[u8]); 3] = [
    ("count", &[15, 9, 16, 17, 18, 10, 11, 19]),
    ("win", &[1, 2, 3, 4, 5, 20, 21, 22, 23, 6, 7, 8, 13, 14]),
    ("why", &[24, 12, 25, 26, 27, 28, 29, 30, 31, 32]),
];
pub const QUIZZES: [u8; 11] = [17, 20, 21, 22, 23, 24, 25, 26, 27, 29, 30];

/// The number of every lesson. A test holds these tables to what the server lists.
pub fn lessons() -> impl Iterator<Item = u8> {
    COURSES.into_iter().flat_map(|(_, lessons)| lessons).copied()
}

pub const LARGEST: &str = "100,100,100,100,100,100,100,100,100,100,100,100";

pub const NAMED_LAYOUTS: [&str; 6] = ["1,3,5", "1,3,5,7", "3,4,5,6,7", "1,2,3", "3,4,5", "2,5,7,9"];

pub const ONE_HEAP_GAMES: [&str; 2] = ["ten", "twenty-one"];

pub const RACES: [&str; 2] = ["race-20", "race-100"];

/// The tag of each folder in `locales/`, in order.
pub fn languages() -> Vec<String> {
    let entries = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/locales")).unwrap();
    let folders = entries.map(Result::unwrap).filter(|entry| entry.path().is_dir());
    let mut tags = Vec::from_iter(folders.map(|folder| folder.file_name().display().to_string()));
    tags.sort();
    tags
}

pub fn sample(name: &str) -> String {
    let path = format!("{}/tests/fixtures/messages/{name}.txt", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap()
}

/// The text of a game of 1,200 moves, which Player B wins.
pub fn longest_game() -> String {
    let piles: String = ('A'..='L').map(|letter| format!("Pile {letter}: 100\n")).collect();
    let moves: String =
        ('A'..='L').map(|letter| format!("Move: {letter}1\n").repeat(100)).collect();
    format!("Normal play\nStarting position:\n{piles}Player A goes first.\n{moves}")
}

/// Waits for something that another process brings about. The deadline only ends a hung test.
#[track_caller]
pub fn eventually<T>(mut check: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(60);
    loop {
        if let Some(value) = check() {
            return value;
        }
        assert!(Instant::now() < deadline, "it never happened");
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// For comparing a page's text, whose spacing depends on how its template is laid out.
pub fn without_whitespace(text: &str) -> String {
    text.split_whitespace().collect()
}

/// Like `assert_has`, whatever the spacing.
#[track_caller]
pub fn assert_has_words(text: &str, words: &str) {
    let is_there = without_whitespace(text).contains(&without_whitespace(words));
    assert!(is_there, "{words:?} is not in:\n{text}");
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}
