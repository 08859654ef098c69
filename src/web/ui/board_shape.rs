//! How the heaps are laid out. The start decides, so that a board keeps its shape all game.

use crate::game::{Ending, Position, Rules};

/// The most that a small phone holds side by side, and one above another, with stones of 24 px.
const MAX_CAIRNS: usize = 8;
const MAX_CAIRN_ROWS: u32 = 9;
const MAX_TALL_CAIRNS: usize = 5;
const MAX_TALL_CAIRN_ROWS: u32 = 15;
const MAX_STONES_ACROSS: u32 = 12;
const MAX_BANDS: usize = 6;
const MAX_BAND_ROWS: u32 = 10;

/// Past this many stones across, heaps in rows stand one below another, if they are low enough.
const MAX_ROOMY_ACROSS: u32 = 9;
const MAX_STACKED_ROWS: u32 = 6;

/// Stones stand five or ten to a row, so that a tall heap can be counted at a glance.
pub const WALL_WIDTH: u32 = 5;
const BAND_WIDTH: u32 = 10;

#[derive(Clone, Copy, PartialEq)]
pub enum BoardShape {
    /// Side by side, one stone wide.
    Cairns { rows: u32, heaps: usize },
    /// Side by side and coloured in fives, and two stones wide where the screen is short.
    TallCairns { rows: u32, heaps: usize },
    /// A single heap, five stones wide.
    Wall { rows: u32 },
    /// Under a take limit: side by side, each a full row wide. Under Lose last a single heap has its
    /// last stone marked, on a line of its own that `rows` includes.
    InRows { rows: u32, heaps: usize, across: u32, has_marked_stone: bool },
    /// One below another, ten stones wide.
    Bands { rows: u32 },
    /// Bands that no screen holds, which scroll inside the table.
    Scrolling,
}

impl BoardShape {
    pub fn of(start: &Position) -> Self {
        let (heaps, tallest) = (start.heap_count(), start.tallest());
        let wall_rows = tallest.div_ceil(WALL_WIDTH);
        let band_rows = start.sizes().map(|size| size.div_ceil(BAND_WIDTH).max(1)).sum();
        if heaps <= MAX_CAIRNS && tallest <= MAX_CAIRN_ROWS {
            Self::Cairns { rows: tallest, heaps }
        } else if heaps == 1 && wall_rows <= MAX_CAIRN_ROWS {
            Self::Wall { rows: wall_rows }
        } else if heaps <= MAX_TALL_CAIRNS && tallest <= MAX_TALL_CAIRN_ROWS {
            Self::TallCairns { rows: tallest, heaps }
        } else if heaps <= MAX_BANDS && band_rows <= MAX_BAND_ROWS {
            Self::Bands { rows: band_rows }
        } else {
            Self::Scrolling
        }
    }

    /// For one heap that is known to fit, however low it is.
    pub fn wall(start: &Position) -> Self {
        Self::Wall { rows: start.tallest().div_ceil(WALL_WIDTH) }
    }

    /// For heaps that are known to fit, where one of them may be by itself.
    pub fn side_by_side(start: &Position) -> Self {
        let (heaps, rows) = (start.heap_count(), start.tallest());
        if rows <= MAX_CAIRN_ROWS {
            Self::Cairns { rows, heaps }
        } else {
            Self::TallCairns { rows, heaps }
        }
    }

    /// A chart takes some of the height, so several heaps count as tall sooner.
    pub fn under_a_chart(self) -> Self {
        match self {
            Self::Cairns { rows: rows @ 7.., heaps: heaps @ 2.. } => {
                Self::TallCairns { rows, heaps }
            }
            other => other,
        }
    }

    /// For a game with a take limit. `None` if a phone has no room for its rows.
    pub fn in_rows(rules: Rules, start: &Position) -> Option<Self> {
        let (heaps, across) = (start.heap_count(), rules.full_row());
        let has_marked_stone = heaps == 1 && rules.ending == Ending::Misere;
        let marked = u32::from(has_marked_stone);
        let rows = start.tallest().saturating_sub(marked).div_ceil(across) + marked;
        let fits = heaps as u32 * across <= MAX_STONES_ACROSS && rows <= MAX_CAIRN_ROWS;
        fits.then_some(Self::InRows { rows, heaps, across, has_marked_stone })
    }

    /// The policy forbids inline styles, so the size is named in classes.
    pub fn classes(self) -> String {
        match self {
            Self::Cairns { rows, heaps } => format!("cairns rows-{rows} cols-{heaps}"),
            Self::TallCairns { rows, heaps } => format!("cairns tall rows-{rows} cols-{heaps}"),
            Self::Wall { rows } => format!("cairns wall rows-{rows} cols-{WALL_WIDTH}"),
            Self::InRows { rows, heaps, across, has_marked_stone } => {
                let marked = if has_marked_stone { " last-marked" } else { "" };
                let (all_across, all_rows) = (heaps as u32 * across, heaps as u32 * rows);
                let stacks =
                    heaps > 1 && all_across > MAX_ROOMY_ACROSS && all_rows <= MAX_STACKED_ROWS;
                let stacks = if stacks { " stacks" } else { "" };
                format!("cairns in-rows rows-{rows} cols-{heaps} across-{across}{marked}{stacks}")
            }
            Self::Bands { rows } => format!("bands rows-{rows}"),
            Self::Scrolling => "bands scrolling".to_owned(),
        }
    }

    pub fn is_cairns(self) -> bool {
        matches!(self, Self::Cairns { .. } | Self::TallCairns { .. })
    }

    /// Whether the first stylesheet has all that this shape needs.
    pub fn is_usual(self) -> bool {
        matches!(self, Self::Cairns { .. } | Self::Wall { .. })
    }

    /// How many places to draw for a heap that began with `start` stones and now shows `shown`.
    pub fn places(self, start: u32, shown: u32) -> u32 {
        match self {
            Self::Cairns { rows, .. } | Self::TallCairns { rows, .. } => rows,
            Self::Wall { rows } => rows * WALL_WIDTH,
            Self::InRows { rows, across, has_marked_stone: false, .. } => rows * across,
            Self::InRows { rows, across, has_marked_stone: true, .. } => (rows - 1) * across + 1,
            Self::Bands { .. } => start.next_multiple_of(BAND_WIDTH),
            Self::Scrolling => shown.next_multiple_of(BAND_WIDTH),
        }
    }
}
