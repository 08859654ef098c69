//! A game from a pasted message: show what was understood, then start it.

use askama::Template;
use axum::extract::State;
use serde::Deserialize;
use uuid::Uuid;

use crate::game::{Game, Keyword, Takes};
use crate::message::Reading;
use crate::play::{JoinChoices, Player, Refusal};
use crate::web::error::Problem;
use crate::web::extract::{Form, Language};
use crate::web::forms::{self, FieldError, FieldErrors};
use crate::web::respond::{self, HandlerResult};
use crate::web::state::AppState;
use crate::web::urls::Urls;
use crate::web::views::{Controls, Diagram, RulesLine, Tiles};
use crate::web::words::{Catalogue, Markup, Sides};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ImportForm {
    message: String,
    /// `start` makes the game. Anything else only reads the message.
    action: String,
    opponent: String,
    name: String,
    opponent_name: String,
    ending: String,
    max_take: String,
    takes: String,
    next: String,
    id: String,
}

impl ImportForm {
    /// Choices that the message rules out are refused beside their field, and the form stays.
    fn understand(
        &self,
        reading: Reading,
        errors: &mut FieldErrors,
    ) -> Result<Understood, Refusal> {
        let choices = self.choices(errors);
        let game = choices.clone().game(&reading).or_else(|refusal| {
            let field = match (choices.takes, reading.takes) {
                (Some(Takes::UpTo(_)), None) => "max_take",
                (Some(_), None) => "takes",
                _ => "ending",
            };
            let as_stated = JoinChoices { ending: None, takes: None, ..choices }.game(&reading)?;
            errors.check::<()>(field, Err(FieldError::Refused(refusal)));
            Ok::<_, Refusal>(as_stated)
        })?;
        Ok(Understood { game, reading })
    }

    fn choices(&self, errors: &mut FieldErrors) -> JoinChoices {
        JoinChoices {
            opponent: errors.choice("opponent", &self.opponent),
            owner_name: errors.name("name", &self.name),
            opponent_name: errors.name("opponent_name", &self.opponent_name),
            ending: errors.choice("ending", &self.ending),
            takes: errors.takes(&self.max_take, &self.takes),
            next: errors.choice("next", &self.next),
        }
    }
}

pub async fn show(State(app): State<AppState>, Language(t): Language) -> HandlerResult {
    respond::page(&ImportPage::new(t, &app.urls, &ImportForm::default(), &FieldErrors::default()))
}

pub async fn submit(
    State(app): State<AppState>,
    Language(t): Language,
    player: Player,
    Form(mut form): Form<ImportForm>,
) -> HandlerResult {
    let starts = form.action == "start";
    if !starts {
        // What was chosen for the last text must not overrule what a new one says.
        form.ending.clear();
        form.max_take.clear();
        form.takes.clear();
        form.next.clear();
    }
    let mut errors = FieldErrors::default();
    let understood = Reading::of(&form.message)
        .map_err(Refusal::BadMessage)
        .and_then(|reading| form.understand(reading, &mut errors));
    let understood = errors.check("message", understood.map_err(FieldError::Refused));

    let page = ImportPage { understood, ..ImportPage::new(t, &app.urls, &form, &errors) };
    let game = match &page.understood {
        Some(understood) if starts && errors.is_empty() => understood.game.clone(),
        _ => return respond::page_with(errors.first().map(Problem::Field).as_ref(), &page),
    };
    match app.play.start(&player, page.id, game).await.map_err(Problem::from) {
        Ok(id) => respond::redirect(&app.urls.game(&id)),
        Err(problem) => {
            let alert = Some(t.problem(&problem).text);
            respond::page_with(Some(&problem), &ImportPage { alert, ..page })
        }
    }
}

#[derive(Template)]
#[template(path = "import.html")]
struct ImportPage<'a> {
    t: &'a Catalogue,
    urls: &'a Urls,
    form: &'a ImportForm,
    id: Uuid,
    controls: Controls<'a>,
    /// Why a game that was in order was not started.
    alert: Option<Markup>,
    understood: Option<Understood>,
}

struct Understood {
    game: Game,
    reading: Reading,
}

impl<'a> ImportPage<'a> {
    fn new(t: &'a Catalogue, urls: &'a Urls, form: &'a ImportForm, errors: &FieldErrors) -> Self {
        let (id, controls) = (forms::id_or_new(&form.id), Controls::new(t, errors));
        Self { t, urls, form, id, controls, alert: None, understood: None }
    }

    fn title(&self) -> Markup {
        if self.alert.is_some() || !self.controls.errors.is_empty() {
            self.t.import_title_refused()
        } else if self.understood.is_some() {
            self.t.import_title_understood()
        } else {
            self.t.import_title()
        }
    }
}
