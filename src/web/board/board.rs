//! The heaps, with every legal move as a radio button.

use askama::Template;
use askama::filters::HtmlSafe;

use super::drawn_groups::DrawnGroups;
use super::frames::Frames;
use super::small_chart::SmallChart;
use crate::game::{Game, Heap, Move, Position, Race, Rules, Setup, Takes, Turn};
use crate::learning::Drawing;
use crate::web::i18n::{Catalogue, Markup, arg};
use crate::web::race::Track;
use crate::web::ui::{BoardShape, Picture};

#[derive(Template)]
#[template(path = "board/board.html")]
pub struct Board<'a> {
    pub(super) t: &'a Catalogue,
    pub(super) start: Position,
    pub shape: BoardShape,
    pub position: Position,
    pub(super) rules: Rules,
    /// A race has a track in place of its heap.
    pub race: Option<Race>,
    pub marks_traps: bool,
    turns: &'a [Turn],
    pub motion: Motion<'a>,
    /// Whether a move can be chosen.
    pub is_live: bool,
    /// Whether that is a correspondent's.
    is_theirs: bool,
    /// The previewed move.
    pub chosen: Option<Move>,
    pub focuses_chosen: bool,
    /// A move whose stones a reason lights up, on a board that is not live.
    pub shown: Option<Move>,
    /// A heap that a hint points at.
    pub marked: Option<Heap>,
    /// A heap to bring back into view, on a board that scrolls.
    pub focused: Option<Heap>,
    /// A heap that a quiz hides.
    pub covered: Option<Heap>,
    pub(super) drawing: Drawing,
    pub(super) groups: Option<DrawnGroups<'a>>,
    /// Whether the groups are drawn as the chosen move would leave them.
    pub follows_choice: bool,
    pub frames: Option<Frames>,
    /// The page shows it among its words.
    pub chart: Option<SmallChart<'a>>,
}

impl HtmlSafe for Board<'_> {}

/// What moves as the page arrives.
#[derive(Clone, Copy)]
pub enum Motion<'a> {
    Still,
    /// The last move was made on this board, and its stones leave.
    Take,
    /// The last move came from elsewhere. It lights up, and then leaves.
    Reply,
    TakeThenReply,
    /// The stones of these moves come back.
    Undo(&'a [Turn]),
}

impl<'a> Board<'a> {
    /// The board after `turns`, with the last two shown.
    pub fn new(t: &'a Catalogue, rules: Rules, start: Position, turns: &'a [Turn]) -> Self {
        Self {
            t,
            start,
            shape: BoardShape::of(&start),
            position: turns.last().map_or(start, |turn| turn.after),
            rules,
            race: None,
            marks_traps: false,
            turns,
            motion: Motion::Still,
            is_live: false,
            is_theirs: false,
            chosen: None,
            focuses_chosen: true,
            shown: None,
            marked: None,
            focused: None,
            covered: None,
            drawing: Drawing::Stones,
            groups: None,
            follows_choice: true,
            frames: None,
            chart: None,
        }
    }

    pub fn of_setup(t: &'a Catalogue, setup: &Setup, turns: &'a [Turn]) -> Self {
        Self { race: setup.race(), ..Self::new(t, setup.rules, setup.start, turns) }
    }

    pub fn of(t: &'a Catalogue, game: &'a Game) -> Self {
        let board = Self::of_setup(t, game.setup(), game.turns());
        let is_theirs = game.awaits_answer();
        Self { is_live: game.awaits_take() || is_theirs, is_theirs, ..board }
    }

    /// The moves to show as stones just gone, the earliest first.
    pub fn recent(&self) -> &'a [Turn] {
        &self.turns[self.turns.len().saturating_sub(2)..]
    }

    /// Previews a move, if it can be played.
    pub fn choose(&mut self, mv: Option<Move>) {
        self.chosen = mv.filter(|&mv| self.is_live && self.rules.apply(&self.position, mv).is_ok());
    }

    pub fn draw(&mut self, drawing: Drawing) {
        let (t, rules) = (self.t, self.rules);
        self.drawing = drawing;
        match drawing {
            Drawing::Stones => {}
            Drawing::Rows => {
                self.shape = BoardShape::in_rows(rules, &self.start).unwrap_or(self.shape);
                if let BoardShape::InRows { has_marked_stone, .. } = self.shape {
                    self.frames = Some(Frames::of_rows(t, rules, &self.position, has_marked_stone));
                }
            }
            Drawing::Groups => self.groups = DrawnGroups::new(t, rules, self.position),
            Drawing::Traps | Drawing::ValueChart | Drawing::Values => {
                let shows_values = drawing != Drawing::Traps;
                let mut chart = SmallChart::new(t, rules, self.start.tallest(), shows_values);
                chart.here = self.position.sizes().collect();
                self.chart = Some(chart);
                self.shape = self.shape.under_a_chart();
            }
        }
    }

    fn track(&self) -> Option<Track<'a>> {
        let mut track = Track::new(self.t, self.race?, self.position);
        (track.turns, track.is_live) = (self.turns, self.is_live);
        (track.chosen, track.focuses_chosen) = (self.chosen, self.focuses_chosen);
        Some(if self.marks_traps { track.with_traps() } else { track })
    }

    /// For the table that the board stands on.
    pub fn classes(&self) -> String {
        if let Some(race) = self.race {
            return Track::new(self.t, race, self.position).classes();
        }
        let is_numbered = self.rules.takes != Takes::Any || self.scrolls();
        let is_framed = self.groups.is_some() || self.frames.is_some();
        self.shape.classes()
            + if is_numbered { " numbered" } else { "" }
            + if is_framed { " framed" } else { "" }
    }

    pub fn how_to_move(&self) -> Markup {
        match self.rules.takes {
            _ if self.race.is_some() => self.t.race_how_to_move(),
            Takes::Any => self.t.board_how_to_move(),
            Takes::UpTo(_) | Takes::Only(_) => self.t.board_how_to_move_numbered(),
        }
    }

    /// What its button sends.
    pub fn action(&self) -> &'static str {
        if self.is_theirs { "receive" } else { "take" }
    }

    fn button_picture(&self) -> Picture {
        if self.race.is_some() { Picture::Next } else { Picture::Take }
    }

    fn button_label(&self) -> Markup {
        match (self.is_theirs, self.has_one_heap()) {
            _ if self.race.is_some() => self.t.race_go(),
            (false, false) => self.t.board_take(),
            (false, true) => self.t.board_take_amount(),
            (true, false) => self.t.board_took(),
            (true, true) => self.t.board_took_amount(),
        }
    }

    pub fn has_one_heap(&self) -> bool {
        self.start.heap_count() == 1
    }

    pub fn scrolls(&self) -> bool {
        self.shape == BoardShape::Scrolling
    }
}
