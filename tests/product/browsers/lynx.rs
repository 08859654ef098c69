//! A whole game in lynx, by keystrokes.

use std::fs;
use std::process::{Command, Stdio};

use crate::support::{
    Ending, Player, Process, Seat, Server, Status, assert_has_words, winning_move,
};

struct Lynx(Server);

impl Lynx {
    /// Each run is a new lynx with the same cookie jar.
    fn command(&self, path: &str) -> Command {
        let folder = self.0.folder.path();
        let jar = folder.join("cookies").display().to_string();
        let config = format!(
            "ACCEPT_ALL_COOKIES:TRUE\nPERSISTENT_COOKIES:TRUE\nCOOKIE_FILE:{jar}\nCOOKIE_SAVE_FILE:{jar}\n\
             DEFAULT_KEYPAD_MODE:LINKS_AND_FIELDS_ARE_NUMBERED\nINFOSECS:0\nMESSAGESECS:0\nALERTSECS:0\n"
        );
        fs::write(folder.join("lynx.cfg"), config).unwrap();
        let mut command = Command::new("lynx");
        command.current_dir(folder).env("TERM", "vt100").env("HOME", folder).stdin(Stdio::null());
        command.args(["-cfg=lynx.cfg", "-nolist", &format!("{}{path}", self.0.url())]);
        command
    }

    fn screen(&self) -> String {
        String::from_utf8_lossy(&self.command("/").arg("-dump").output().unwrap().stdout)
            .into_owned()
    }

    /// A player with the cookie that lynx has saved.
    fn player(&self) -> Player {
        let jar = fs::read_to_string(self.0.folder.path().join("cookies")).unwrap();
        let (_, value) = jar.split_once("nim_player\t").unwrap();
        let player = self.0.player();
        *player.cookie.lock().unwrap() = format!("nim_player={}", value.trim());
        player
    }

    /// Goes to each numbered field in turn, and presses Enter on it.
    fn press(&self, fields: &[u32]) {
        let typed: String = fields.iter().map(|field| format!("{field}g\n\n")).collect();
        let key = |key| if key == '\n' { "key ^J\n".to_owned() } else { format!("key {key}\n") };
        let script: String = typed.chars().chain(['Q']).map(key).collect();
        fs::write(self.0.folder.path().join("keys"), script).unwrap();
        let child = self.command("/").arg("-cmd_script=keys").stdout(Stdio::null()).spawn();
        assert!(Process(child.unwrap()).wait().success());
    }
}

/// The number that lynx gives to the button with this value.
fn button(screen: &str, value: &str) -> u32 {
    let before = screen.split(&format!("]{value})")).next().unwrap();
    before.rsplit('[').next().unwrap().parse().unwrap()
}

/// The numbers that lynx gives to the radio buttons, which it draws as `[7]( )` or `[7](*)`.
fn radio_buttons(screen: &str) -> Vec<u32> {
    let fields = screen.split('[').filter_map(|field| field.split_once(']'));
    let radios = fields.filter(|(_, drawn)| drawn.starts_with("( )") || drawn.starts_with("(*)"));
    radios.map(|(number, _)| number.parse().unwrap()).collect()
}

#[test]
#[ignore = "needs lynx"]
fn a_whole_game_in_lynx() {
    let lynx = Lynx(Server::start());
    lynx.press(&[button(&lynx.screen(), "B")]);
    assert_eq!(lynx.0.game_count(), 0, "a heap's button must not play the stone that lynx checks");

    let player = lynx.player();
    let mut page = player.get("/");
    while let Some(mv) = winning_move(&page.offered_heaps(), Ending::Normal) {
        let screen = lynx.screen();
        let stone = page.moves().iter().position(|offered| *offered == mv).unwrap();
        lynx.press(&[radio_buttons(&screen)[stone], button(&screen, "take")]);

        let stones_before: u32 = page.offered_heaps().iter().sum();
        page = player.get("/");
        let game = player.game(&page);
        assert!(game.heaps.iter().sum::<u32>() < stones_before);
        assert_eq!(game.moves.iter().step_by(2).next_back(), Some(&mv));
        // Whatever the page says of the turn, the moves and the heaps, lynx must show.
        let screen = lynx.screen();
        page.texts("h1, #news, legend").iter().for_each(|text| assert_has_words(&screen, text));
    }
    assert_eq!(player.game(&page).status, Status::Won(Seat::A));
}
