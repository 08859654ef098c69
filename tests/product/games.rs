//! The list of a player's games, the score, and deleting.

use std::collections::HashSet;

use crate::support::{Page, Player, Server};

#[test]
fn the_list_has_the_games_moved_in_and_the_score_follows_them() {
    let server = Server::start();
    let player = server.player();
    let won = player.take(&player.start("heaps=2&opponent=easy"), "A2");
    let lost = player.take(&player.start("heaps=1,1&opponent=optimal"), "A1");
    let shared =
        player.take(&player.start("heaps=1&opponent=local&name=Red&opponent_name=Blue"), "A1");
    player.start("heaps=5,5&starter=opponent");
    player.start("heaps=5&starter=opponent&opponent=optimal");
    player.take(&player.get("/learn/1"), "A5");

    let list = player.get("/games");
    assert_eq!(list.listed_games(), [&shared.path, &lost.path, &won.path]);
    let scores = || server.database().scores();
    assert_eq!(scores(), ["easy|||1|0", "local|Red|Blue|1|0", "optimal|||0|1"]);

    let undone = player.press(&lost, "undo");
    assert_eq!(scores(), ["easy|||1|0", "local|Red|Blue|1|0"]);
    assert_eq!(player.get("/games").listed_games()[0], lost.path);
    player.press(&undone, "redo");
    player.press(&player.get(list.link_to(&format!("{}/delete", won.path))), "delete");
    assert_eq!(scores(), ["local|Red|Blue|1|0", "optimal|||0|1"]);
    assert_eq!(player.get(&won.path).status, 404);
    server.database().assert_sound();
}

#[test]
fn deleting_all_is_offered_once_anything_is_stored() {
    let server = Server::start();
    let is_offered = |player: &Player| player.get("/games").has_link_to("/games/delete");
    let ways_to_begin: [fn(&Player) -> Page; 3] = [
        |player| player.start("heaps=3"),
        |player| player.take(&player.get("/learn/3"), "A1"),
        |player| player.press(&player.get("/puzzles/1"), "skip"),
    ];
    for begin in ways_to_begin {
        let player = server.player();
        assert!(!is_offered(&player));
        begin(&player);
        assert!(is_offered(&player));
        player.press(&player.get("/games/delete"), "delete");
        assert!(!is_offered(&player));
    }
}

#[test]
fn an_unplayed_rematch_goes_with_the_last_listed_game_of_its_two_people() {
    let server = Server::start();
    let (player, neighbour) = (server.player(), server.player());
    let between =
        |player: &Player, names: &str| player.start(&format!("heaps=1&opponent=local&{names}"));
    let pair = "name=Red&opponent_name=Blue";
    let spared = [between(&player, "name=Red&opponent_name=Green"), player.start("heaps=3")];
    let neighbours = between(&neighbour, pair);
    let [first, last] = [(); 2].map(|()| player.take(&between(&player, pair), "A1"));
    let rematch = player.press(&last, "rematch");
    let delete =
        |game: &Page| player.press(&player.get(&format!("{}/delete", game.path)), "delete");

    delete(&first);
    assert_eq!(player.get("/").game_path(), rematch.path);
    delete(&last);
    assert_eq!(player.get(&rematch.path).status, 404);
    assert_eq!(
        server.database().rows("SELECT count(*) FROM games WHERE opponent_name = 'Blue'"),
        ["1"]
    );
    assert_eq!(spared.map(|game| player.get(&game.path).status), [200, 200]);
    assert_eq!(neighbour.get(&neighbours.path).status, 200);
}

#[test]
fn paging_shows_every_game_once() {
    let server = Server::start();
    let player = server.player();
    player.take(&player.get("/"), "A1");
    server.database().multiply_game(45);
    let mut page = player.get("/games");
    let (mut seen, mut sizes) = (HashSet::new(), Vec::new());
    loop {
        sizes.push(page.listed_games().len());
        seen.extend(page.listed_games().into_iter().map(str::to_owned));
        let Some(older) = page.attrs("[rel=next]", "href").pop() else { break };
        page = player.get(older);
    }
    assert_eq!((sizes, seen.len()), (vec![20, 20, 5], 45));
}

#[test]
fn deleting_all_leaves_no_row_of_that_player_and_spares_the_others() {
    let server = Server::start();
    let (leaver, stayer) = (server.player(), server.player());
    leaver.take(&leaver.start("heaps=1&opponent=local&name=Red"), "A1");
    leaver.start("heaps=3");
    let kept = stayer.take(&stayer.get("/"), "A1");
    let list = leaver.press(&leaver.get(leaver.get("/games").link_to("/games/delete")), "delete");
    assert!(list.listed_games().is_empty() && !list.has("table"));
    assert_eq!(
        (server.game_count(), server.database().number("SELECT count(*) FROM scores")),
        (1, 0)
    );
    assert_eq!(stayer.get("/").game_path(), kept.path);
}
