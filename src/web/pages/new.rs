//! New game: the form that starts one, and links that fill it in.

use askama::Template;
use axum::extract::State;
use axum::http::HeaderMap;
use uuid::Uuid;

use crate::game::{Game, Layout, Origin, Position, Setup};
use crate::play::{Player, new_id};
use crate::web::error::Problem;
use crate::web::extract::{Form, Language, Query};
use crate::web::forms::{self, FieldErrors};
use crate::web::respond::{self, HandlerResult};
use crate::web::setup_form::{SetupForm, USUAL_COUNT, layout_value};
use crate::web::state::AppState;
use crate::web::urls::Urls;
use crate::web::views::{Choice, Choices, Controls, Diagram, Field, RulesLine};
use crate::web::words::{Catalogue, Markup, Side, Sides};

pub async fn show(
    State(app): State<AppState>,
    Language(t): Language,
    player: Player,
    headers: HeaderMap,
    Query(link): Query<SetupForm>,
) -> HandlerResult {
    let (urls, id) = (&app.urls, new_id());
    // A link ignores what this browser played last, so that it is the same game for everyone.
    if link == SetupForm::default() {
        let usual = app.play.usual_setup(&player).await?;
        return respond::page(&NewGamePage::new(t, urls, SetupForm::of(&usual), id));
    }
    let setup = match link.setup(id) {
        Ok(setup) => setup,
        Err(errors) => return NewGamePage::new(t, urls, link, id).refusing(&errors),
    };
    let page = NewGamePage::new(t, urls, SetupForm::of(&setup), id);
    let class_link = link.asks_for_link().then(|| urls.shareable(&urls.setup(&setup), &headers));
    let names_its_heaps = !link.heaps.is_empty() && setup.origin != Origin::Dealt;
    respond::page(&NewGamePage { offered: names_its_heaps.then_some(setup), class_link, ..page })
}

pub async fn submit(
    State(app): State<AppState>,
    Language(t): Language,
    player: Player,
    Form(form): Form<SetupForm>,
) -> HandlerResult {
    let (urls, id) = (&app.urls, forms::id_or_new(&form.id));
    let setup = match form.setup(id) {
        Ok(setup) => setup,
        Err(errors) => return NewGamePage::new(t, urls, form, id).refusing(&errors),
    };
    if form.asks_for_link() {
        return respond::redirect(&urls.share_setup(&setup));
    }
    match app.play.start(&player, id, Game::new(setup)).await.map_err(Problem::from) {
        Ok(id) => respond::redirect(&urls.game(&id)),
        Err(problem) => {
            let alert = Some(t.problem(&problem).text);
            let page = NewGamePage { alert, ..NewGamePage::new(t, urls, form, id) };
            respond::page_with(Some(&problem), &page)
        }
    }
}

#[derive(Template)]
#[template(path = "new.html")]
struct NewGamePage<'a> {
    t: &'a Catalogue,
    urls: &'a Urls,
    form: SetupForm,
    id: Uuid,
    controls: Controls<'a>,
    /// Why a game that was in order was not started.
    alert: Option<Markup>,
    /// The game that a link asked for.
    offered: Option<Setup>,
    class_link: Option<String>,
}

impl<'a> NewGamePage<'a> {
    fn new(t: &'a Catalogue, urls: &'a Urls, form: SetupForm, id: Uuid) -> Self {
        let (form, controls) = (form.completed(), Controls::new(t, &FieldErrors::default()));
        Self { t, urls, form, id, controls, alert: None, offered: None, class_link: None }
    }

    fn refusing(self, errors: &FieldErrors) -> HandlerResult {
        let page = Self { controls: Controls::new(self.t, errors), ..self };
        respond::page_with(errors.first().map(Problem::Field).as_ref(), &page)
    }

    fn title(&self) -> Markup {
        let is_refused = self.alert.is_some() || !self.controls.errors.is_empty();
        if is_refused { self.t.new_title_refused() } else { self.t.new_title() }
    }

    fn who_starts(&self, setup: &Setup) -> Markup {
        match Sides::new(self.t, setup).side(setup.starter) {
            Side::You => self.t.new_starter_you(),
            Side::Named(name) => self.t.new_starter_named(name),
        }
    }

    /// A remembered limit is the one setting that would surprise, and its field is out of sight.
    fn has_unseen_limit(&self) -> bool {
        !self.form.max_take.is_empty() && self.controls.errors.is_empty()
    }

    fn layouts(&self) -> Choices<'_> {
        let t = self.t;
        let named =
            |layout| Choice::new(&layout_value(layout), t.layout(layout), layout.position());
        let mut choices = Vec::from(Layout::ALL.map(named));
        choices.push(Choice::new("random", t.new_random(), t.new_random_note()));
        choices.push(Choice::new("custom", t.new_custom(), t.new_custom_note()));
        Choices { name: "heaps", legend: t.new_heaps(), chosen: &self.form.heaps, choices }
    }

    /// The usual three, and the last game's if it was another.
    fn counts(&self) -> Field<'_> {
        let last = self.form.count.parse().unwrap_or(USUAL_COUNT);
        let counts =
            (1..=Position::MAX_HEAPS).filter(|&count| matches!(count, 3..=5) || count == last);
        let options = counts.map(|count| (count, count));
        self.controls.select("count", self.t.new_count(), &self.form.count, options)
    }
}
