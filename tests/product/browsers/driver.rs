//! A browser, driven one step at a time.

use std::net::TcpStream;
use std::process::{Command, Stdio};
use std::sync::Arc;

use reqwest::header::HeaderMap;
use serde_json::{Value, json};
use thirtyfour::Capabilities;
use thirtyfour::prelude::*;
use thirtyfour::support::base64_decode;
use tokio::runtime::Runtime;

use crate::support::{
    Ending, Game, Page, Player, Process, Server, eventually, free_port, winning_move,
};

/// `all` fails on a selector that matches nothing, so that no check passes for want of something to
/// look at. `any` is for what a page may lack.
pub const HELPERS: &str = "
    const box = element => element.getBoundingClientRect();
    const any = css => [...document.querySelectorAll(css)];
    const all = css => {
        for (const part of css.split(', ')) if (!any(part).length) throw Error(`no ${part} in ${location}`);
        return any(css);
    };
    const isOffScreen = e => scrollY > 0 || box(e).top < 0 || box(e).left < 0
        || box(e).bottom > innerHeight || box(e).right > innerWidth;
    const isCovered = e => [0.15, 0.5, 0.85].some(part => !e.contains(document.elementFromPoint(
        box(e).left + box(e).width / 2, box(e).top + box(e).height * part)));
    const least = e => Math.round(Math.min(box(e).width, box(e).height));";

/// A new page takes no taps for a moment, which is no time to a person.
const SKIP_HOLD: &str = "document.body.getAnimations().forEach(hold => hold.finish());";

#[derive(Clone)]
pub struct Browser {
    session: Arc<Session>,
    /// The name by which it reaches a server.
    host: &'static str,
}

struct Session {
    driver: WebDriver,
    runtime: Runtime,
    /// The programs that it needs, which end with it.
    _helpers: Vec<Process>,
}

impl Browser {
    /// Starts a WebDriver server, which `command` makes listen on a port, and a session in it.
    pub(super) fn launch(
        command: impl FnOnce(u16) -> Command,
        capabilities: impl Into<Capabilities>,
        host: &'static str,
        mut helpers: Vec<Process>,
    ) -> Self {
        let port = free_port();
        let mut command = command(port);
        let child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn();
        helpers.insert(0, Process(child.unwrap_or_else(|error| panic!("{command:?}: {error}"))));
        eventually(|| TcpStream::connect(("127.0.0.1", port)).ok());
        let runtime = Runtime::new().unwrap();
        let address = format!("http://127.0.0.1:{port}");
        let driver = runtime.block_on(async { WebDriver::new(address, capabilities).await });
        let session = Session { driver: driver.unwrap(), runtime, _helpers: helpers };
        Self { session: Arc::new(session), host }
    }

    /// Whether a test holds a copy of it.
    pub(super) fn is_in_use(&self) -> bool {
        Arc::strong_count(&self.session) > 1
    }

    /// A new tab has no history, and none of the old one's size or preferences.
    pub(super) fn start_afresh(&self) {
        let driver = &self.session.driver;
        let tab = self.wait(driver.new_tab());
        self.wait(driver.close_window());
        self.wait(driver.switch_to_window(tab));
        self.devtools("Network.clearBrowserCookies", json!({}));
        self.devtools("Emulation.setScrollbarsHidden", json!({ "hidden": true }));
        self.resize(360, 640);
    }

    #[track_caller]
    fn wait<T>(&self, step: impl Future<Output = WebDriverResult<T>>) -> T {
        self.session.runtime.block_on(step).unwrap()
    }

    pub fn devtools(&self, method: &str, params: Value) -> Value {
        self.wait(self.session.driver.cdp().send_raw(method, params))
    }

    pub fn resize(&self, width: u32, height: u32) {
        let metrics =
            json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": false });
        self.devtools("Emulation.setDeviceMetricsOverride", metrics);
    }

    /// As the browser's own setting does, which is not the same as zooming.
    pub fn set_text_size(&self, percent: u32) {
        self.devtools(
            "Page.setFontSizes",
            json!({ "fontSizes": { "standard": 16 * percent / 100 } }),
        );
    }

    /// Where there are no DevTools. The page gets a little less than this.
    pub fn resize_window(&self, width: u32, height: u32) {
        self.wait(self.session.driver.set_window_rect(0, 0, width, height));
    }

    pub fn screenshot(&self) -> Vec<u8> {
        self.wait(self.session.driver.screenshot_as_png())
    }

    /// The paper is in inches. WebDriver's own command gives up after ten seconds, which a slow
    /// machine may need for the largest chart.
    pub fn pdf(&self, width: f64, height: f64) -> Vec<u8> {
        let paper = json!({ "paperWidth": width, "paperHeight": height });
        base64_decode(self.devtools("Page.printToPDF", paper)["data"].as_str().unwrap()).unwrap()
    }

    /// Each is a media feature and its value.
    pub fn prefer(&self, features: &[(&str, &str)]) {
        let features = features.iter().map(|(name, value)| json!({ "name": name, "value": value }));
        self.devtools(
            "Emulation.setEmulatedMedia",
            json!({ "features": Vec::from_iter(features) }),
        );
    }

    pub fn open(&self, url: &str) {
        self.wait(self.session.driver.goto(url));
    }

    /// Opens a page that must be there.
    #[track_caller]
    pub fn visit(&self, server: &Server, path: &str) {
        self.visit_with_status(server, path, 200);
    }

    #[track_caller]
    pub fn visit_with_status(&self, server: &Server, path: &str, status: u16) {
        self.open(&format!("http://{}:{}{path}", self.host, server.address.port()));
        assert_eq!(self.status(), status, "{path}");
    }

    /// That of the page which is open. Not every browser tells it, and then the server is asked again.
    fn status(&self) -> u16 {
        let status =
            self.evaluate("return performance.getEntriesByType('navigation')[0].responseStatus");
        match status.as_u64() {
            Some(status) => status as u16,
            None => self.ask_again().status,
        }
    }

    /// The page that is open, as the server gives it to a program with this browser's cookie.
    fn ask_again(&self) -> Page {
        let origin = self.evaluate("return `http://127.0.0.1:${location.port}`");
        self.player_at(origin.as_str().unwrap()).get(&self.address())
    }

    fn player_at(&self, origin: &str) -> Player {
        let cookie = self.wait(self.session.driver.get_named_cookie("nim_player"));
        let player = Player::new(origin);
        *player.cookie.lock().unwrap() = format!("nim_player={}", cookie.value);
        player
    }

    pub fn path(&self) -> String {
        self.wait(self.session.driver.current_url()).path().to_owned()
    }

    /// The path with its query.
    pub fn address(&self) -> String {
        self.evaluate("return location.pathname + location.search").as_str().unwrap().to_owned()
    }

    /// `cookie` is `name=value`, and is for the site of the page that is open.
    pub fn set_cookie(&self, cookie: &str) {
        let url = self.evaluate("return location.origin");
        for (name, value) in cookie.split("; ").map(|pair| pair.split_once('=').unwrap()) {
            self.devtools("Network.setCookie", json!({ "name": name, "value": value, "url": url }));
        }
    }

    /// The driver may run a script to look at a page, even where the page may run none.
    #[track_caller]
    pub fn evaluate(&self, script: &str) -> Value {
        self.wait(self.session.driver.execute(script, Vec::new())).json().clone()
    }

    #[track_caller]
    fn find(&self, css: &str) -> WebElement {
        self.wait(self.session.driver.find(By::Css(css)))
    }

    pub fn has(&self, css: &str) -> bool {
        !self.wait(self.session.driver.find_all(By::Css(css))).is_empty()
    }

    #[track_caller]
    pub fn text(&self, css: &str) -> String {
        self.wait(self.find(css).text())
    }

    /// Runs a script that has the [`HELPERS`], on a page that is ready to be touched.
    #[track_caller]
    pub fn measure(&self, script: &str) -> Value {
        self.evaluate(&format!("{SKIP_HOLD} {HELPERS} {script}"))
    }

    #[track_caller]
    pub fn click(&self, css: &str) {
        self.measure(&format!(
            "all({css:?})[0].scrollIntoView({{ block: 'center', inline: 'center' }})"
        ));
        self.wait(self.find(css).click());
    }

    /// Clicks a radio button. WebKit may drop a click that comes while its window is changing size.
    pub fn choose(&self, css: &str) {
        eventually(|| {
            self.click(css);
            self.has(&format!("{css}:checked")).then_some(())
        });
    }

    pub fn fill(&self, css: &str, text: &str) {
        self.wait(self.find(css).send_keys(text));
    }

    /// Through DevTools, because chromedriver repeats a key action that starts a navigation.
    pub fn key(&self, key: &str) {
        let (code, text) = match key {
            "Enter" => (13, "\r"),
            " " => (32, " "),
            "Tab" => (9, ""),
            "ArrowLeft" => (37, ""),
            "ArrowRight" => (39, ""),
            "ArrowDown" => (40, ""),
            _ => panic!("no code for {key}"),
        };
        for kind in ["keyDown", "keyUp"] {
            let event =
                json!({ "type": kind, "key": key, "windowsVirtualKeyCode": code, "text": text });
            self.devtools("Input.dispatchKeyEvent", event);
        }
    }

    #[track_caller]
    pub fn tab_to(&self, css: &str) {
        let found = (0..30).any(|_| {
            self.key("Tab");
            self.is_focused(css)
        });
        assert!(found, "Tab never reached {css}");
    }

    pub fn is_focused(&self, css: &str) -> bool {
        self.evaluate(&format!("return document.activeElement.matches({css:?})")) == true
    }

    /// Does something that loads another page, and waits for that page.
    pub fn leaving(&self, step: impl FnOnce()) {
        let old = self.find("html");
        step();
        eventually(|| self.session.runtime.block_on(old.tag_name()).err());
        eventually(|| (self.evaluate("return document.readyState") == "complete").then_some(()));
    }

    #[track_caller]
    pub fn press(&self, css: &str) {
        self.leaving(|| self.click(css));
    }

    pub fn back(&self) {
        self.wait(self.session.driver.back());
    }

    pub fn start(&self, server: &Server, query: &str) {
        self.visit(server, &format!("/new?{query}"));
        self.press("[value=start]");
    }

    pub fn take(&self, mv: &str) {
        self.choose(&format!("[name=move][value={mv}]"));
        self.press("[value=take]");
    }

    /// The document as it stands. The driver does not tell its headers.
    pub fn page(&self) -> Page {
        Page::new(
            &self.path(),
            self.status(),
            HeaderMap::new(),
            self.wait(self.session.driver.source()),
        )
    }

    /// The game on the board, asked of the server itself with this browser's cookie.
    pub fn game(&self, server: &Server) -> Game {
        self.player_at(&server.url()).game(&self.page())
    }

    /// A winning move if there is one, and else the first.
    pub fn best_move(&self, ending: Ending) -> String {
        let page = self.page();
        winning_move(&page.offered_heaps(), ending).unwrap_or_else(|| page.moves()[0].to_owned())
    }

    pub fn play_out(&self, ending: Ending) {
        while self.has("[value=take]") {
            self.take(&self.best_move(ending));
        }
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        let _ = self.runtime.block_on(self.driver.clone().quit());
    }
}
