//! What the machine says is true of its cups.

use super::{assert_reads, assert_says, mentions};
use crate::support::{Page, Server};

fn numbers(text: &str) -> Vec<usize> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

fn holds(page: &Page, cup: usize, token: usize) -> bool {
    numbers(page.cups()[cup - 1]).contains(&token)
}

#[test]
fn it_tells_each_token_that_it_draws_or_throws_away_and_counts_the_wins() {
    let server = Server::start();
    let player = server.player();
    let (mut page, mut told, mut wins) = (player.get("/machine?practise=0"), [0; 3], 0);
    let mut game = 0;
    while !mentions(&page, "Now nobody can beat it!") {
        assert!(game < 60, "it never became unbeatable");
        let news = page.text("#news");
        let (found, stones) = (numbers(&news), page.described_heaps()[0] as usize);
        if news.contains("throws away") {
            assert!(!holds(&page, found[1], found[0]), "{news}");
            assert_says(&page, &format!("[data-cup='{}']", found[1]), "(thrown away)");
            (told[0], wins) = (told[0] + 1, wins + 1);
        } else if news.contains("is empty, so it knows that it is in a trap") {
            assert_eq!((page.cups()[found[0] - 1], found[0] - found[1]), ("", stones), "{news}");
            told[1] += 1;
        } else {
            assert!(holds(&page, found[0], found[1]) && found[0] - found[1] == stones, "{news}");
            let drawn = format!("{} (drawn)", found[1]);
            assert_says(&page, &format!("[data-cup='{}']", found[0]), &drawn);
            told[2] += 1;
        }
        assert_says(&page, "main", &format!("How many times can you beat it? So far: {wins}"));
        let has_won = page.text("h1") == "The machine wins";
        assert_eq!(mentions(&page, "It can still be beaten."), has_won);
        game += u32::from(!page.can_press("take"));
        page = match page.can_press("take") {
            true => player.take(&page, &page.best_take(game)),
            false => player.get(page.link_to("state=")),
        };
    }
    assert!(told.iter().all(|&count| count > 0), "{told:?}");
    assert_says(&page, "main", "So far: 8");
    assert_says(
        &page,
        "#news",
        "Cups that it emptied: 3 and 6. The chart below marks the traps with L.",
    );
    let marked = page.texts("[data-cup]").into_iter().map(|cup| cup.ends_with("L;"));
    assert!(marked.eq((1..=8).map(|cup| cup % 3 == 0)));
}

#[test]
fn practice_shows_its_wins_growing_ten_games_at_a_time() {
    let server = Server::start();
    let player = server.player();
    let once = player.press(&player.get("/machine?practise=0"), "10");
    let won = numbers(&once.text("#practised"))[0];
    let thrown = 15 - numbers(&once.cups().join(",")).len();
    assert_eq!((won + thrown, once.text("#practised").matches('✓').count()), (10, won));
    assert_says(&once, "main", "So far: 0");

    let thrice = player.press(&player.press(&once, "10"), "10");
    assert_says(&thrice, "main", &format!("Games 1 to 10: it won {won}."));
    assert_says(&thrice, "main", "Games 21 to 30: it won 10.");
    let long = player.get("/machine?practise=995");
    assert_reads(&long, "#practised", &["In practice it won 987 of 995."]);
    assert_says(&long, "main", "Games 991 to 995: it won 5.");
}

#[test]
fn it_says_when_it_goes_second_and_why_an_address_is_refused() {
    let server = Server::start();
    let player = server.player();
    assert_says(&player.get("/machine?heaps=9"), "#news", "It lets you go first.");
    assert_says(&player.get("/machine/labels?heaps=9"), "main", "The machine goes second.");
    assert_says(&player.get("/machine?state=0.0"), "[role=alert]", "was cut short or changed");
}
