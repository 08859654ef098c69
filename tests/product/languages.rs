//! Choosing a language, and what does not change with it.

use crate::support::{Page, Server, assert_has, languages, sample};

fn language(page: &Page) -> &str {
    page.attrs("html", "lang")[0]
}

fn switch<'a>(page: &'a Page, tag: &str) -> &'a str {
    page.attrs(&format!("footer a[lang={tag}]"), "href")[0]
}

#[test]
fn a_browser_gets_the_language_that_it_wants_most() {
    let server = Server::start();
    for (accepted, expected) in [
        ("", "en"),
        ("es-419,es;q=0.9,en;q=0.8", "es"),
        ("FR-ca", "fr"),
        ("de-AT, en;q=0.5", "de"),
        ("zh-CN,zh;q=0.9", "zh-Hans"),
        ("zh", "zh-Hans"),
        ("zh-Hans-SG", "zh-Hans"),
        ("ar-EG", "ar"),
        ("tlh, en-GB;q=0.8, de;q=0.5", "en"),
        ("en;q=0.1, de;q=0.9", "de"),
        ("tlh, fr ; Q=0.3, es;q=0.3", "fr"),
        ("de;q=0, fr;q=0.001", "fr"),
        ("de;q=0.000", "en"),
        ("tlh, *", "en"),
        ("de;q=NaN, ;;, é, -", "en"),
        ("und", "en"),
    ] {
        let page = server.player().speaking(accepted).get("/");
        assert_eq!((page.status, language(&page)), (200, expected), "{accepted}");
        assert_eq!(page.cookies().len(), 1, "only a choice is kept");
    }
}

#[test]
fn a_choice_outranks_the_browser_and_lasts_until_the_next() {
    let server = Server::start();
    let player = server.player().speaking("de");
    let board = player.get(switch(&player.get("/"), "ar"));
    assert_eq!((language(&board), board.attrs("html", "dir")), ("ar", vec!["rtl"]));
    assert_eq!(board.attrs("footer [aria-current]", "lang"), ["ar"]);
    assert_eq!(language(&player.take(&board, "A1")), "ar");
    assert_eq!(language(&player.get("/nowhere")), "ar");
    for (query, expected) in [
        ("tlh", "ar"),
        ("", "ar"),
        ("%ff", "ar"),
        ("ZH-hans", "zh-Hans"),
        ("es-MX", "es"),
        ("en", "en"),
    ] {
        assert_eq!(language(&player.get(&format!("/rules?lang={query}"))), expected, "{query}");
        assert_eq!(language(&player.get("/games")), expected, "{query}");
    }
    assert_eq!(player.get("/games").listed_games().len(), 1);

    *player.cookie.lock().unwrap() = "nim_lang=tlh".into();
    assert_eq!(language(&player.get("/")), "de");
}

#[test]
fn the_choice_is_kept_for_the_sub_path_and_through_a_redirect() {
    let server = Server::with(&["--public-url", "https://example.org/nim"]);
    let redirect = server.player().try_get("/nim/puzzles/today?lang=fr").unwrap();
    assert_eq!(redirect.status, 303);
    assert_eq!(
        redirect.cookies()[1],
        "nim_lang=fr; Path=/nim; Max-Age=34560000; HttpOnly; SameSite=Lax; Secure"
    );
}

#[test]
fn the_switch_leads_to_the_same_page() {
    let server = Server::start();
    let player = server.player();
    let long = format!("/rules?{}", "a&".repeat(2000));
    for (path, expected) in [
        ("/", "/"),
        ("/rules?lang=es", "/rules"),
        ("/worksheet?lang=es&sheet=7&key=off", "/worksheet?sheet=7&key=off"),
        ("/analysis?heaps=3+4%205&lang=es&slang=1&lang", "/analysis?heaps=3+4%205&slang=1"),
        ("//example.org/?a=%22%3E", "/example.org?a=%22%3E"),
        (&long, "/"),
    ] {
        let page = player.get(switch(&player.get(path), "fr"));
        assert_eq!((page.path.as_str(), language(&page)), (expected, "fr"));
    }
    assert_eq!(player.get("//example.org?set_lang=de").path, "/example.org");
    // To New game a bare language is no link to a setup, so it still remembers the last one.
    player.start("heaps=3,4,5&opponent=easy");
    assert_eq!(player.get("/new?lang=fr").field("opponent"), "easy");
}

#[test]
fn the_switch_works_for_one_page_where_cookies_are_off() {
    let server = Server::start();
    let page = server.player().try_get(switch(&server.player().get("/rules"), "de")).unwrap();
    assert_eq!((page.status, language(&page)), (200, "de"));
    assert_eq!(switch(&page, "fr"), "/rules?set_lang=fr");
}

#[test]
fn a_link_for_pupils_carries_the_teachers_language() {
    let server = Server::start();
    for (accepted, choice, expected) in
        [("es", "", "es"), ("es", "&lang=ar", "ar"), ("es", "&lang=en", "en"), ("en", "", "de")]
    {
        let teacher = server.player().speaking(accepted);
        let class = teacher.get(&format!("/new?heaps=21&max_take=3&action=share{choice}"));
        for link in [
            class.printed_link().strip_prefix(&server.url()).unwrap(),
            class.link_to("/new?"),
            teacher.get("/worksheet").link_to("key=off"),
            teacher.get("/chart?heaps=9").link_to("key=off"),
        ] {
            let pupil = server.player().speaking("de");
            assert_eq!(language(&pupil.get(link)), expected, "{link}");
            assert_eq!(language(&pupil.get("/")), expected, "{link}");
        }
    }
}

#[test]
fn the_text_formats_are_the_same_in_every_language() {
    let server = Server::start();
    let texts = |tag: &str| {
        let player = server.player().speaking(tag);
        player.get(&format!("/?lang={tag}"));
        let game = player.start_awaiting_sample();
        [
            game.raw_text("pre"),
            player.outgoing(&game),
            player.get_text(&format!("{}/text?lang={tag}", game.path)),
            player.get_text("/rules.md"),
            player.post_body("/reply", sample("first-move")).body,
            player.post_body("/reply", sample("tally-disagrees")).body,
        ]
    };
    let english = texts("en");
    assert_has(&english[5], "marks but says");
    for tag in languages() {
        assert_eq!(texts(&tag), english, "{tag}");
    }
}

#[test]
fn digits_are_read_in_every_script() {
    let server = Server::start();
    let player = server.player();
    for (heaps, limit, take) in [
        ("٣، ٤، ١٥", "٣", "c ٢"),
        ("\u{200f}۳؛۴ \u{2066}۱۵\u{2069}", "\u{61c}۳ ", "C۲"),
        ("３、４、１５", "３", "ｃ２"),
        ("三，四，一五", "三", "C二"),
    ] {
        let setup = player.get("/new").press("start").with("opponent", "local");
        let setup = setup.with("heaps", "custom").with("custom", heaps).with("max_take", limit);
        let take =
            player.submit(&setup).press("take").without("action").forging("typed_move", take);
        let game = player.game(&player.submit(&take));
        assert_eq!((game.heaps, game.max_take), (vec![3, 4, 13], Some(3)), "{heaps}");
    }
}

#[test]
fn a_take_set_can_be_typed_as_the_board_words_it() {
    let server = Server::start();
    for tag in ["en", "es", "fr", "de", "zh-Hans", "ar"] {
        let player = server.player().speaking(tag);
        let rule = player.start("heaps=9&takes=1,3,4").text("main strong");
        let list = &rule[rule.find('1').unwrap()..=rule.find('4').unwrap()];
        let setup = player.get("/new?heaps=9").press("change").with("takes", list);
        assert_eq!(player.submit(&setup).moves(), ["A1", "A3", "A4"], "{list}");
    }
}

#[test]
fn a_message_from_a_right_to_left_mail_program_reads_as_a_clean_one() {
    let server = Server::start();
    let reply = |text: &str| server.player().post_body("/reply", text);
    for name in ["first-move", "top-posted", "bottom-posted"] {
        let clean = sample(name);
        let arabic = |c: char| c.to_digit(10).and_then(|digit| char::from_u32(0x660 + digit));
        let lines = clean.lines().map(|line| format!("\u{202b}{line}\u{202c}\u{200f}\n"));
        let written =
            String::from_iter(String::from_iter(lines).chars().map(|c| arabic(c).unwrap_or(c)));
        let answer = reply(&written);
        assert_eq!((answer.status, answer.body), (200, reply(&clean).body), "{name}");
    }
}
