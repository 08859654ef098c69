//! Behind a real nginx, with a real browser in front.

use std::fs;
use std::net::TcpStream;
use std::process::{Command, Stdio};

use super::addresses::crawl;
use super::code_blocks;
use crate::browsers::Browser;
use crate::support::{
    Ending, Player, Process, Seat, Server, Status, assert_has, eventually, free_port,
};

/// Proxies `location` on each of `listens`. `UPSTREAM` in it stands for the server.
fn nginx(server: &Server, port: u16, listens: &str, location: &str) -> Process {
    let folder = server.folder.path();
    let certificate =
        "req -x509 -newkey rsa:2048 -nodes -subj /CN=nim.test -keyout key.pem -out cert.pem";
    let made =
        Command::new("openssl").args(certificate.split(' ')).current_dir(folder).output().unwrap();
    assert!(made.status.success());
    let location = location.replace("UPSTREAM", &server.url());
    let temp_paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        .map(|kind| format!("{kind}_temp_path tmp;"));
    let config = format!(
        "daemon off; master_process off; pid nginx.pid; events {{}}
         http {{ access_log off; {}
           server {{ {listens} ssl_certificate cert.pem; ssl_certificate_key key.pem; {location} }} }}",
        temp_paths.concat()
    );
    fs::write(folder.join("nginx.conf"), config).unwrap();
    let mut command = Command::new("/usr/sbin/nginx");
    command.arg("-p").arg(folder).args(["-c", "nginx.conf", "-e", "stderr"]).stdin(Stdio::null());
    let nginx = Process(command.spawn().unwrap());
    eventually(|| TcpStream::connect(("127.0.0.1", port)).ok());
    nginx
}

fn plain(port: u16) -> String {
    format!("listen 127.0.0.1:{port};")
}

const HOSTS: [&str; 2] = ["", "proxy_set_header Host $host;"];

#[test]
#[ignore = "needs nginx and chromium"]
fn any_host_header_sub_path_or_referrer_policy_works_with_a_public_url() {
    let browser = Browser::without_javascript();
    let no_referrer = "add_header Referrer-Policy no-referrer;";
    for (prefix, location) in [
        ("", format!("location / {{ proxy_pass UPSTREAM; {} }}", HOSTS[0])),
        ("", format!("location / {{ proxy_pass UPSTREAM; {} }}", HOSTS[1])),
        ("", format!("location / {{ proxy_pass UPSTREAM; {no_referrer} }}")),
        ("/nim", "location /nim { proxy_pass UPSTREAM; }".to_owned()),
        ("/nim", "location /nim/ { proxy_pass UPSTREAM/; }".to_owned()),
        ("/nim", "location /nim { proxy_pass UPSTREAM/; }".to_owned()),
    ] {
        let port = free_port();
        let public = format!("http://nim.test:{port}{prefix}");
        let server = Server::with(&["--public-url", &public]);
        let _nginx = nginx(&server, port, &plain(port), &location);
        browser.open(&public);
        browser.play_out(Ending::Normal);
        assert_eq!(browser.game(&server).status, Status::Won(Seat::A), "{location}");
        crawl(&Player::new(&format!("http://127.0.0.1:{port}")), prefix);
    }
}

#[test]
#[ignore = "needs nginx and chromium"]
fn without_a_public_url_the_refusal_names_the_setting() {
    let browser = Browser::without_javascript();
    for host in HOSTS {
        let (server, port) = (Server::start(), free_port());
        let _nginx = nginx(
            &server,
            port,
            &plain(port),
            &format!("location / {{ proxy_pass UPSTREAM; {host} }}"),
        );
        browser.open(&format!("http://nim.test:{port}/"));
        browser.take("A1");
        assert_has(&browser.text("main"), "--public-url");
        assert_eq!(server.game_count(), 0);
    }
}

#[test]
#[ignore = "needs nginx and chromium"]
fn with_tls_in_front_and_on_plain_http_afterwards() {
    for has_public_url in [true, false] {
        let (browser, port) = (Browser::without_javascript(), free_port());
        let public = format!("https://nim.test:{port}");
        let server =
            if has_public_url { Server::with(&["--public-url", &public]) } else { Server::start() };
        let location =
            "location / { proxy_pass UPSTREAM; proxy_set_header X-Forwarded-Proto https; }";
        let _nginx = nginx(&server, port, &format!("listen 127.0.0.1:{port} ssl;"), location);
        browser.open(&public);
        browser.play_out(Ending::Normal);
        assert_eq!(browser.game(&server).status, Status::Won(Seat::A));

        browser.visit(&server, "/learn/1");
        browser.take("A5");
        if has_public_url {
            assert_eq!(browser.page().link_to(&public), format!("{public}/"));
            browser.open(&public);
            assert_eq!(browser.game(&server).start, [1, 3, 5], "the secure cookie must be kept");
        } else {
            assert_eq!(browser.game(&server).status, Status::Won(Seat::A));
        }
    }
}

#[test]
#[ignore = "needs nginx and chromium"]
fn a_mistyped_address_leads_to_the_same_games() {
    let (browser, port) = (Browser::without_javascript(), free_port());
    let site = format!("http://nim.test:{port}");
    let server = Server::with(&["--public-url", &format!("{site}/nim")]);
    let location = "location ~* ^/nim/ { rewrite (?i)^/nim(/.*) $1 break; proxy_pass UPSTREAM; }";
    let _nginx = nginx(&server, port, &plain(port), location);
    browser.open(&format!("{site}/nim/"));
    browser.take("C1");
    let game = browser.path();
    for path in ["//nim/", "/Nim/", "/nim/", &game.replace("/nim", "/NIM")] {
        browser.open(&format!("{site}{path}"));
        assert_eq!(browser.page().game_path(), game, "{path}");
    }
}

#[test]
#[ignore = "needs nginx and chromium"]
fn a_school_is_set_up_as_its_page_of_the_docs_says() {
    let (browser, port) = (Browser::without_javascript(), free_port());
    let site = format!("https://nim.test:{port}");
    let manual = include_str!("../../../docs/school.md").replace("https://schule.example", &site);
    let [settings, location, _for_caddy] = Vec::from_iter(code_blocks(&manual)).try_into().unwrap();
    let server = Server::after(&format!("set -a\n{settings}set +a"));
    let location = location.replace("http://127.0.0.1:8080", "UPSTREAM");
    let _nginx = nginx(&server, port, &format!("listen 127.0.0.1:{port} ssl;"), &location);

    browser.open(&format!("{site}/nim"));
    browser.play_out(Ending::Normal);
    assert_eq!(browser.game(&server).status, Status::Won(Seat::A));
    let page = browser.page();
    assert_eq!(page.text("header a"), "Nim an unserer Schule");
    assert_eq!(page.texts(&format!("footer a[href^='{site}']")), ["Impressum", "Datenschutz"]);
    assert_eq!(server.player().get("/nim/").attrs("html", "lang"), ["de"]);
}
