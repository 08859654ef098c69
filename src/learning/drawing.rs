//! The picture of an idea, drawn on the board.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drawing {
    /// Nothing but the stones.
    Stones,
    /// Full rows, with the extra stones on top.
    Rows,
    Groups,
    /// A chart of the traps for one heap.
    Traps,
    /// A chart of the values.
    ValueChart,
    /// A chart of the values, and each heap shows its own.
    Values,
}
