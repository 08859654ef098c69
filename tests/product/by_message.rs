//! Playing by message on the board, and joining at `/import`.

use crate::support::{Page, Player, Server, Submission, assert_has, sample};

fn pasting(page: &Page, text: &str) -> Submission {
    page.press("receive").with("message", text)
}

fn read(player: &Player, text: &str) -> Page {
    player.send(&player.get("/import").press("read").with("message", text))
}

/// A game that waits at 2/5/7/6, as the samples expect.
fn waiting(player: &Player) -> Page {
    player.take(&player.start("heaps=2,5,7,9&opponent=message&opponent_name=Club"), "D3")
}

#[test]
fn two_browsers_play_a_whole_game_by_pasting() {
    let server = Server::start();
    let (host, guest) = (server.player(), server.player());
    let challenge = host.start("opponent=message&starter=opponent");
    assert_has(
        &challenge.raw_text("#outgoing"),
        "Total: 12 objects\n\nRules: Misère (last to take loses). You go first!",
    );
    let joined = guest.press(&read(&guest, &challenge.raw_text("#outgoing")), "start");

    let (mut mover, mut waiter) = ((&guest, joined), (&host, challenge));
    while mover.1.has(".take") {
        mover.1 = mover.0.take_best(&mover.1);
        waiter.1 = waiter.0.submit(&pasting(&waiter.1, &mover.1.raw_text("#outgoing")));
        assert_eq!(mover.1.heaps(), waiter.1.heaps());
        std::mem::swap(&mut mover, &mut waiter);
    }
    let (lost, won) = (host.get("/"), guest.get("/"));
    assert_eq!(
        [lost.text("h1"), lost.text("#news strong")],
        ["Opponent wins", "You must take the last stone."]
    );
    assert_eq!((won.text("h1"), won.heaps().iter().sum()), ("You win!".into(), 1));
    assert_has(&won.text("#outgoing"), "I win!");

    let last = format!(
        "I take 1 from {}",
        ["A", "B", "C"][won.heaps().iter().position(|&n| n == 1).unwrap()]
    );
    let tidied = guest.submit(&pasting(&won, &last));
    assert_eq!((tidied.text("h1"), tidied.heaps()), ("You win!".into(), vec![0, 0, 0]));
    assert_eq!(guest.get("/games").texts(".score tbody tr"), ["By message 1 0"]);
}

#[test]
fn a_browser_plays_a_whole_game_against_reply() {
    let server = Server::start();
    let player = server.player();
    let mut page = player.start("heaps=1,3,5,7&ending=normal&opponent=message&starter=opponent");
    while page.has("[value=receive]") {
        let answer = player.post_body("/reply", page.raw_text("#outgoing"));
        page = player.take_best(&player.submit(&pasting(&page, &answer.body)));
    }
    assert_eq!(page.text("h1"), "You win!");
    assert_has(&player.post_body("/reply", page.raw_text("#outgoing")).body, "You win!");
}

#[test]
fn the_message_is_offered_three_ways() {
    let server = Server::start();
    let player = server.player();
    let page = waiting(&player);
    let message = page.raw_text("#outgoing");
    assert_eq!(player.get(page.link("Plain text")).body, message);
    let body = page.link("Open in email").strip_prefix("mailto:?subject=Nim&body=").unwrap();
    let body = percent_encoding::percent_decode_str(body).decode_utf8().unwrap();
    assert_eq!(body, message.replace('\n', "\r\n"));
}

#[test]
fn the_same_paste_twice_changes_nothing_and_undo_takes_back_one_move() {
    let server = Server::start();
    let player = server.player();
    let page = waiting(&player);
    let own = player.submit(&pasting(&page, &sample("first-move")));
    assert_has(&own.text(".note"), "a message you sent");
    let out_of_turn =
        player.send(&own.press("undo").forging("action", "take").forging("move", "A1"));
    assert_has(&out_of_turn.text(".alert"), "your opponent's turn");

    let paste = pasting(&own, &sample("top-posted"));
    for _ in 0..2 {
        let played = player.submit(&paste);
        assert_eq!(
            (played.heaps(), played.text("h1"), played.has(".note")),
            (vec![2, 5, 1, 6], "Your turn".into(), false)
        );
    }
    let answered = player.take(&player.get("/"), "A1");
    let again = player.submit(&pasting(&answered, &sample("mid-game")));
    assert_has(&again.text(".note"), "already been played");
    assert_eq!(player.press(&again, "undo").heaps(), [2, 5, 1, 6]);
}

#[test]
fn a_refused_paste_stays_in_the_box_with_its_cause_and_line() {
    let server = Server::start();
    let player = server.player();
    let page = waiting(&player);
    for (text, cause) in [
        (sample("tally-disagrees"), "Line 7: pile B shows 4 marks but says 5."),
        (sample("state-disagrees"), "Line 8: taking 4 from C leaves 3, but the message shows 1."),
        (format!("\n{}</textarea>", sample("too-many")), "Line 2: pile A has only 2."),
        (sample("two-heaps"), "Line 4: both pile A and pile C changed"),
        (sample("bare-numbers"), "write a move as “Pile B: remove 2”"),
    ] {
        let refused = player.send(&pasting(&page, &text));
        assert_eq!((refused.status, refused.heaps()), (422, vec![2, 5, 7, 6]));
        assert_has(&refused.text("main .card:first-child #message-error"), cause);
        assert_eq!(refused.raw_text("textarea"), text);
    }
    let undone = player.press(&page, "undo");
    assert_eq!(player.send(&pasting(&page, &sample("mid-game"))).status, 409);
    player.take(&undone, "D3");
    let stale = player.send(&pasting(&page, &sample("mid-game")));
    assert_eq!((stale.status, stale.raw_text("textarea")), (409, sample("mid-game")));
}

#[test]
fn joining_shows_what_was_understood_and_lets_the_player_settle_the_rest() {
    let server = Server::start();
    let player = server.player();
    let stated = read(&player, &sample("challenge-normal"));
    assert_eq!((stated.text(".rule b"), stated.has("#ending")), ("Win last".into(), false));
    assert_has(&read(&player, &sample("last-stone")).text(".card"), "Opponent wins");
    let refused = read(&player, &sample("move-only"));
    assert_eq!((refused.status, refused.raw_text("textarea")), (422, sample("move-only")));
    assert_eq!(read(&player, "Pile A: 0").status, 422);

    let open = read(&player, &sample("mid-game"));
    assert_has(&open.text(".note"), "assumed");
    assert_eq!(open.attrs("[checked]", "value"), ["message", "misere", "me"]);
    assert_eq!(server.game_count(), 0);
    let form = open.press("start").with("ending", "normal").with("opponent", "optimal");
    let game = player.submit(&form);
    assert_eq!((game.heaps(), game.text(".rule b")), (vec![2, 5, 1, 6], "Win last".into()));
    assert_eq!(player.submit(&form).path, game.path);
    assert_has(&player.submit(&form.clone().with("max_take", "6")).text(".rule"), "At most 6");
    assert_eq!(player.submit(&form.with("next", "opponent")).texts(".moves li").len(), 2);
}

#[test]
fn a_games_text_carries_it_to_another_browser() {
    let server = Server::start();
    let (old, new) = (server.player(), server.player());
    let game = old.start("heaps=3,4,9&max_take=4&ending=misere&opponent=local&starter=opponent");
    let text = old.get(old.take_all(game, "C4 A1 B2").link("as text")).body;
    let carried = new.press(&read(&new, &text), "start");
    assert_eq!(new.get(carried.link("as text")).body, text);
    assert_eq!(new.press(&carried, "undo").heaps(), [2, 4, 5]);

    // Back, cut the text short, and submit.
    let form = read(&new, &text).press("start");
    new.submit(&form);
    let shorter = form.with("message", text.split("Move: Pile A").next().unwrap());
    assert_eq!(new.submit(&shorter).heaps(), [3, 4, 5]);
}

#[test]
fn the_list_tells_message_games_apart_and_shows_which_await_the_player() {
    let server = Server::start();
    let player = server.player();
    player.submit(&pasting(&waiting(&player), &sample("mid-game")));
    player.start("opponent=message&starter=opponent&opponent_name=School");
    let list = player.get("/games");
    assert_eq!(list.texts(".list b"), ["School, by message", "Club, by message"]);
    assert_eq!(list.texts(".list .tag"), ["Waiting for School", "Your turn"]);
    assert_eq!(player.get(list.link("Your move in 1 game")).texts(".list b"), ["Club, by message"]);
}
