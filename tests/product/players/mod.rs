//! Several players on one device.

mod changing;
mod cookies;
mod left_open;

use crate::support::{Player, Server};

/// Every row of a player's data, in every table that has any.
fn everything_stored(server: &Server) -> Vec<String> {
    let mut database = server.database();
    let tables = database.rows(
        "SELECT tables.name FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
         WHERE tables.type = 'table' AND columns.name = 'player'",
    );
    assert!(tables.len() >= 5, "{tables:?}");
    let mut rows = Vec::new();
    for table in tables {
        let columns = format!("SELECT 'quote(' || name || ')' FROM pragma_table_info('{table}')");
        let columns = database.rows(&columns).join(", ");
        rows.extend(database.rows(&format!("SELECT '{table}', {columns} FROM {table}")));
    }
    rows
}

/// Stores something in each table, and gives the address of a game that is listed.
fn play_some_of_everything(player: &Player) -> String {
    player.win_lesson(15);
    player.take(&player.get("/puzzles/1"), "C4");
    player.climb("/climb/count", "+");
    player.play_out(player.press(&player.get("/daily/2026-10-07"), "first"));
    player.take(&player.start("heaps=1"), "A1").path
}

/// The games that each of the device's players has listed.
fn games_of_each(device: &Player) -> Vec<Vec<String>> {
    let count = device.get("/players").all("button[name=player]").len();
    let games = |number| {
        device.switch_to(number);
        device.get("/games").listed_games().into_iter().map(str::to_owned).collect()
    };
    (1..=count).map(games).collect()
}

/// A device of `count` players, who have one game each. The last is playing.
fn family(server: &Server, count: usize) -> (Player, Vec<Vec<String>>) {
    let device = server.player();
    let play = |number| {
        if number > 1 {
            device.add_player();
        }
        vec![device.take(&device.start("heaps=5,5"), "A1").path]
    };
    let games = (1..=count).map(play).collect();
    (device, games)
}
