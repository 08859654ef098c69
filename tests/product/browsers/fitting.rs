//! Measuring whether a board fits, in each language and on each screen.

use std::sync::LazyLock;

use serde_json::{Value, json};

use super::Browser;
use crate::support::{Page, Player, Server, languages};

pub type Screen = (u32, u32);

/// The first two are the tightest: a small phone upright, and one on its side.
const SCREENS: [Screen; 6] =
    [(375, 553), (740, 340), (360, 640), (820, 1100), (1280, 720), (1920, 1080)];

/// English is measured on every screen. So are the others under `.ci/release`.
pub fn screens(tag: &str) -> &'static [Screen] {
    static IS_FOR_RELEASE: LazyLock<bool> =
        LazyLock::new(|| std::env::var_os("TEST_EVERY_SCREEN").is_some());
    if tag == "en" || *IS_FOR_RELEASE { &SCREENS } else { &SCREENS[..2] }
}

/// Each way not to fit: its name, what it can happen to, and a script that tells.
const MISFITS: [(&str, &str, &str); 5] = [
    (
        "off screen",
        ".rule, .players, h1, .turn, .news, .alert, .lesson, #why, .small-chart, .pairs, .badge, .stone, .track, .cups, .take, .say-trap, .next-steps",
        "isOffScreen(e)",
    ),
    ("covered", ".stone, .take, .next-steps > :not(input)", "isCovered(e)"),
    ("under 24 px", "[name=move], [name=heap]", "least(e) < 24"),
    ("spilling", ".status", "e.scrollHeight > e.clientHeight + 8"),
    ("under 44 px", "[name=action], .tools a, .next-steps a", "least(e) < 44"),
];

/// What does not fit, and where each heap stands. It fails on a page that has no board.
fn look(browser: &Browser) -> [Value; 2] {
    let found = MISFITS.map(|(name, css, test)| {
        format!(
            "...any('{css}').filter(e => {test}).map(e => '{name}: ' + e.outerHTML.slice(0, 90))"
        )
    });
    let script = format!(
        "all('.players, h1, .status, :is(.take,.next-steps)');
         return [[{}], all(':is(.stones,.track)').map(box).map(b => [b.left, b.top, b.bottom].map(Math.round))]",
        found.join(",")
    );
    serde_json::from_value(browser.measure(&script)).unwrap()
}

/// Whatever of the words, the stones and the buttons is off the screen, covered, or too small to hit.
pub fn misfits(browser: &Browser) -> Value {
    let [misfits, _] = look(browser);
    misfits
}

/// A program plays each game once, and a browser with its cookie looks at the pages.
pub struct Fitting<'a> {
    server: &'a Server,
    pub browser: Browser,
    faults: Vec<String>,
}

impl<'a> Fitting<'a> {
    pub fn new(server: &'a Server, player: &Player) -> Self {
        let browser = Browser::for_measuring();
        player.get("/");
        browser.visit(server, "/");
        browser.set_cookie(&player.cookie.lock().unwrap());
        Self { server, browser, faults: Vec::new() }
    }

    /// In every language. Returns where the heaps stand, on each screen.
    pub fn check(&mut self, page: &Page) -> Vec<(String, Value)> {
        self.check_after(page, |_| {})
    }

    /// Checks the page that `step` leads to from this one.
    pub fn check_after(&mut self, page: &Page, step: impl Fn(&Browser)) -> Vec<(String, Value)> {
        let mut places = Vec::new();
        for tag in languages() {
            let path = format!(
                "{}{}lang={tag}",
                page.path,
                if page.path.contains('?') { '&' } else { '?' }
            );
            self.browser.visit(self.server, &path);
            step(&self.browser);
            for &(width, height) in screens(&tag) {
                self.browser.resize(width, height);
                let ([misfits, heaps], view) =
                    (look(&self.browser), format!("{tag}, {width}x{height}"));
                if misfits != json!([]) {
                    self.faults.push(format!("{view}, {}, {path}: {misfits}", page.text("title")));
                }
                places.push((view, heaps));
            }
        }
        places
    }

    #[track_caller]
    pub fn assert_all_fitted(self) {
        assert!(self.faults.is_empty(), "{:#?}", self.faults);
    }
}

#[test]
#[ignore = "needs chromium"]
fn every_part_that_is_measured_is_on_some_page() {
    let (server, browser) = (Server::start(), Browser::for_measuring());
    let mut unseen = Vec::from_iter(MISFITS.iter().flat_map(|(_, css, _)| css.split(", ")));
    browser.start(&server, "opponent=local&seating=opposite");
    for (path, status) in [
        ("/?hint=4", 200),
        ("/learn/31", 200),
        ("/climb/count", 200),
        ("/new?heaps=race-20", 200),
        ("/machine", 200),
        ("/learn/17?answer=a", 200),
        ("/puzzles/1?move=A99", 422),
    ] {
        browser.visit_with_status(&server, path, status);
        unseen.retain(|css| !browser.has(css));
    }
    assert_eq!(unseen, [""; 0]);
}

#[test]
#[ignore = "needs chromium"]
fn each_kind_of_misfit_is_found_where_it_is_planted() {
    let (server, browser) = (Server::start(), Browser::for_measuring());
    let plants = [
        ("h1", "margin-left: -999px"),
        (".take", "pointer-events: none"),
        ("[name=heap]", "scale: 0.1"),
        (".status", "max-height: 9px; min-height: 0; overflow: hidden"),
        (".tools a", "scale: 0.5"),
    ];
    for ((name, ..), (css, style)) in MISFITS.into_iter().zip(plants) {
        browser.visit(&server, "/");
        assert_eq!(misfits(&browser), json!([]));
        browser.measure(&format!("all('{css}')[0].style.cssText = '{style}'"));
        assert!(misfits(&browser).to_string().contains(name), "{name}");
    }
}

#[test]
#[ignore = "needs chromium"]
#[should_panic(expected = "no .players in")]
fn a_page_with_no_board_does_not_fit() {
    let (server, browser) = (Server::start(), Browser::for_measuring());
    browser.visit(&server, "/rules");
    misfits(&browser);
}

#[test]
#[ignore = "needs chromium"]
#[should_panic(expected = "404")]
fn a_lesson_that_is_not_there_cannot_be_visited() {
    Browser::for_measuring().visit(&Server::start(), "/learn/255");
}
