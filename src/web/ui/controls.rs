//! A form's controls, each with its value and, if it was refused, the reason.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::web::forms::FieldErrors;
use crate::web::i18n::{Catalogue, Markup};

pub struct Controls<'a> {
    t: &'a Catalogue,
    /// Each refused field's name, and the reason.
    pub errors: Vec<(&'static str, Markup)>,
}

impl<'a> Controls<'a> {
    pub fn new(t: &'a Catalogue, errors: &FieldErrors) -> Self {
        let errors = errors.0.iter().map(|(field, error)| (*field, t.field_error(error)));
        Self { t, errors: errors.collect() }
    }

    pub fn text<'v>(&self, name: &'static str, label: Markup, value: &'v str) -> Field<'v> {
        self.field(name, label, value, Input::Line { mode: "text" })
    }

    pub fn number<'v>(&self, name: &'static str, label: Markup, value: &'v str) -> Field<'v> {
        self.field(name, label, value, Input::Line { mode: "numeric" })
    }

    /// For the code of a short link, which a phone must not take for a misspelt word.
    pub fn code<'v>(&self, value: &'v str) -> Field<'v> {
        self.field("code", self.t.code_label(), value, Input::Code)
    }

    pub fn lines<'v>(&self, name: &'static str, label: Markup, value: &'v str) -> Field<'v> {
        self.field(name, label, value, Input::Lines)
    }

    /// Each option is its value and its text.
    pub fn select<'v>(
        &self,
        name: &'static str,
        label: Markup,
        value: &'v str,
        options: impl Iterator<Item = (impl ToString, impl ToString)>,
    ) -> Field<'v> {
        let options = options.map(|(value, text)| (value.to_string(), text.to_string()));
        self.field(name, label, value, Input::Select(options.collect()))
    }

    fn field<'v>(
        &self,
        name: &'static str,
        label: Markup,
        value: &'v str,
        input: Input,
    ) -> Field<'v> {
        let error = self.errors.iter().find(|(field, _)| *field == name);
        Field { name, label, value, input, error: error.map(|(_, reason)| reason.clone()) }
    }

    pub fn max_take<'v>(&self, value: &'v str) -> Field<'v> {
        self.number("max_take", self.t.field_max_take(), value)
    }

    pub fn takes<'v>(&self, value: &'v str) -> Field<'v> {
        self.text("takes", self.t.field_takes(), value)
    }
}

#[derive(Template)]
#[template(path = "ui/controls.html")]
pub struct Field<'a> {
    name: &'static str,
    label: Markup,
    value: &'a str,
    input: Input,
    error: Option<Markup>,
}

impl HtmlSafe for Field<'_> {}

enum Input {
    /// `mode` picks a phone's keyboard.
    Line {
        mode: &'static str,
    },
    Code,
    Lines,
    Select(Vec<(String, String)>),
}

impl Field<'_> {
    fn holds(&self, option: &str) -> bool {
        self.value == option
    }
}
