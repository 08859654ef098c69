//! Starting each browser.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use serde_json::json;
use thirtyfour::Capabilities;
use thirtyfour::prelude::*;

use super::Browser;
use crate::support::Process;

/// Browsers trust 127.0.0.1 as they trust https, which would hide what a home network does.
const HOST: &str = "nim.test";

fn on_port(program: &str, port: u16) -> Command {
    let mut command = Command::new(program);
    command.arg(format!("--port={port}"));
    command
}

impl Browser {
    pub fn without_javascript() -> Self {
        Self::chromium(2).with_no_script_running()
    }

    /// Only for axe, which is itself a script.
    pub fn with_javascript() -> Self {
        Self::chromium(1)
    }

    fn with_no_script_running(self) -> Self {
        self.open("data:text/html,<p>off<script>document.body.innerText = 'on'</script>");
        assert_eq!(self.text("body"), "off");
        self
    }

    fn chromium(javascript_setting: u8) -> Self {
        let mut options = DesiredCapabilities::chrome();
        let hosts = format!("--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND");
        let quiet = "--headless --disable-gpu --disable-quic --no-first-run --disable-sync --no-proxy-server \
                     --disable-background-networking --disable-component-update --ignore-certificate-errors";
        let as_root = rustix::process::geteuid().is_root().then_some("--no-sandbox");
        for arg in quiet.split(' ').chain([hosts.as_str()]).chain(as_root) {
            options.add_arg(arg).unwrap();
        }
        let prefs =
            json!({ "profile.managed_default_content_settings.javascript": javascript_setting });
        options.add_experimental_option("prefs", prefs).unwrap();
        let browser = Self::launch(|port| on_port("chromedriver", port), options, HOST);
        browser.resize(360, 640);
        browser
    }

    pub fn firefox() -> Self {
        let prefs = json!({
            "javascript.enabled": false,
            "network.dns.localDomains": HOST,
            "network.proxy.type": 0,
        });
        let options = json!({ "moz:firefoxOptions": { "args": ["-headless"], "prefs": prefs } });
        let options: Capabilities = serde_json::from_value(options).unwrap();
        Self::launch(|port| on_port("geckodriver", port), options, HOST).with_no_script_running()
    }

    /// It has no headless mode and no way to map a name. Its driver needs scripts, so it is the
    /// server's policy that keeps the pages from running any.
    pub fn webkit() -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1200x24"]);
        let mut screen = Process(xvfb.stdout(Stdio::piped()).spawn().expect("Xvfb"));
        let display = BufReader::new(screen.0.stdout.take().unwrap()).lines().next();
        let command = |port| {
            let mut command = on_port("WebKitWebDriver", port);
            command.env("DISPLAY", format!(":{}", display.unwrap().unwrap()));
            command.env("no_proxy", "127.0.0.1");
            command
        };
        let mut browser = Self::launch(command, Capabilities::new(), "127.0.0.1");
        browser.helpers.push(screen);
        browser
    }
}
