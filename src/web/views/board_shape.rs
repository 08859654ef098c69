//! How the heaps are laid out. The start decides, so that a board keeps its shape all game.

use crate::game::Position;

/// The most that a small phone holds side by side, and one above another, with stones of 24 px.
const MAX_CAIRNS: usize = 8;
const MAX_CAIRN_ROWS: u32 = 9;
const MAX_TALL_CAIRNS: usize = 5;
const MAX_TALL_CAIRN_ROWS: u32 = 15;
const MAX_BANDS: usize = 6;
const MAX_BAND_ROWS: u32 = 10;

/// Stones stand five or ten to a row, so that a tall heap can be counted at a glance.
pub const WALL_WIDTH: u32 = 5;
const BAND_WIDTH: u32 = 10;

#[derive(Clone, Copy, PartialEq)]
pub enum BoardShape {
    /// Side by side, one stone wide.
    Cairns { rows: u32, heaps: usize },
    /// The same, coloured in fives, and two stones wide where the screen is short.
    TallCairns { rows: u32, heaps: usize },
    /// A single heap, five stones wide.
    Wall { rows: u32 },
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

    /// The policy forbids inline styles, so the size is named in classes.
    pub fn classes(self) -> String {
        match self {
            Self::Cairns { rows, heaps } => format!("cairns rows-{rows} cols-{heaps}"),
            Self::TallCairns { rows, heaps } => format!("cairns tall rows-{rows} cols-{heaps}"),
            Self::Wall { rows } => format!("cairns wall rows-{rows} cols-{WALL_WIDTH}"),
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
            Self::Bands { .. } => start.next_multiple_of(BAND_WIDTH),
            Self::Scrolling => shown.next_multiple_of(BAND_WIDTH),
        }
    }
}
