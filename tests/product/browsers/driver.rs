//! Chromium, driven one step at a time.

use std::net::TcpStream;
use std::process::{Command, Stdio};

use reqwest::header::HeaderMap;
use serde_json::{Value, json};
use thirtyfour::prelude::*;
use tokio::runtime::Runtime;

use crate::support::{Ending, Game, Page, Process, Server, eventually, free_port, winning_move};

pub struct Browser {
    driver: WebDriver,
    runtime: Runtime,
    _chromedriver: Process,
}

impl Browser {
    pub fn without_javascript() -> Self {
        let browser = Self::launch(2);
        browser.open("data:text/html,<p>off<script>document.body.innerText = 'on'</script>");
        assert_eq!(browser.text("body"), "off");
        browser
    }

    /// Only for axe, which is itself a script.
    pub fn with_javascript() -> Self {
        Self::launch(1)
    }

    fn launch(javascript_setting: u8) -> Self {
        let port = free_port();
        let mut command = Command::new("chromedriver");
        let child = command.arg(format!("--port={port}")).stdout(Stdio::null()).spawn();
        let chromedriver = Process(child.expect("chromedriver must be on the PATH"));
        eventually(|| TcpStream::connect(("127.0.0.1", port)).ok());

        let mut options = DesiredCapabilities::chrome();
        // Browsers trust 127.0.0.1 as they trust https, which would hide what a home network does.
        let hosts = "--host-resolver-rules=MAP nim.test 127.0.0.1, MAP * ~NOTFOUND";
        let quiet = "--headless --disable-gpu --disable-quic --no-first-run --disable-sync --no-proxy-server \
                     --disable-background-networking --disable-component-update --ignore-certificate-errors";
        let as_root = rustix::process::geteuid().is_root().then_some("--no-sandbox");
        for arg in quiet.split(' ').chain([hosts]).chain(as_root) {
            options.add_arg(arg).unwrap();
        }
        let prefs =
            json!({ "profile.managed_default_content_settings.javascript": javascript_setting });
        options.add_experimental_option("prefs", prefs).unwrap();
        let runtime = Runtime::new().unwrap();
        let driver = runtime
            .block_on(async { WebDriver::new(format!("http://127.0.0.1:{port}"), options).await });
        let browser = Self { driver: driver.unwrap(), runtime, _chromedriver: chromedriver };
        browser.resize(360, 640);
        browser
    }

    #[track_caller]
    fn wait<T>(&self, step: impl Future<Output = WebDriverResult<T>>) -> T {
        self.runtime.block_on(step).unwrap()
    }

    pub fn devtools(&self, method: &str, params: Value) -> Value {
        self.wait(self.driver.cdp().send_raw(method, params))
    }

    pub fn resize(&self, width: u32, height: u32) {
        let metrics =
            json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": false });
        self.devtools("Emulation.setDeviceMetricsOverride", metrics);
        self.devtools("Emulation.setScrollbarsHidden", json!({ "hidden": true }));
    }

    pub fn prefer(&self, feature: &str, value: &str) {
        self.devtools(
            "Emulation.setEmulatedMedia",
            json!({ "features": [{ "name": feature, "value": value }] }),
        );
    }

    pub fn open(&self, url: &str) {
        self.wait(self.driver.goto(url));
    }

    pub fn visit(&self, server: &Server, path: &str) {
        self.open(&format!("http://nim.test:{}{path}", server.address.port()));
    }

    pub fn path(&self) -> String {
        self.wait(self.driver.current_url()).path().to_owned()
    }

    /// The driver may run a script to look at a page, even where the page may run none.
    pub fn evaluate(&self, script: &str) -> Value {
        self.wait(self.driver.execute(script, Vec::new())).json().clone()
    }

    #[track_caller]
    fn find(&self, css: &str) -> WebElement {
        self.wait(self.driver.find(By::Css(css)))
    }

    pub fn has(&self, css: &str) -> bool {
        !self.wait(self.driver.find_all(By::Css(css))).is_empty()
    }

    #[track_caller]
    pub fn text(&self, css: &str) -> String {
        self.wait(self.find(css).text())
    }

    #[track_caller]
    pub fn click(&self, css: &str) {
        let element = self.find(css);
        self.wait(element.scroll_into_view());
        self.wait(element.click());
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
            "ArrowDown" => (40, ""),
            _ => panic!("no code for {key}"),
        };
        for kind in ["keyDown", "keyUp"] {
            let event =
                json!({ "type": kind, "key": key, "windowsVirtualKeyCode": code, "text": text });
            self.devtools("Input.dispatchKeyEvent", event);
        }
    }

    pub fn is_focused(&self, css: &str) -> bool {
        self.evaluate(&format!("return document.activeElement.matches({css:?})")) == true
    }

    /// Does something that loads another page, and waits for that page.
    pub fn leaving(&self, step: impl FnOnce()) {
        let old = self.find("html");
        step();
        eventually(|| self.runtime.block_on(old.tag_name()).err());
        eventually(|| (self.evaluate("return document.readyState") == "complete").then_some(()));
    }

    #[track_caller]
    pub fn press(&self, css: &str) {
        self.leaving(|| self.click(css));
    }

    pub fn back(&self) {
        self.wait(self.driver.back());
    }

    pub fn start(&self, server: &Server, query: &str) {
        self.visit(server, &format!("/new?{query}"));
        self.press("[value=start]");
    }

    pub fn take(&self, mv: &str) {
        self.click(&format!("[name=move][value={mv}]"));
        self.press("[value=take]");
    }

    /// The document as it stands. The driver does not tell its status or headers.
    pub fn page(&self) -> Page {
        Page::new(&self.path(), 200, HeaderMap::new(), self.wait(self.driver.source()))
    }

    /// The game on the board, asked of the server itself with this browser's cookie.
    pub fn game(&self, server: &Server) -> Game {
        let cookie = self.wait(self.driver.get_named_cookie("nim_player"));
        let player = server.player();
        *player.cookie.lock().unwrap() = format!("nim_player={}", cookie.value);
        player.game(&self.page())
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

impl Drop for Browser {
    fn drop(&mut self) {
        let _ = self.runtime.block_on(self.driver.clone().quit());
    }
}
