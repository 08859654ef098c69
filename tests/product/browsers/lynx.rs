//! lynx on a terminal of 80 by 24, by keystrokes.

use std::fs;
use std::process::Command;

use crate::support::Ending::Normal;
use crate::support::{Server, assert_has_words, eventually, winning_move};

/// It runs in a tmux of its own, which is the terminal.
struct Lynx(Server);

impl Lynx {
    /// Any pause that lynx makes over a notice lasts longer than a test waits.
    fn open(path: &str) -> Self {
        let lynx = Self(Server::start());
        let config = "COOKIE_ACCEPT_DOMAINS:127.0.0.1\nMESSAGESECS:600\nALERTSECS:0\n";
        fs::write(lynx.0.folder.path().join("lynx.cfg"), config).unwrap();
        let url = format!("{}{path}", lynx.0.url());
        lynx.tmux(&["new-session", "-d", "-x80", "-y24", "lynx", "-cfg=lynx.cfg", &url]);
        lynx
    }

    fn tmux(&self, args: &[&str]) -> String {
        let folder = self.0.folder.path();
        let mut command = Command::new("tmux");
        command.current_dir(folder).env("HOME", folder).env("no_proxy", "127.0.0.1");
        let output = command.args(["-S", "tmux.socket"]).args(args).output().expect("tmux");
        String::from_utf8_lossy(&output.stdout).into_owned()
    }

    /// Keys as tmux names them, with spaces between.
    fn press(&self, keys: &str) {
        self.tmux(&Vec::from_iter(["send-keys"].into_iter().chain(keys.split(' '))));
    }

    #[track_caller]
    fn shows(&self, words: &str) {
        eventually(|| self.tmux(&["capture-pane", "-p"]).contains(words).then_some(()));
    }

    /// The screen, once it has these words and has been drawn as far as the tools.
    #[track_caller]
    fn screen_with(&self, words: &str) -> String {
        eventually(|| {
            let screen = self.tmux(&["capture-pane", "-p"]);
            (screen.contains(words) && screen.contains("(restart)")).then_some(screen)
        })
    }
}

impl Drop for Lynx {
    fn drop(&mut self) {
        self.tmux(&["kill-server"]);
    }
}

/// The heaps as lynx draws them: a line each, with a radio button for every stone.
fn heaps(screen: &str) -> Vec<u32> {
    let stones = |button| {
        let line = screen.lines().find(|line| line.contains(button)).unwrap_or_default();
        (line.matches("( )").count() + line.matches("(*)").count()) as u32
    };
    ["(A)", "(B)", "(C)"].map(stones).to_vec()
}

#[test]
#[ignore = "needs lynx and tmux"]
fn a_whole_game_at_three_keys_a_move_with_no_pause() {
    let lynx = Lynx::open("/");
    let mut screen = lynx.screen_with("Your turn");
    assert_has_words(
        &screen,
        "(A) A 1 (*) 1 (B) B 3 ( ) 1 ( ) 2 ( ) 3 (C) C 5 ( ) 1 ( ) 2 ( ) 3 ( ) 4 ( ) 5 (take) Take",
    );
    while !screen.contains("You win!") {
        let mv = winning_move(&heaps(&screen), Normal).unwrap();
        lynx.press(&format!("{} {} Enter", &mv[..1], &mv[1..]));
        let before = heaps(&screen);
        screen = eventually(|| Some(lynx.screen_with("took")).filter(|next| heaps(next) != before));
    }
    assert_eq!(lynx.0.database().scores(), ["easy|||1|0"]);
}

#[test]
#[ignore = "needs lynx and tmux"]
fn the_radio_buttons_play_too_and_no_link_shows_a_stale_board() {
    let lynx = Lynx::open("/");
    lynx.screen_with("Your turn");
    // Past the six links of the header, and heap A, to B's button.
    lynx.press(&format!("{}Enter", "Down ".repeat(9)));
    lynx.screen_with("(B) B 3 (*)");
    assert_eq!(lynx.0.game_count(), 0, "a heap's button must not play the stone that lynx checks");

    lynx.press(&format!("{}Enter", "Down ".repeat(19)));
    let played = heaps(&lynx.screen_with("Computer took"));
    // The logo leads to `/`, which lynx last saw with no move made. What is typed here marks this
    // page, and is gone from the next.
    lynx.press("x y z");
    lynx.screen_with("xyz");
    lynx.press("Down Enter");
    let home =
        eventually(|| Some(lynx.screen_with("Your turn")).filter(|next| !next.contains("xyz")));
    assert_eq!(heaps(&home), played);
    assert!(played[1] < 3);
}

#[test]
#[ignore = "needs lynx and tmux"]
fn a_link_starts_a_game_by_message_and_their_move_is_typed_in() {
    let lynx = Lynx::open("/new?opponent=message&heaps=1,2,3");
    lynx.shows("Your game is ready");
    // Past the six links of the header.
    lynx.press(&format!("{}Enter", "Down ".repeat(6)));
    lynx.shows("Your turn");
    lynx.press("C 1 Enter");
    lynx.shows("Waiting for an answer");
    lynx.press("B 2 Enter");
    lynx.shows("Opponent took 2 from heap B");
}

#[test]
#[ignore = "needs lynx and tmux"]
fn a_quiz_is_answered_by_its_buttons_and_on_its_board() {
    let lynx = Lynx::open("/learn/23?question=2");
    lynx.shows("Heap A is 1. Heap B is 2.");
    // Past the six links of the header, to the fourth answer.
    lynx.press(&format!("{}Enter", "Down ".repeat(9)));
    lynx.shows("Right!");
    lynx.press(&format!("{}Enter", "Down ".repeat(6)));
    lynx.shows("Question 3 of 5");
    // Past heap A's button to its second stone, and then past all the rest to Take.
    lynx.press(&format!("{}Enter {}Enter", "Down ".repeat(8), "Down ".repeat(13)));
    lynx.shows("That leaves a trap");
}

#[test]
#[ignore = "needs lynx and tmux"]
fn a_climb_is_answered_by_a_stone_or_by_its_button() {
    let lynx = Lynx::open("/climb/count");
    lynx.shows("Full rows of 3: 2. Extra stones: 1.");
    // Past the six links of the header and both stones, of which lynx has chosen the first, to Take.
    lynx.press(&format!("{}Enter", "Down ".repeat(8)));
    lynx.shows("Right!");
    lynx.0.set_climb("count", 1, "8 normal 1-2");
    lynx.press(&format!("{}Enter", "Down ".repeat(6)));
    lynx.shows("Full rows of 3: 2. Extra stones: 2.");
    lynx.press(&format!("{}Enter", "Down ".repeat(9)));
    lynx.shows("It is no trap.");
    assert_eq!(lynx.0.climbs(), ["count|1|2|0"]);
}

#[test]
#[ignore = "needs lynx and tmux"]
fn a_player_is_added_and_the_header_leads_back_to_the_list_after_a_switch() {
    let lynx = Lynx::open("/players");
    lynx.shows("You are Fox");
    // Past the six links of the header, and Fox.
    lynx.press(&format!("{}Enter", "Down ".repeat(7)));
    lynx.shows("Hello, Frog!");
    // The header now has a seventh link.
    lynx.press(&format!("{}Enter", "Down ".repeat(7)));
    lynx.screen_with("Daily Fox");
    // Past the prompt too.
    lynx.press(&format!("{}Enter", "Down ".repeat(7)));
    lynx.shows("Who is playing?");
    lynx.press(&format!("{}Enter", "Down ".repeat(8)));
    lynx.screen_with("Daily Frog");
}

#[test]
#[ignore = "needs lynx and tmux"]
fn a_race_is_won_by_typing_the_numbers_to_go_to() {
    let lynx = Lynx::open("/new?heaps=race-20&opponent=optimal");
    lynx.shows("Your game is ready");
    // Past the six links of the header.
    lynx.press(&format!("{}Enter", "Down ".repeat(6)));
    lynx.shows("(*) 1 ( ) 2 3 4 5");
    for number in (2..20).step_by(3) {
        lynx.press(&format!("{number} Enter"));
        // The next trap is in reach after either reply.
        lynx.shows(&format!(") {}", number + 3));
    }
    lynx.press("20 Enter");
    lynx.shows("You said 20.");
}

#[test]
#[ignore = "needs lynx and tmux"]
fn the_machine_has_its_cups_and_its_stones_on_one_screen_and_plays_and_practises() {
    let lynx = Lynx::open("/machine?heaps=6&practise=0");
    lynx.shows("Cup 1: 1 ; Cup 2: 1 2 ;");
    // Past the six links of the header and both stones, of which lynx has chosen the first, to Take.
    lynx.press(&format!("{}Enter", "Down ".repeat(8)));
    lynx.shows("From cup 5 it drew");
    lynx.press(&format!("{}Enter", "Down ".repeat(9)));
    lynx.shows("In practice it won");
}
