//! A whole game in lynx, by keystrokes.

use std::fs;
use std::process::{Command, Stdio};

use crate::support::{Process, Server, assert_has, winning_move};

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

fn heaps(screen: &str) -> Vec<u32> {
    let legends = screen.lines().filter_map(|line| line.trim().strip_prefix("Heap "));
    legends.map(|legend| legend.split(' ').nth(1).unwrap().parse().unwrap()).collect()
}

#[test]
#[ignore = "needs lynx"]
fn a_whole_game_in_lynx() {
    let lynx = Lynx(Server::start());
    lynx.press(&[button(&lynx.screen(), "B")]);
    assert_eq!(lynx.0.game_count(), 0, "a heap's button must not play the stone that lynx checks");

    for _ in 0..5 {
        let screen = lynx.screen();
        let Some(mv) = winning_move(&heaps(&screen), false) else { break };
        // A heap's stones follow its button.
        let stone = button(&screen, &mv[..1]) + mv[1..].parse::<u32>().unwrap();
        lynx.press(&[stone, button(&screen, "take")]);
        assert_has(&lynx.screen(), &format!("You took {} from heap {}", &mv[1..], &mv[..1]));
    }
    assert_has(&lynx.screen(), "You win!");
}
