//! What the template of a game's page asks: its title, its news, its classes and its focus.

use super::{GamePage, Overlay};
use crate::game::{Change, Opponent, Seating, Turn};
use crate::learning::Drawing;
use crate::message::Paste;
use crate::play::UNSAVED;
use crate::web::board::{GameFields, LessonBox, Motion};
use crate::web::by_message::PasteBox;
use crate::web::game::game_over::GameOver;
use crate::web::game::hint::HintBox;
use crate::web::i18n::{Markup, Sides, arg, seat_class, shortened};
use crate::web::ui::Link;

impl GamePage<'_> {
    fn sides(&self) -> Sides<'_> {
        Sides::new(self.t, self.game.setup())
    }

    pub(super) fn status(&self) -> Markup {
        self.sides().status(self.game)
    }

    pub(super) fn alert(&self) -> Option<Markup> {
        let Overlay::Refusal { problem, .. } = self.overlay else { return None };
        let in_race = self.race.and_then(|race| race.refusal(problem, &self.game.position()));
        Some(in_race.unwrap_or_else(|| self.t.problem(problem).text))
    }

    fn news_of(&self, turn: &Turn) -> Markup {
        match self.race {
            Some(race) => race.news(self.sides(), turn),
            None => self.sides().news(turn),
        }
    }

    fn verdict(&self) -> Option<Markup> {
        match self.race {
            Some(race) => race.verdict(self.sides(), self.game),
            None => self.sides().verdict(self.game),
        }
    }

    /// The line that the previewed move was read from.
    pub(super) fn proposal(&self) -> Option<Markup> {
        let Overlay::Proposal { mv, pasted } = self.overlay else { return None };
        let quote = shortened(Paste::new(pasted).line(mv.line));
        Some(self.t.message_proposed(arg::Line(mv.line), arg::Quote(quote)))
    }

    pub(super) fn paste_box(&self) -> Option<PasteBox<'_>> {
        let empty = || PasteBox::new(self.t, self.stored);
        match &self.overlay {
            Overlay::Refusal { problem, pasted, .. } if !pasted.is_empty() => {
                Some(empty().holding(pasted).refused(problem))
            }
            Overlay::Proposal { pasted, .. } => Some(empty().holding(pasted)),
            Overlay::Note(note) => Some(empty().noting(note)),
            _ => (self.is_by_message() && self.game.opponent_can_move()).then(empty),
        }
    }

    fn is_by_message(&self) -> bool {
        self.game.setup().opponent == Opponent::Message
    }

    /// The news comes first, because a screen reader says the title as soon as the page arrives.
    pub(super) fn title(&self) -> Markup {
        let latest = || match self.game.resigned() {
            Some(_) => self.verdict(),
            None => self.game.turns().last().map(|turn| self.news_of(turn)),
        };
        let news = self.alert().or(self.proposal()).or(self.undone()).or_else(latest);
        let remark = self.lesson.as_ref().and_then(LessonBox::remark);
        let sentences = news.into_iter().chain(remark).chain([self.status()]);
        self.t.paragraph(sentences).without_tags()
    }

    /// One line, so that the heaps stay where they are.
    pub(super) fn news(&self) -> Option<Markup> {
        let news = self.undone().or_else(|| self.verdict());
        news.or_else(|| match self.game.turns().last() {
            // A board that waits must say that it can be used.
            _ if self.game.awaits_answer() && self.send.is_some() => {
                Some(self.t.message_tap_or_paste())
            }
            _ if self.game.awaits_answer() => Some(self.t.message_wait()),
            Some(turn) => Some(self.news_of(turn)),
            None if self.send.is_some() => Some(self.t.message_move_or_invite()),
            // The first lesson's task says how.
            None if self.has_few_words() => None,
            None => Some(self.board.how_to_move()),
        })
    }

    fn has_few_words(&self) -> bool {
        self.lesson.as_ref().is_some_and(|lesson| lesson.has_few_words)
    }

    /// The first step of a hint leads to the groups or the rows, where no tool does.
    pub(super) fn drawing_link(&self, hint: &HintBox) -> Option<Link> {
        let open_help = self.explanation.open_help;
        let is_offered = hint.is_first_step() && !open_help.has_tool(self.game);
        let text = match open_help.switchable(self.game).filter(|_| is_offered)? {
            Drawing::Rows => self.t.hint_ask_rows(),
            _ => self.t.hint_ask_groups(),
        };
        Some(Link { url: self.t.urls.groups(self.stored, open_help, true), text })
    }

    /// An ordinary game needs only the first stylesheet.
    pub(super) fn needs_pages_style(&self) -> bool {
        self.game.setup().kind.lesson().is_some()
            || self.shortcuts.is_some()
            || self.is_by_message()
            || self.is_face_to_face()
            || self.is_triumph()
            || self.race.is_some()
            || !self.board.shape.is_usual()
            || self.overlay.hint().is_some()
            || self.overlay.is_unplayed_paste()
            || self.explanation.drawing != Drawing::Stones
    }

    /// A game under way keeps the size that it has at its own address.
    pub(super) fn makes_room_for_shortcuts(&self) -> bool {
        let is_idle = self.stored.revision == UNSAVED || self.game_over.is_some();
        self.shortcuts.is_some() && is_idle
    }

    /// An undone move can be redone, and an undone resignation cannot.
    fn undone(&self) -> Option<Markup> {
        (self.stored.last_change == Some(Change::Undo)).then(|| match self.game.redo_point() {
            Some(_) => self.t.game_undone(),
            None => self.t.game_undone_resignation(),
        })
    }

    pub(super) fn prompt(&self) -> Markup {
        match (self.race, self.board.has_one_heap()) {
            (Some(_), _) => self.t.race_prompt(),
            (None, true) => self.t.game_prompt_amount(),
            (None, false) => self.t.game_prompt(),
        }
    }

    /// So that a screen reader tells of the change that the board shows.
    pub(super) fn focuses_heading(&self) -> bool {
        !matches!(self.board.motion, Motion::Still) && self.board.focused.is_none()
    }

    pub(super) fn is_face_to_face(&self) -> bool {
        self.game.setup().seating == Seating::Opposite
    }

    fn is_triumph(&self) -> bool {
        self.game_over.as_ref().is_some_and(GameOver::is_triumph)
    }

    pub(super) fn table_classes(&self) -> String {
        let seat = self.game.winner().unwrap_or(self.game.mover());
        let is_win = self.game_over.as_ref().map(|game_over| game_over.is_win);
        let is_answered = matches!(self.board.motion, Motion::Reply | Motion::TakeThenReply);
        let is_explained =
            self.explanation.why.is_some() || self.explanation.drawing != Drawing::Stones;
        let states = [
            (" shared", !self.sides().has_you()),
            (" opposite", self.is_face_to_face()),
            (" sending", self.send.is_some()),
            (" taught", self.lesson.is_some() || is_explained),
            (" few-words", self.has_few_words()),
            (" answered", is_answered),
            (" resigned", self.game.resigned().is_some()),
            (" over won", is_win == Some(true)),
            (" triumph", self.is_triumph()),
            (" over lost", is_win == Some(false)),
        ];
        let states =
            String::from_iter(states.iter().filter(|(_, is)| *is).map(|(class, _)| *class));
        format!(" for-{}{states}", seat_class(seat))
    }

    /// At its third step the focus goes to the previewed stone.
    pub(super) fn focuses_hint(&self) -> bool {
        self.board.chosen.is_none() || self.overlay.gives_reason()
    }

    pub(super) fn fields(&self) -> GameFields {
        GameFields::of(self.stored, self.explanation.open_help)
    }
}
