//! Which bits of a caller's rows are keys.

#[derive(Clone, Debug)]
#[repr(C)] // As for `Timeline`.
pub(super) struct Layout {
    pub rows: u8,
    pub columns: u8,
    full_row: u32,
    last_row: u32,
}

impl Layout {
    /// Takes 1 to 32 columns, and keys for 1 to 32 rows.
    #[inline(always)] // As for `Rules::new`.
    pub const fn new(columns: u8, keys: usize) -> Self {
        // Small CPUs cannot divide.
        let mut rows = 1;
        let mut rest = keys;
        while rest > columns as usize {
            rows += 1;
            rest -= columns as usize;
        }
        Self {
            rows,
            columns,
            full_row: u32::MAX >> (32 - columns),
            last_row: u32::MAX >> (32 - rest),
        }
    }

    /// Whether any key is closed.
    #[inline(always)] // As for `Timeline::advance`.
    pub fn is_any_closed(&self, rows: &[u32]) -> bool {
        let Some((last, others)) = rows.split_last() else { return false };
        last & self.last_row | others.iter().fold(0, |all, row| all | row) & self.full_row != 0
    }

    /// A row without the bits beyond its columns.
    pub fn trim(&self, row: u32) -> u32 {
        row & self.full_row
    }
}
