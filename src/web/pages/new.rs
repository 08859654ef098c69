//! Setup: the form that starts a game, and links that fill it in.

use askama::Template;
use axum::http::HeaderMap;
use serde::Deserialize;
use uuid::Uuid;

use crate::game::{Dice, Ending, Game, Keyword, Layout, Opponent, Origin, Position, Seat, Setup};
use crate::web::Urls;
use crate::web::body::Form;
use crate::web::extract::{Query, Visit};
use crate::web::fields::{self, FieldErrors};
use crate::web::respond::{self, Answer};
use crate::web::start::{new_id, seed};
use crate::web::views::{Diagram, Rule};
use crate::web::words::{self, Named, Sides};

/// The same names in a link and in a post. A blank field has its default.
#[derive(Default, Deserialize, PartialEq)]
#[serde(default)]
pub struct Fields {
    /// A list; or `random`, with `count`; or `custom`, with the list in `custom`.
    heaps: String,
    count: String,
    custom: String,
    ending: String,
    max_take: String,
    opponent: String,
    starter: String,
    name: String,
    opponent_name: String,
    id: String,
    /// `share` asks for a link, and starts nothing.
    action: String,
}

#[derive(Template)]
#[template(path = "new.html")]
struct Page<'a> {
    urls: &'a Urls,
    form: Fields,
    id: Uuid,
    errors: FieldErrors,
    alert: Option<String>,
    /// The game that a link asked for.
    offered: Option<Setup>,
    class_link: Option<String>,
}

pub async fn show(visit: Visit, headers: HeaderMap, Query(asked): Query<Fields>) -> Answer {
    let (urls, id) = (&visit.app.urls, new_id());
    // A link ignores what this browser played last, so that it is the same game for everyone.
    if asked == Fields::default() {
        let latest = visit.app.store.latest_besides_lessons(visit.player).await?;
        let setup = latest.map(|stored| stored.game.setup().clone()).unwrap_or_default();
        return respond::page(&Page::new(urls, Fields::of(&setup), id));
    }
    match asked.setup(id) {
        Ok(setup) => {
            let mut page = Page::new(urls, Fields::of(&setup), id);
            if asked.action == "share" {
                page.class_link = Some(urls.shareable(&urls.setup(&setup), &headers));
            }
            page.offered =
                Some(setup).filter(|s| !asked.heaps.is_empty() && s.origin != Origin::Dealt);
            respond::page(&page)
        }
        Err(errors) => errors.on(|errors| Page { errors, ..Page::new(urls, asked, id) }),
    }
}

pub async fn submit(visit: Visit, Form(form): Form<Fields>) -> Answer {
    let (urls, id) = (&visit.app.urls, fields::id_or_new(&form.id));
    match form.setup(id) {
        Err(errors) => errors.on(|errors| Page { errors, ..Page::new(urls, form, id) }),
        Ok(setup) if form.action == "share" => respond::see(urls.setup(&setup) + "&action=share"),
        Ok(setup) => match visit.start(id, Game::new(setup)).await {
            Ok(id) => respond::see(urls.game(&id)),
            Err(problem) => {
                let page = Page { alert: Some(problem.sentence()), ..Page::new(urls, form, id) };
                respond::page_with(Some(&problem), &page)
            }
        },
    }
}

/// What a blank field stands for.
fn usual(opponent: Option<Opponent>) -> Setup {
    match opponent {
        Some(Opponent::Message) => Setup::standard_by_message(),
        _ => Setup::default(),
    }
}

impl Fields {
    fn of(setup: &Setup) -> Self {
        let is_dealt = setup.origin == Origin::Dealt;
        Self {
            heaps: if is_dealt { "random".to_owned() } else { setup.start.joined(" ").to_string() },
            count: if is_dealt { setup.start.heap_count().to_string() } else { String::new() },
            ending: setup.rules.ending.keyword().to_owned(),
            max_take: setup.rules.max_take.map(|most| most.to_string()).unwrap_or_default(),
            opponent: setup.opponent.keyword().to_owned(),
            starter: setup.starter.keyword().to_owned(),
            name: setup.name(Seat::Owner).unwrap_or_default().to_owned(),
            opponent_name: setup.name(Seat::Opponent).unwrap_or_default().to_owned(),
            ..Self::default()
        }
    }

    /// A random deal comes from `id`, so that the same form sent twice is the same game.
    fn setup(&self, id: Uuid) -> Result<Setup, FieldErrors> {
        let mut errors = FieldErrors::default();
        let (opponent, owner_name, opponent_name) =
            errors.players(&self.opponent, &self.name, &self.opponent_name);
        let usual = usual(opponent);
        let (start, origin) = match self.heaps.trim() {
            "" if self.custom.trim().is_empty() => (None, Origin::Chosen),
            "random" => (errors.check("count", self.deal(id)), Origin::Dealt),
            "" | "custom" => (errors.check("custom", fields::start(&self.custom)), Origin::Chosen),
            list => (errors.check("custom", fields::start(list)), Origin::Chosen),
        };
        let setup = Setup {
            start: start.unwrap_or(usual.start),
            rules: errors.rules(&self.ending, &self.max_take, usual.rules),
            starter: errors.choice("starter", &self.starter).unwrap_or(usual.starter),
            owner_name,
            opponent_name,
            origin,
            ..usual
        };
        errors.or(setup.against(opponent.unwrap_or(usual.opponent)))
    }

    fn deal(&self, id: Uuid) -> Result<Position, String> {
        let count = if self.count.is_empty() { Ok(3) } else { self.count.trim().parse() };
        let dealt = count.ok().and_then(|count| Layout::deal(count, &mut Dice::new(seed(id))).ok());
        dealt.ok_or_else(|| format!("A random start may have 1 to {} heaps.", Position::MAX_HEAPS))
    }
}

impl<'a> Page<'a> {
    /// Gives every group of radio buttons a choice, and puts an unnamed layout in the custom box.
    fn new(urls: &'a Urls, mut form: Fields, id: Uuid) -> Self {
        let usual = Fields::of(&usual(Opponent::from_keyword(&form.opponent)));
        for (field, usual) in [
            (&mut form.heaps, usual.heaps),
            (&mut form.ending, usual.ending),
            (&mut form.opponent, usual.opponent),
            (&mut form.starter, usual.starter),
        ] {
            if field.is_empty() {
                *field = usual;
            }
        }
        if !["random", "custom"].contains(&form.heaps.as_str()) {
            match Layout::ALL.iter().find(|layout| form.heaps.parse() == Ok(layout.position())) {
                Some(layout) => form.heaps = Self::value(layout),
                None => form.custom = std::mem::replace(&mut form.heaps, "custom".to_owned()),
            }
        }
        Self {
            urls,
            form,
            id,
            errors: FieldErrors::default(),
            alert: None,
            offered: None,
            class_link: None,
        }
    }

    fn value(layout: &Layout) -> String {
        layout.position().joined(",").to_string()
    }

    /// The usual three, and the last game's if it was another.
    fn counts(&self) -> Vec<String> {
        let last = self.form.count.parse().unwrap_or(3);
        let counts =
            (1..=Position::MAX_HEAPS).filter(|count| (3..=5).contains(count) || *count == last);
        counts.map(|count| count.to_string()).collect()
    }
}
