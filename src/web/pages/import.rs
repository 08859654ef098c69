//! A game from a pasted message: show what was understood, then start it.

use askama::Template;
use axum::extract::State;
use serde::Deserialize;
use uuid::Uuid;

use crate::game::{Ending, Game, Keyword, Takes};
use crate::message::{self, Cause, Fault, Reading, Term};
use crate::play::{JoinChoices, Player, Refusal};
use crate::store::StoredGame;
use crate::web::error::Problem;
use crate::web::extract::Form;
use crate::web::forms::{self, FieldError, FieldErrors};
use crate::web::language::Language;
use crate::web::layers::heavy_work::{self, Queue};
use crate::web::open_help::OpenHelp;
use crate::web::respond::{self, HandlerResult};
use crate::web::rules_form::RulesForm;
use crate::web::state::AppState;
use crate::web::urls::Urls;
use crate::web::views::{Controls, Diagram, GameFields, Tiles};
use crate::web::words::{Markup, Sides, arg, shortened};

/// Each game that is offered carries a copy of the message. This is the room for all but the first.
const SPARE_BYTES: usize = 32 * 1024;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ImportForm {
    message: String,
    /// `start` makes the game. Anything else only reads the message.
    action: String,
    opponent: String,
    name: String,
    opponent_name: String,
    #[serde(flatten)]
    rules: RulesForm,
    /// `chosen` if `rules` overrule the message.
    terms: String,
    next: String,
    id: String,
}

impl ImportForm {
    /// Fills in the terms that a newly read message gives. What was chosen for the last text goes.
    fn reset(&mut self, reading: Option<&Reading>) {
        let ending = reading.and_then(|reading| reading.rules(None, Some(Takes::Any)).ok());
        let takes = reading.and_then(|reading| reading.rules(Some(Ending::Normal), None).ok());
        let takes = takes.map_or(Takes::Any, |rules| rules.takes);
        self.rules = RulesForm::of(ending.map(|rules| rules.ending), takes);
        self.terms.clear();
        self.next.clear();
    }

    /// Terms that are unclear, or that the message rules out, are refused beside their field.
    fn understand(
        &self,
        reading: Reading,
        errors: &mut FieldErrors,
    ) -> Result<Understood, Refusal> {
        let choices = self.choices(errors);
        let refusal = match choices.clone().game(&reading) {
            Ok(game) => return Ok(Understood { game, reading, is_settled: true }),
            Err(refusal) => refusal.quoting(&self.message),
        };
        let field = match &refusal {
            Refusal::BadMessage(
                Fault { cause: Cause::UnreadableEnding | Cause::BothEndings, .. },
                _,
            ) => "ending",
            _ if self.rules.takes.trim().is_empty() => "max_take",
            _ => "takes",
        };
        let plain =
            JoinChoices { ending: Some(Ending::Normal), takes: None, overrules: true, ..choices };
        let game = plain.game(&reading)?;
        errors.check::<()>(field, Err(FieldError::Refused(refusal)));
        Ok(Understood { game, reading, is_settled: false })
    }

    fn choices(&self, errors: &mut FieldErrors) -> JoinChoices {
        JoinChoices {
            opponent: errors.choice("opponent", &self.opponent),
            owner_name: errors.name("name", &self.name),
            opponent_name: errors.name("opponent_name", &self.opponent_name),
            ending: self.rules.read_ending(errors),
            takes: self.rules.read_takes(errors),
            overrules: self.terms == "chosen",
            next: errors.choice("next", &self.next),
        }
    }
}

pub async fn show(State(app): State<AppState>, t: Language) -> HandlerResult {
    respond::page(&ImportPage::new(&t, &app.urls, &ImportForm::default(), &FieldErrors::default()))
}

pub async fn submit(
    State(app): State<AppState>,
    t: Language,
    player: Player,
    Form(mut form): Form<ImportForm>,
) -> HandlerResult {
    // Even a short message is looked for in many games.
    heavy_work::wait_for_turn(Queue::Quick).await;
    let starts = form.action == "start";
    let reading =
        Reading::of(&form.message).map_err(|fault| Refusal::from(fault).quoting(&form.message));
    let mut fitting = Vec::new();
    if !starts {
        form.reset(reading.as_ref().ok());
        if let Ok(reading) = &reading {
            fitting = app.play.games_fitting(&player, reading).await?;
            fitting.truncate(1 + SPARE_BYTES / form.message.len().max(1));
        }
    }
    let mut errors = FieldErrors::default();
    let understood = reading.and_then(|reading| form.understand(reading, &mut errors));
    let understood = errors.check("message", understood.map_err(FieldError::Refused));

    let page = ImportPage { understood, fitting, ..ImportPage::new(&t, &app.urls, &form, &errors) };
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
    t: &'a Language,
    urls: &'a Urls,
    form: &'a ImportForm,
    id: Uuid,
    controls: Controls<'a>,
    /// Why a game that was in order was not started.
    alert: Option<Markup>,
    understood: Option<Understood>,
    /// Games already here that the message may belong to.
    fitting: Vec<StoredGame>,
}

struct Understood {
    game: Game,
    reading: Reading,
    /// If not, the game's rules only stand in for those that the player has yet to settle.
    is_settled: bool,
}

impl<'a> ImportPage<'a> {
    fn new(t: &'a Language, urls: &'a Urls, form: &'a ImportForm, errors: &FieldErrors) -> Self {
        let (id, controls) = (forms::id_or_new(&form.id), Controls::new(t, errors));
        Self { t, urls, form, id, controls, alert: None, understood: None, fitting: Vec::new() }
    }

    /// Where an ending or a limit came from.
    fn source<T>(&self, term: &Option<Term<T>>, assumed: Markup) -> Markup {
        let Some(Term { line, .. }) = term else { return assumed };
        self.t.import_source(arg::Line(line), arg::Quote(shortened(&self.quote(*line))))
    }

    fn warning(&self, fault: &Fault) -> Markup {
        self.t.fault(fault, fault.line.map(|line| self.quote(line)).as_deref())
    }

    fn quote(&self, line: usize) -> String {
        message::quote(&self.form.message, line).unwrap_or_default()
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
