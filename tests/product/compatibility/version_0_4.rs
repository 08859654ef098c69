//! Format 4.

use super::{assert_every_game_reads_as_it_was_left, folder_with, owner, path};
use crate::support::Server;

const DUMP_0_4: &str = include_str!("../../fixtures/database-0.4.sql");

#[test]
fn every_game_of_version_0_4_reads_as_it_was_left() {
    assert_every_game_reads_as_it_was_left(folder_with(DUMP_0_4));
}

#[test]
fn the_climbs_of_version_0_4_go_on_from_where_they_were_left() {
    let server = Server::inside(folder_with(DUMP_0_4), &[]);
    let player = owner(&server, 24);
    let heaps = |path| player.get(path).described_heaps();
    assert_eq!(heaps("/climb/count"), [8]);
    assert_eq!([heaps("/climb/win?answered=1"), heaps("/climb/win")], [[3, 3], [2, 3]]);
    assert_eq!(heaps("/climb/why?answered=3"), [5, 8]);

    player.take(&player.get("/climb/count"), "A2");
    player.take(&player.get("/climb/win"), "A1");
    player.press(&player.get("/climb/why"), "restart");
    assert_eq!(server.climbs(), ["count|1|3|1", "why|0|3|0", "win|1|2|0"]);
}

#[test]
fn the_race_of_version_0_4_still_counts_up_and_no_older_game_does() {
    let server = Server::inside(folder_with(DUMP_0_4), &[]);
    let player = owner(&server, 40);
    let page = player.get(&path(40));
    assert_eq!((player.game(&page).heaps, page.field("at")), (vec![17], "3"));
    assert_eq!(server.database().number("SELECT count(*) FROM games WHERE counting != 'down'"), 1);
}
