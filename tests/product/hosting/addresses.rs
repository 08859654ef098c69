//! Sub-paths, public addresses, and what every page may load.

use std::collections::HashSet;

use url::Url;

use super::{connect, rest_of};
use crate::support::{Page, Player, Server, assert_has, languages};

/// Follows every link on every kind of page, checking each address met on the way.
pub fn crawl(player: &Player, prefix: &str) {
    let get = |route: &str| player.get(&format!("{prefix}{route}"));
    let over = player.play_out(player.take(&get("/"), "A1"));
    let by_message = player.take(&player.press(&get("/new?opponent=message"), "start"), "A1");
    let mut queue = vec![over.path, by_message.path, format!("{prefix}/nowhere")];
    let mut kinds = HashSet::new();
    while let Some(path) = queue.pop() {
        let page = player.get(&path);
        let is_refused = path.contains("/nowhere");
        assert_eq!(page.status, if is_refused { 404 } else { 200 }, "{path}");
        assert!(page.path.starts_with(&format!("{prefix}/")), "{path} led to {}", page.path);
        if !page.header("content-type").starts_with("text/html") {
            continue;
        }
        assert!(
            page.header("content-security-policy").starts_with("default-src 'none';"),
            "{path}"
        );
        assert_eq!(page.header("referrer-policy").split(',').next(), Some("same-origin"));
        assert!(
            !page.has("script, style, [style], [src]") && page.all("[autofocus]").len() < 2,
            "{path}"
        );
        assert_eq!(page.attrs("footer nav a", "lang"), languages(), "{path}");
        let links =
            page.attrs("[href]:not([href^='#'], [href^='mailto:'], [href^='data:'])", "href");
        for address in links.iter().chain(&page.attrs("form", "action")) {
            assert!(address.starts_with(&format!("{prefix}/")), "{address} on {path}");
        }
        // Analysis and puzzles go on for ever, so one of each shape of address is enough.
        let shape = |link: &str| link.replace(|c: char| c.is_ascii_hexdigit() || c == ',', "");
        let is_english = |link: &&str| !link.contains("lang=") || link.ends_with("lang=en");
        let unseen = links.into_iter().filter(is_english).filter(|link| kinds.insert(shape(link)));
        queue.extend(unseen.map(str::to_owned));
    }
    assert!(kinds.len() > 25, "{kinds:?}");
}

#[test]
fn every_address_follows_the_sub_path() {
    for (public, prefix) in
        [("", ""), ("/nim", "/nim"), ("/play/nim/", "/play/nim"), ("/games", "/games")]
    {
        let server = Server::with(&["--public-url", &format!("http://example.org{public}")]);
        let player = server.player();
        crawl(&player, prefix);
        let path = if prefix.is_empty() { "/" } else { prefix };
        assert_has(
            player.post_body(&format!("{prefix}/new"), "").header("set-cookie"),
            &format!("; Path={path};"),
        );
        assert_has(
            &player.get(&format!("{prefix}/robots.txt")).body,
            &format!("Disallow: {prefix}/analysis\n"),
        );
    }
}

#[test]
fn a_missing_pages_language_links_have_the_sub_path_once() {
    let server = Server::with(&["--public-url", "http://example.org/nim"]);
    for path in ["/nim/nowhere", "/nowhere"] {
        let page = server.player().get(path);
        assert_eq!(page.attrs("footer a[lang=de]", "href"), ["/nim/nowhere?set_lang=de"]);
    }
}

#[test]
fn a_proxy_may_keep_or_strip_the_sub_path_even_one_spelt_like_a_route() {
    for prefix in ["/nim", "/games", "/games/nim"] {
        let server = Server::with(&["--public-url", &format!("http://example.org{prefix}")]);
        let player = server.player();
        let game = player.take(&player.get("/"), "A1");
        for path in
            [&game.path, game.path.strip_prefix(prefix).unwrap(), &format!("{prefix}/"), "/"]
        {
            assert_eq!(player.get(path).game_path(), game.path, "{path}");
        }
        for path in ["/games", "//games", &format!("{prefix}/games"), &format!("{prefix}/games/")] {
            assert_eq!(player.get(path).listed_games(), [&game.path], "{path}");
        }
        assert_eq!(player.get(&format!("{prefix}?heap=B")).status, 200);
        // The browser sends no cookie outside the sub-path, and must not be given another.
        let stray = server.player().get(&format!("{prefix}rules"));
        assert_eq!((stray.status, stray.header("set-cookie")), (404, ""));
    }
}

/// The redirect or the links in the answer to `target`, which is sent exactly as it is written.
fn addresses_in_answer(server: &Server, target: &str, cookie: &str) -> Vec<String> {
    let request = format!("GET {target} HTTP/1.0\r\nHost: nim.test\r\nCookie: {cookie}\r\n\r\n");
    let answer = rest_of(connect(server, &request));
    let (head, body) = answer.split_once("\r\n\r\n").unwrap();
    let page = Page::new(target, 200, Default::default(), body.to_owned());
    let location = head.lines().filter_map(|line| line.strip_prefix("location: "));
    let links = page.attrs("a", "href").into_iter().chain(page.attrs("form", "action"));
    location.chain(links).map(str::to_owned).collect()
}

#[test]
fn no_address_that_is_asked_for_comes_back_as_another_sites() {
    let player = format!("nim_player={}", uuid::Uuid::new_v4());
    let pieces = ["", "/", "\\", "%5C", "%2F", ".", "..", "nim", "@"];
    for site in ["http://nim.test/", "http://nim.test/nim/"] {
        let (server, site) = (Server::with(&["--public-url", site]), Url::parse(site).unwrap());
        for (first, second) in pieces.into_iter().flat_map(|a| pieces.map(|b| (a, b))) {
            let target = format!("/{first}{second}other.example?set_lang=de");
            // The language's redirect, a page with the language links, and a strayed browser's.
            for cookie in [&player, "", "nim_at.nim=1"] {
                let addresses = addresses_in_answer(&server, &target, cookie);
                assert!(!addresses.is_empty(), "{target}");
                for address in addresses {
                    let leads_to = site.join(&address).unwrap();
                    assert_eq!(leads_to.origin(), site.origin(), "{target} gave {address}");
                }
            }
        }
    }
}

#[test]
fn the_public_address_is_a_trusted_origin_and_https_makes_the_cookie_secure() {
    let server = Server::with(&["--public-url", "https://Example.org:443/"]);
    let mut player = server.player();
    let page = player.get("/");
    assert!(page.header("set-cookie").ends_with("; Secure"));
    let form = page.press("take").with("move", "A1");
    player.headers = vec![("origin", "https://example.org:8443".into())];
    let refused = player.send(&form);
    assert_eq!(refused.status, 403);
    assert_has(&refused.text("main"), "https://example.org");
    player.headers = vec![("origin", "https://example.org".into())];
    player.submit(&form);
}

#[test]
fn assets_are_kept_for_good_and_set_no_cookie() {
    let server = Server::start();
    let player = server.player();
    for path in player.get("/rules").attrs("[rel=stylesheet]", "href") {
        let asset = player.get(path);
        assert_eq!(
            (asset.status, asset.header("cache-control")),
            (200, "max-age=31536000, immutable")
        );
        assert_eq!(asset.header("set-cookie"), "");
        assert!(asset.body.contains('{'));
    }
}

#[test]
fn a_browser_that_holds_its_cookie_back_is_sent_to_the_right_address_once() {
    let server = Server::with(&["--public-url", "http://example.org/play/nim"]);
    let player = server.player();
    let started = player.post_body("/new", "");
    let (marker, whole_jar) = (started.cookies()[1], player.cookie.lock().unwrap().clone());
    assert!(marker.starts_with("nim_at.play.nim=1; Path=/;"), "{marker}");

    // What arrives from `//play/nim/games?show=all`, through a proxy that strips the sub-path.
    *player.cookie.lock().unwrap() = "nim_at.play.nim=1".to_owned();
    // Nothing but a page would put the marker back, so nothing else takes it away.
    let text = player.try_get("/rules.md").unwrap();
    assert_eq!((text.status, text.header("set-cookie")), (200, ""));
    let stray = player.try_get("/games?show=all").unwrap();
    assert_eq!((stray.status, stray.header("location")), (303, "/play/nim/games?show=all"));
    assert_eq!(stray.headers.get_all("set-cookie").iter().count(), 1);
    assert!(stray.header("set-cookie").starts_with("nim_at.play.nim=0; Path=/;"));
    assert_eq!(player.try_get("/games").unwrap().status, 200, "a cookie may really be lost");

    *player.cookie.lock().unwrap() = whole_jar.replace("nim=1", "nim=0");
    assert_eq!(player.get("/play/nim/games").cookies(), [marker]);
}

#[test]
fn the_manifest_names_icons_of_the_sizes_that_it_says_under_the_sub_path() {
    let server = Server::with(&["--public-url", "http://example.org/nim"]);
    let player = server.player();
    let page = player.get("/nim/");
    let manifest = player.get(page.attrs("link[rel=manifest]", "href")[0]);
    assert_eq!(manifest.header("content-type"), "application/manifest+json");
    let manifest: serde_json::Value = serde_json::from_str(&manifest.body).unwrap();
    assert_eq!(manifest["start_url"], "/nim/");
    let colour = manifest["theme_color"].as_str().unwrap();
    assert_eq!(page.attrs("[name=theme-color]:not([media])", "content"), [colour]);
    assert_has(
        &player.get(page.attrs("[rel=stylesheet]", "href")[0]).body,
        &format!("--paper:{colour}"),
    );

    let (inline, files) = manifest["icons"].as_array().unwrap().split_last().unwrap();
    assert_eq!(inline["src"], page.attrs("[rel=icon]", "href")[0]);
    let sizes = files.iter().map(|icon| {
        let request = player.request(reqwest::Method::GET, icon["src"].as_str().unwrap());
        let png = request.send().unwrap().bytes().unwrap();
        let width = u32::from_be_bytes(png[16..20].try_into().unwrap());
        assert_eq!(icon["sizes"], format!("{width}x{width}"));
        width
    });
    assert_eq!(Vec::from_iter(sizes), [192, 512]);
}
