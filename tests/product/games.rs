//! The list of a player's games, the score, and deleting.

use std::collections::HashSet;

use crate::support::Server;

#[test]
fn the_list_has_the_games_moved_in_and_the_score_follows_them() {
    let server = Server::start();
    let player = server.player();
    let won = player.take(&player.start("heaps=2&opponent=easy"), "A2");
    let lost = player.take(&player.start("heaps=1,1&opponent=optimal"), "A1");
    player.take(&player.start("heaps=1&opponent=local&name=Red&opponent_name=Blue"), "A1");
    player.start("heaps=5,5&starter=opponent");
    player.start("heaps=5&starter=opponent&opponent=optimal");
    player.take(&player.get("/learn/1"), "A5");

    let list = player.get("/games");
    assert_eq!(
        list.texts(".list b"),
        ["Lesson 1", "Red against Blue", "Optimal computer", "Easy computer"]
    );
    assert_eq!(list.texts(".list .tag"), ["You won", "Red won", "Computer won", "You won"]);
    let score = || player.get("/games").texts(".score tbody tr");
    assert_eq!(score(), ["Easy computer 1 0", "Optimal computer 0 1", "Red against Blue 1 0"]);

    let undone = player.press(&lost, "undo");
    assert_eq!(score(), ["Easy computer 1 0", "Red against Blue 1 0"]);
    assert_eq!(player.get("/games").attrs(".list .main", "href")[0], lost.path);
    player.press(&undone, "redo");
    player.press(&player.get(&format!("{}/delete", won.path)), "delete");
    assert_eq!(score(), ["Optimal computer 0 1", "Red against Blue 1 0"]);
    assert_eq!(player.get(&won.path).status, 404);
    server.database().assert_sound();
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
        sizes.push(page.all(".list .main").len());
        seen.extend(page.attrs(".list .main", "href").into_iter().map(str::to_owned));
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
    let list = leaver.press(&leaver.get(leaver.get("/games").link("Delete all")), "delete");
    assert!(!list.has(".list, .score"));
    assert_eq!(
        (server.game_count(), server.database().number("SELECT count(*) FROM scores")),
        (1, 0)
    );
    assert_eq!(stayer.get("/").heaps(), kept.heaps());
}
