//! The fields that say which game a machine plays.

use askama::Template;
use askama::filters::HtmlSafe;
use serde::Deserialize;

use crate::game::{Keyword, Position, Rules};
use crate::learning::MachineGame;
use crate::web::forms::{FieldError, FieldErrors, RulesForm, filled};
use crate::web::http::{HandlerResult, WebError, respond};
use crate::web::request::PageContext;
use crate::web::ui::{Controls, Tiles};

/// Each blank field is as in the usual game.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct MachineForm {
    heaps: String,
    #[serde(flatten)]
    rules: RulesForm,
}

impl MachineForm {
    /// The usual limit is left blank, or it would clash with a set typed beside it.
    pub fn of(MachineGame { rules, start }: MachineGame) -> Self {
        let mut fields = RulesForm::of(Some(rules.ending), rules.takes);
        if rules.takes == MachineGame::USUAL.rules.takes {
            fields.clear_takes();
        }
        Self { heaps: start.to_string(), rules: fields }
    }

    pub fn read(&self, errors: &mut FieldErrors) -> Option<MachineGame> {
        let usual = MachineGame::USUAL;
        let start = filled(&self.heaps).map_or(Ok(usual.start), Position::parse_start).ok();
        let start = start.filter(MachineGame::allows).ok_or(FieldError::BadMachineHeap);
        let start = errors.check("heaps", start);
        let rules = Rules {
            ending: self.rules.read_ending(errors).unwrap_or(usual.rules.ending),
            takes: self.rules.read_takes(errors).unwrap_or(usual.rules.takes),
        };
        let start = start?;
        errors.playable(rules.check_start(&start));
        errors.is_empty().then_some(MachineGame { rules, start })
    }

    /// For a form that carries on with this machine.
    pub fn hidden_fields(&self) -> impl Iterator<Item = (&'static str, &str)> {
        let RulesForm { ending, max_take, takes } = &self.rules;
        [("heaps", &self.heaps), ("ending", ending), ("max_take", max_take), ("takes", takes)]
            .into_iter()
            .filter_map(|(name, value)| Some((name, filled(value)?)))
    }

    pub fn drawn<'a>(&'a self, t: &'a PageContext, errors: &FieldErrors) -> DrawnForm<'a> {
        DrawnForm { t, form: self, controls: Controls::new(t, errors) }
    }

    /// Says what is wrong, above the form for a new machine.
    pub fn refusal(&self, t: &PageContext, errors: &FieldErrors) -> HandlerResult {
        let page =
            RefusalPage { t, controls: Controls::new(t, errors), form: self.drawn(t, errors) };
        respond::page_with(errors.first().map(WebError::Field).as_ref(), &page)
    }
}

#[derive(Template)]
#[template(path = "machine/form.html")]
pub struct DrawnForm<'a> {
    t: &'a PageContext,
    form: &'a MachineForm,
    controls: Controls<'a>,
}

impl HtmlSafe for DrawnForm<'_> {}

impl DrawnForm<'_> {
    fn ending(&self) -> &str {
        filled(&self.form.rules.ending).unwrap_or(MachineGame::USUAL.rules.ending.keyword())
    }
}

#[derive(Template)]
#[template(path = "machine/form_refusal.html")]
struct RefusalPage<'a> {
    t: &'a PageContext,
    controls: Controls<'a>,
    form: DrawnForm<'a>,
}
