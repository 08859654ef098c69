//! The commands that docs/messages.md and `GET /reply` give to a program, run as they stand.

use tempfile::TempDir;

use super::{code_blocks, shell};
use crate::support::Seat::A;
use crate::support::Status::Won;
use crate::support::{Game, Server, assert_has};

const MANUAL: &str = include_str!("../../../docs/messages.md");

fn output_of(script: &str) -> String {
    let output = shell(TempDir::new().unwrap().path(), &format!("export no_proxy='*'\n{script}"));
    assert!(output.status.success(), "{script}\n{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
#[ignore = "needs curl"]
fn the_manuals_scripts_get_a_reply_and_win_a_stored_game() {
    let server = Server::start();
    let block = |word: &str| code_blocks(MANUAL).find(|block| block.contains(word)).unwrap();
    let run = |word| output_of(&block(word).replace("http://127.0.0.1:8080", &server.url()));
    assert_eq!(run("--data-binary").trim_end(), block("Your turn!"));
    assert_eq!(Game::parse(&run("nim-revision")).status, Won(A));
    assert_eq!(server.database().scores(), ["optimal|||1|0"]);
}

#[test]
#[ignore = "needs curl"]
fn the_commands_that_the_server_gives_work_on_it() {
    let server = Server::start();
    let usage = server.player().get_text("/reply");
    let commands = Vec::from_iter(usage.lines().filter(|line| line.contains("curl ")));
    assert_has(&output_of(commands[0]), "Move: Pile A: remove 2\n\nState:");
    assert_eq!(output_of(commands[1]), "Winner: first player\nMove: Pile A: remove 2\n");
}
