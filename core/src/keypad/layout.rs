//! Which bits of a caller's rows are keys.

#[derive(Clone, Debug)]
#[cfg_attr(test, derive(PartialEq, Eq, Hash))]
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

    /// Each row without its spare bits.
    pub fn trim<'a>(&self, rows: &'a [u32]) -> impl Iterator<Item = u32> + use<'a> {
        let Self { full_row, last_row, .. } = *self;
        let mut rest = rows;
        core::iter::from_fn(move || {
            let levels = rest.split_off_first()?;
            Some(levels & if rest.is_empty() { last_row } else { full_row })
        })
    }
}
