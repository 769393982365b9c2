//! Where the keys are that are down or in a burst, so that a scan can pass over the others.
//!
//! A keypad has no room for a bit per key, so it keeps one per row and one per column. An active
//! key lies where two of those cross. Other keys may lie there too, and visiting them does no harm.

#[derive(Clone, Copy, Debug)]
#[cfg_attr(test, derive(PartialEq, Eq, Hash))]
pub(super) struct Active {
    rows: u32,
    columns: u32,
}

impl Active {
    pub const NONE: Self = Self { rows: 0, columns: 0 };

    pub fn is_empty(&self) -> bool {
        self.rows == 0
    }

    pub fn add(&mut self, row: usize, column: usize) {
        self.rows |= 1 << row;
        self.columns |= 1 << column;
    }

    /// A bit for each key of this row that may be active.
    pub fn in_row(&self, row: usize) -> u32 {
        if self.rows >> row & 1 == 1 { self.columns } else { 0 }
    }
}
