//! The message and the choices beside it, and the game that they come to.

use serde::Deserialize;

use super::shown::Shown;
use crate::game::{Ending, Game, Opponent, Takes};
use crate::message::{ErrorKind, Next, Paste, Reading};
use crate::play::{ActionError, JoinChoices};
use crate::web::forms::{FieldError, FieldErrors, RulesForm};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ImportForm {
    pub message: String,
    /// `start` makes the game. Anything else only reads the message.
    pub action: String,
    /// The games that the page listed. A card's button sends its number in one of the next two.
    pub listed: String,
    pub read_in: String,
    pub resigned_in: String,
    opponent: String,
    pub name: String,
    pub opponent_name: String,
    #[serde(flatten)]
    pub rules: RulesForm,
    /// `chosen` if `rules` overrule the message.
    terms: String,
    next: String,
    pub id: String,
    #[serde(flatten)]
    pub shown: Shown,
}

pub struct Understood {
    pub game: Game,
    pub reading: Reading,
    /// If not, the game's rules only stand in for those that the player has yet to settle.
    pub has_rules: bool,
    /// It is the text of a game by message, and the player has yet to say which side is theirs.
    pub asks_side: bool,
}

impl ImportForm {
    /// Fills in a control if the message has something new to say about it. The others keep what
    /// the player chose.
    pub fn follow(&mut self, paste: &Paste, reading: &Reading) {
        let shown = Shown::of(&self.message, paste, reading);
        let ending = reading.rules(None, Some(Takes::Any)).ok().map(|rules| rules.ending);
        let takes = reading.rules(Some(Ending::Normal), None).ok().map(|rules| rules.takes);
        let proposed = RulesForm::of(ending, takes.unwrap_or(Takes::Any));
        self.terms = "chosen".into();
        if shown.ending != self.shown.ending {
            self.rules.ending = proposed.ending;
        }
        if shown.takes != self.shown.takes {
            (self.rules.max_take, self.rules.takes) = (proposed.max_take, proposed.takes);
            // Or else the blank boxes would pass for a choice of no limit.
            if takes.is_none() {
                self.terms.clear();
            }
        }
        if shown.next != self.shown.next {
            self.next.clear();
        }
        if shown.opponent != self.shown.opponent && self.shown.is_any() {
            self.opponent.clear();
        }
        self.shown = shown;
    }

    /// Terms that are unclear, or that the message rules out, are refused beside their field.
    pub fn understand(
        &self,
        paste: &Paste,
        reading: Reading,
        errors: &mut FieldErrors,
    ) -> Result<Understood, ActionError> {
        let choices = self.choices(errors);
        let (game, has_rules) = match choices.clone().game(&reading) {
            Ok(game) => (game, true),
            Err(refusal) => {
                let (ending, takes) = (Some(Ending::Normal), None);
                let game =
                    JoinChoices { ending, takes, overrules: true, ..choices }.game(&reading)?;
                let field = self.field_at_fault(&refusal);
                errors.check::<()>(field, Err(FieldError::Refused(refusal.quoting(paste))));
                (game, false)
            }
        };
        // A program is asked nothing, and is Player A.
        let asks_side = matches!(reading.next, Next::Seat(_))
            && game.setup().opponent == Opponent::Message
            && self.next.is_empty()
            && self.shown.is_any();
        Ok(Understood { game, reading, has_rules, asks_side })
    }

    fn field_at_fault(&self, refusal: &ActionError) -> &'static str {
        match refusal.fault().map(|fault| &fault.kind) {
            Some(ErrorKind::UnreadableEnding | ErrorKind::BothEndings) => "ending",
            _ if self.rules.takes.trim().is_empty() => "max_take",
            _ => "takes",
        }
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

    /// What the controls held, for a page that has none since its text is no game.
    pub fn chosen_fields(&self) -> [(&str, &str); 7] {
        [
            ("ending", &self.rules.ending),
            ("max_take", &self.rules.max_take),
            ("takes", &self.rules.takes),
            ("next", &self.next),
            ("opponent", &self.opponent),
            ("name", &self.name),
            ("opponent_name", &self.opponent_name),
        ]
    }
}
