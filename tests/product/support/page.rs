//! An answer from the server, and the forms in it.

use reqwest::header::HeaderMap;
use scraper::{ElementRef, Html, Selector};

use super::game::split_move;

pub struct Page {
    /// With the query.
    pub path: String,
    pub status: u16,
    pub headers: HeaderMap,
    pub body: String,
    html: Html,
}

fn words(element: ElementRef) -> String {
    Vec::from_iter(element.text().collect::<String>().split_whitespace()).join(" ")
}

fn selector(css: &str) -> Selector {
    Selector::parse(css).unwrap()
}

impl Page {
    pub fn new(path: &str, status: u16, headers: HeaderMap, body: String) -> Self {
        Self { path: path.to_owned(), status, headers, html: Html::parse_document(&body), body }
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    /// Each `Set-Cookie`.
    pub fn cookies(&self) -> Vec<&str> {
        self.headers.get_all("set-cookie").iter().map(|value| value.to_str().unwrap()).collect()
    }

    pub fn all(&self, css: &str) -> Vec<ElementRef<'_>> {
        self.html.select(&selector(css)).collect()
    }

    #[track_caller]
    pub fn one(&self, css: &str) -> ElementRef<'_> {
        self.all(css).first().copied().unwrap_or_else(|| panic!("no {css} in:\n{}", self.body))
    }

    pub fn has(&self, css: &str) -> bool {
        !self.all(css).is_empty()
    }

    /// With its whitespace collapsed.
    #[track_caller]
    pub fn text(&self, css: &str) -> String {
        words(self.one(css))
    }

    /// With its line breaks.
    #[track_caller]
    pub fn raw_text(&self, css: &str) -> String {
        self.one(css).text().collect()
    }

    pub fn texts(&self, css: &str) -> Vec<String> {
        self.all(css).into_iter().map(words).collect()
    }

    pub fn attrs(&self, css: &str, name: &str) -> Vec<&str> {
        self.all(css).iter().filter_map(|element| element.attr(name)).collect()
    }

    /// The target of the first link in the page's own content that has `part` in its address.
    #[track_caller]
    pub fn link_to(&self, part: &str) -> &str {
        self.one(&format!("main a[href*='{part}']")).attr("href").unwrap()
    }

    pub fn has_link_to(&self, part: &str) -> bool {
        self.has(&format!("main a[href*='{part}']"))
    }

    /// The positions that the page offers to analyse, in order.
    pub fn analysis_links(&self) -> Vec<&str> {
        self.attrs("main a[href^='/analysis?']", "href")
    }

    /// The games that a list links to, in order.
    pub fn listed_games(&self) -> Vec<&str> {
        let is_id = |tail: &str| tail.len() == 36 && !tail.contains(['/', '?']);
        let mut links = self.attrs("main a", "href");
        links.retain(|link| link.rsplit_once("/games/").is_some_and(|(_, tail)| is_id(tail)));
        links.dedup();
        links
    }

    /// The whole address that the page prints for copying.
    #[track_caller]
    pub fn printed_link(&self) -> String {
        let text = self.raw_text("main");
        text.split_whitespace().find(|word| word.starts_with("http://")).expect(&text).to_owned()
    }

    /// The value of an input, or of the chosen one in a group of radio buttons.
    #[track_caller]
    pub fn field(&self, name: &str) -> &str {
        let css = format!("input[name={name}]:not([type=radio]), input[name={name}][checked]");
        self.one(&css).attr("value").unwrap()
    }

    /// What a screen reader says of each heap.
    pub fn heap_labels(&self) -> Vec<&str> {
        self.attrs("[role=group][id^=heap-]", "aria-label")
    }

    /// The heaps of a board that offers no moves, from labels such as "Heap A, 3 stones".
    pub fn described_heaps(&self) -> Vec<u32> {
        let size = |label: &&str| label.replace(|c: char| !c.is_ascii_digit(), "").parse().unwrap();
        self.heap_labels().iter().map(size).collect()
    }

    /// The text that an element's `aria-describedby` points to.
    #[track_caller]
    pub fn description(&self, css: &str) -> String {
        let ids = self.one(css).attr("aria-describedby").expect(css).split_whitespace();
        Vec::from_iter(ids.map(|id| self.text(&format!("#{id}")))).join(" ")
    }

    /// Whether the button with this value is there, and enabled.
    pub fn can_press(&self, value: &str) -> bool {
        self.has(&format!("button[value='{value}']:not([disabled])"))
    }

    /// Where the board's forms post, which `path` is not for `/` or a lesson.
    #[track_caller]
    pub fn game_path(&self) -> &str {
        self.one("form[method=post]:has([name=revision])").attr("action").unwrap()
    }

    /// The moves that the board offers.
    pub fn moves(&self) -> Vec<&str> {
        self.attrs("[name=move]", "value")
    }

    /// Where a quiz goes on from an answer, if that was right and was not the last.
    pub fn next_question(&self) -> Option<&str> {
        let next = format!("question={}", self.field("question").parse::<u8>().unwrap() + 1);
        self.has_link_to(&next).then(|| self.link_to(&next))
    }

    /// The previewed move.
    pub fn chosen_move(&self) -> Option<&str> {
        self.attrs("[name=move][checked]", "value").pop()
    }

    /// The most that can be taken from each heap, up to the last that offers a move. With no take
    /// limit these are the heaps, which an unsaved game or a puzzle has no text to tell.
    pub fn offered_heaps(&self) -> Vec<u32> {
        let mut heaps = Vec::new();
        for (heap, amount) in self.moves().into_iter().map(split_move) {
            heaps.resize(heaps.len().max(heap + 1), 0);
            heaps[heap] = heaps[heap].max(amount);
        }
        heaps
    }

    /// What a browser would send for the button with this value.
    #[track_caller]
    pub fn press(&self, value: &str) -> Submission {
        let button = self.one(&format!("button[value='{value}']:not([disabled])"));
        let form = match button.attr("form") {
            Some(id) => self.one(&format!("form#{id}")),
            None => button
                .ancestors()
                .filter_map(ElementRef::wrap)
                .find(|e| e.value().name() == "form")
                .unwrap(),
        };
        let twins = form.select(&selector(&format!("button[value='{value}']"))).count();
        assert!(twins <= 1, "lynx would send {value} twice");
        let mut submission = Submission {
            path: form.attr("action").unwrap().to_owned(),
            is_post: form.attr("method") == Some("post"),
            fields: vec![(button.attr("name").unwrap().to_owned(), value.to_owned())],
            offered: Vec::new(),
        };
        for control in form.select(&selector("input[name], select, textarea")) {
            let name = control.attr("name").unwrap().to_owned();
            let value = match control.value().name() {
                "textarea" => control.text().collect(),
                "select" => {
                    let option = |css| control.select(&selector(css)).next();
                    let chosen = option("[selected]").or(option("option")).unwrap();
                    chosen.attr("value").map_or_else(|| words(chosen), str::to_owned)
                }
                _ => control.attr("value").unwrap().to_owned(),
            };
            let is_radio = control.attr("type") == Some("radio");
            submission.offered.push((name.clone(), is_radio.then(|| value.clone())));
            if !is_radio || control.attr("checked").is_some() {
                submission.fields.push((name, value));
            }
        }
        submission
    }
}

#[derive(Clone, Debug)]
pub struct Submission {
    pub path: String,
    pub is_post: bool,
    pub fields: Vec<(String, String)>,
    /// Each control, and for a radio button its value.
    offered: Vec<(String, Option<String>)>,
}

impl Submission {
    /// Fills in a field as a person could: it must be on the form, and a choice must be offered.
    #[track_caller]
    pub fn with(self, name: &str, value: &str) -> Self {
        let allows = |(field, choice): &(String, Option<String>)| {
            field == name && choice.as_ref().is_none_or(|choice| choice == value)
        };
        assert!(self.offered.iter().any(allows), "{name}={value} is not on the form: {self:?}");
        self.forging(name, value)
    }

    #[track_caller]
    pub fn field(&self, name: &str) -> &str {
        &self.fields.iter().find(|(field, _)| field == name).expect(name).1
    }

    /// Sets a field as a program could.
    pub fn forging(mut self, name: &str, value: &str) -> Self {
        self = self.without(name);
        self.fields.push((name.to_owned(), value.to_owned()));
        self
    }

    pub fn without(mut self, name: &str) -> Self {
        self.fields.retain(|(field, _)| field != name);
        self
    }
}
