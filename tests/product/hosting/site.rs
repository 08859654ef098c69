//! A host's own name, links, language and time zone.

use tempfile::TempDir;

use crate::support::{BINARY, Page, Player, Server, assert_has, command, languages};

const NAME: &str = "<b>\"Nim\" & Co</b>";

/// The label and the address of each of the host's links.
fn links(page: &Page) -> Vec<(String, &str)> {
    let css = "footer p:last-child a:not(:last-child)";
    page.texts(css).into_iter().zip(page.attrs(css, "href")).collect()
}

#[test]
fn the_name_and_the_links_are_text_on_every_kind_of_page() {
    let server = Server::with(&[
        "--site-name",
        NAME,
        "--link",
        "<i>Notice=https://example.org/?a=1&b=2",
        "--link",
        "Rules of the house=/\"><script>",
        "--public-url",
        "http://example.org/nim",
    ]);
    let player = server.player();
    let needs_cookie = player.get(&format!("/games/{}", uuid::Uuid::nil()));
    let too_large = player.post_body("/import", "x".repeat(300_000));
    let pages = ["/", "/learn/17", "/learn/13", "/daily", "/privacy", "/nowhere", "/chart?key=off"];
    for page in pages.map(|path| player.get(path)).iter().chain([&needs_cookie, &too_large]) {
        assert_eq!(page.text("header a"), NAME, "{}", page.path);
        assert!(page.text("title").ends_with(&format!(" · {NAME}")), "{}", page.path);
        assert_eq!(
            links(page),
            [
                ("<i>Notice".into(), "https://example.org/?a=1&b=2"),
                ("Rules of the house".into(), "/\"><script>")
            ]
        );
        assert_eq!(page.attrs("footer a[href$='/privacy']", "href"), ["/nim/privacy"]);
        assert!(!page.has("script, header b, footer i"), "{}", page.path);
    }
    for path in ["/rules", "/learn/1"] {
        assert_has(player.get(path).attrs("[property='og:title']", "content")[0], NAME);
    }
    let manifest = player.get("/manifest.webmanifest?lang=ar").body;
    assert_eq!(serde_json::from_str::<serde_json::Value>(&manifest).unwrap()["name"], NAME);
}

#[test]
fn variables_are_read_as_an_editor_or_a_compose_file_leaves_them() {
    let folder = TempDir::new().unwrap();
    let variables = [
        ("NIM_LISTEN", "127.0.0.1:0"),
        ("NIM_SITE_NAME", " Nim  fu\u{308}r alle\r"),
        (
            "NIM_LINK",
            "\n  Impressum = HTTPS://example.org/a,b=c \r\n\r\nPost=mailto:nim@example.org\n",
        ),
        ("NIM_LANGUAGE", "DE_at\r"),
        ("NIM_TIME_ZONE", " europe/berlin\r"),
    ];
    let server = Server::run(command(BINARY, folder.path()).envs(variables), folder);
    let page = server.player().get("/");
    assert_eq!(page.raw_text("header a"), "Nim für alle");
    assert_eq!(page.attrs("html", "lang"), ["de"]);
    assert_eq!(
        links(&page),
        [
            ("Impressum".into(), "https://example.org/a,b=c"),
            ("Post".into(), "mailto:nim@example.org")
        ]
    );
}

#[test]
fn the_hosts_language_is_for_a_browser_that_asks_for_none_of_ours() {
    let server = Server::with(&["--language", "de"]);
    for (asked, given) in [("", "de"), ("tr, pl;q=0.8", "de"), ("*", "de"), ("tr, en;q=0.1", "en")]
    {
        let player = server.player().speaking(asked);
        for path in ["/", "/nowhere"] {
            assert_eq!(player.get(path).attrs("html", "lang"), [given], "{asked}");
        }
    }
    assert_has(&server.player().post_body("/reply", "Pile A: 3").body, "Move: Pile A");
}

/// The address of today's game, and the number of today's puzzle.
fn today(player: &Player) -> (String, u32) {
    let game = player.get("/daily").attrs("main form[method=post]", "action")[0].to_owned();
    (game, player.get("/puzzles/today").path.rsplit('/').next().unwrap().parse().unwrap())
}

/// These zones are 25 hours apart, so their dates always differ.
#[test]
fn the_zone_sets_today_and_a_day_already_begun_stays_open_when_it_changes() {
    let server = Server::with(&["--time-zone", "Pacific/Kiritimati"]);
    let player = server.player();
    let (east_game, east_puzzle) = today(&player);
    player.press(&player.get(&east_game), "first");

    let server = Server::inside(server.stop(), &["--time-zone", "Pacific/Pago_Pago"]);
    let player = player.at(&server);
    let (west_game, west_puzzle) = today(&player);
    assert!(west_game < east_game && west_puzzle < east_puzzle, "{west_game} {east_game}");
    assert_eq!(player.get(&east_game).status, 200);
    assert_eq!(server.player().get(&east_game).status, 404);
}

#[test]
fn the_privacy_page_follows_the_settings_in_every_language_and_leads_to_deleting() {
    let plain = Server::start();
    let school =
        Server::with(&["--forget-after-days", "93", "--public-url", "http://example.org/nim"]);
    for language in languages() {
        let [plain, school] =
            [&plain, &school].map(|server| server.player().speaking(&language).get("/privacy"));
        assert_has(&plain.text("main"), "400");
        assert!(!plain.text("main").contains("93") && school.text("main").contains("93"));
        let cookies = [&plain, &school].map(|page| page.all("main ul:first-of-type li").len());
        assert_eq!(cookies, [3, 4]);
    }

    let player = plain.player();
    player.take(&player.start("heaps=1"), "A1");
    let privacy = player.get("/privacy");
    player.press(&player.get(privacy.link_to("/delete")), "delete");
    assert_eq!(plain.game_count(), 0);
}
