//! An answer from the server, and the forms in it.

use reqwest::header::HeaderMap;
use scraper::{ElementRef, Html, Selector};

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

    #[track_caller]
    pub fn link(&self, text: &str) -> &str {
        let link = self.all("a").into_iter().find(|link| words(*link).contains(text));
        link.unwrap_or_else(|| panic!("no link {text:?} in:\n{}", self.body)).attr("href").unwrap()
    }

    /// The heaps on the board.
    pub fn heaps(&self) -> Vec<u32> {
        self.texts(".pick").iter().map(|pick| pick[2..].parse().unwrap()).collect()
    }

    pub fn moves(&self) -> Vec<&str> {
        self.attrs("[name=move]", "value")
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
                    words(option("[selected]").or(option("option")).unwrap())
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
