//! Where the keys are that are down or in a burst, so that a scan can pass over the others.
//!
//! A bit per key would take 128 bytes, so a keypad keeps one per row and one per column.
//! An active key lies where two of those cross. Others may lie there too, and a visit does no harm.

#[derive(Clone, Copy, Debug)]
pub(super) struct Active {
    rows: u32,
    columns: u32,
}

impl Active {
    pub const NONE: Self = Self { rows: 0, columns: 0 };

    pub fn is_empty(&self) -> bool {
        self.rows == 0
    }

    /// Takes the bit of a key's row, and that of its column.
    pub fn add(&mut self, row: u32, column: u32) {
        self.rows |= row;
        self.columns |= column;
    }

    /// Removes the first row, and returns a bit for each of its keys that may be active.
    pub fn next_row(&mut self) -> u32 {
        let columns = if self.rows & 1 == 1 { self.columns } else { 0 };
        self.rows >>= 1;
        columns
    }
}
