//! What the template of a game's page asks: its title, its news, its classes and its focus.

use super::GamePage;
use crate::game::{Opponent, Seating};
use crate::play::{Change, is_invitation};
use crate::web::views::{GameFields, HintBox, LessonBox, Motion};
use crate::web::words::{Markup, seat_class};

impl GamePage<'_> {
    /// The news comes first, because a screen reader says the title as soon as the page arrives.
    pub(super) fn title(&self) -> impl Iterator<Item = Markup> {
        let latest = || match self.game.resigned() {
            Some(_) => self.sides.verdict(self.game),
            None => self.game.turns().last().map(|turn| self.sides.news(turn)),
        };
        let news = self.alert.clone().or(self.proposal.clone()).or(self.undone()).or_else(latest);
        let remark = self.lesson.as_ref().and_then(LessonBox::remark);
        let sentences = news.into_iter().chain(remark).chain([self.status.clone()]);
        sentences.map(|sentence| sentence.without_tags())
    }

    /// Never more than two lines, so that the heaps stay where they are.
    pub(super) fn news(&self) -> Vec<Markup> {
        let mut lines = Vec::from_iter(self.board.recent.iter().map(|turn| self.sides.news(turn)));
        // A board that waits must say that it can be used.
        lines.extend(
            (self.game.awaits_answer() && lines.len() == 2).then(|| self.board.how_to_move()),
        );
        lines.extend(self.sides.verdict(self.game));
        lines.extend(self.undone());
        match lines.len() {
            0 if is_invitation(self.stored) => lines.push(self.t.message_move_or_invite()),
            0 if self.send.is_some() => {
                lines.extend([self.t.message_challenge_is_ready(), self.board.how_to_move()])
            }
            0 | 1 if self.board.is_live => lines.push(self.board.how_to_move()),
            _ => {}
        }
        lines.split_off(lines.len().saturating_sub(2))
    }

    /// An ordinary game needs only the first stylesheet.
    pub(super) fn needs_pages_style(&self) -> bool {
        let setup = self.game.setup();
        setup.lesson().is_some()
            || setup.opponent == Opponent::Message
            || self.is_face_to_face()
            || !self.board.shape.is_usual()
            || self.hint.is_some()
            || self.open_help.shows_groups(self.game)
            || self.has_refused_paste()
    }

    pub(super) fn was_undone(&self) -> bool {
        Change::Undo.was_last_in(self.stored)
    }

    /// An undone move can be redone, and an undone resignation cannot.
    fn undone(&self) -> Option<Markup> {
        self.was_undone().then(|| match self.game.redo_point() {
            Some(_) => self.t.game_undone(),
            None => self.t.game_undone_resignation(),
        })
    }

    /// Whether the page is the plain result of a move, with nothing asked for on top of it.
    pub(super) fn is_plain_result(&self) -> bool {
        self.alert.is_none()
            && self.hint.is_none()
            && self.note.is_none()
            && self.board.chosen.is_none()
            && (!self.board.recent.is_empty() || self.was_undone())
    }

    pub(super) fn prompt(&self) -> Markup {
        if self.board.has_one_heap() { self.t.game_prompt_amount() } else { self.t.game_prompt() }
    }

    pub(super) fn focuses_heading(&self) -> bool {
        self.is_news && self.board.focused.is_none()
    }

    pub(super) fn is_face_to_face(&self) -> bool {
        self.game.setup().seating == Seating::Opposite
    }

    pub(super) fn table_classes(&self) -> String {
        let seat = self.game.winner().unwrap_or(self.game.mover());
        let is_win = self.game.winner().map(|winner| self.game.setup().is_at_board(winner));
        let is_answered = matches!(self.board.motion, Motion::Reply | Motion::TakeThenReply);
        let states = [
            (" shared", !self.sides.has_you()),
            (" opposite", self.is_face_to_face()),
            (" sending", self.send.is_some()),
            (" taught", self.lesson.is_some() || self.why.is_some() || self.board.groups.is_some()),
            (" answered", is_answered),
            (" resigned", self.game.resigned().is_some()),
            (" over won", is_win == Some(true)),
            (" over lost", is_win == Some(false)),
        ];
        let states =
            String::from_iter(states.iter().filter(|(_, is)| *is).map(|(class, _)| *class));
        format!("table {} for-{}{states}", self.board.classes(), seat_class(seat))
    }

    pub(super) fn has_hint_reason(&self) -> bool {
        self.hint.as_ref().is_some_and(HintBox::has_reason)
    }

    /// At its third step the focus goes to the previewed stone.
    pub(super) fn focuses_hint(&self) -> bool {
        self.board.chosen.is_none() || self.has_hint_reason()
    }

    pub(super) fn fields(&self) -> GameFields {
        GameFields::of(self.stored, self.open_help)
    }

    pub(super) fn has_refused_paste(&self) -> bool {
        self.paste.as_ref().is_some_and(|paste| paste.alert.is_some())
    }
}
