//! What a shared device says of whose things are whose.

use super::{assert_reads, assert_says, mentions};
use crate::support::Server;

#[test]
fn a_page_that_was_left_open_says_whose_it_was_and_who_is_playing() {
    let server = Server::start();
    let device = server.player();
    let game = device.start("heaps=3");
    assert_says(&device.add_player(), "[role=status]", "Hello, Frog!");
    let frogs = device.get("/daily");
    assert_eq!(
        frogs.attrs("header [href='/players']", "aria-label"),
        ["Frog is playing. Change player"]
    );

    let refused = device.send(&game.press("restart"));
    assert_reads(&refused, "h1", &["That page was Fox’s"]);
    assert_says(&refused, "main", "Frog is playing now. Nothing was changed.");
    assert_reads(&refused, "main button", &["Switch to Fox", "Stay as Frog"]);
    assert_reads(&device.get(&game.path), "h1", &["That game is Fox’s"]);

    assert_says(&device.remove_player("frog"), "[role=status]", "Frog has been removed.");
    assert_says(&device.send(&frogs.press("first")), "main", "no longer on this device");
    assert!(!device.add_player().text("main").contains("removed"));
    assert!(!device.get("/players?removed=frog").has("[role=status]"));
}

#[test]
fn each_deletion_says_whose_it_is_and_that_it_is_everything() {
    let server = Server::start();
    let device = server.player();
    assert_reads(&device.get("/privacy"), "main .button", &["Delete everything"]);
    assert_reads(&device.get("/games/delete"), "h1", &["Delete everything?"]);
    assert!(!mentions(&device.get("/games/delete"), "other players"));

    device.add_player();
    for (path, question) in [
        ("/games/delete", "Delete all that Frog has?"),
        ("/learn/reset", "Forget Frog’s lessons?"),
        ("/players/fox/remove", "Remove Fox?"),
    ] {
        assert_reads(&device.get(path), "h1", &[question]);
    }
    for path in ["/games/delete", "/players/fox/remove", "/privacy"] {
        assert!(mentions(&device.get(path), "The other players lose nothing"), "{path}");
    }
}

#[test]
fn a_program_is_told_the_cause_in_one_sentence() {
    let server = Server::start();
    let mut program = server.player();
    let game = program.start("heaps=3").path;
    program.headers = vec![("accept", "text/plain".into())];
    let told = |form| program.post_body("/players", form).body;
    assert_eq!(told("action=remove&player=1"), "The only player cannot be removed.\n");
    for _ in 1..8 {
        told("action=add");
    }
    assert_eq!(told("action=add"), "A device has room for 8 players.\n");
    assert_eq!(
        told("action=switch&player=9"),
        "There is no player with that number: the last on this device is 8.\n"
    );
    assert_eq!(
        program.get(&format!("{game}/text")).body,
        "That belongs to another player on this device, so nothing was changed.\n"
    );
}
