//! Whose gesture it is.

/// One key, or the two of a chord.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Keys {
    pub low: u16,
    /// For one key, this is `low` again.
    pub high: u16,
}

impl Keys {
    pub const fn one(key: u16) -> Self {
        Self { low: key, high: key }
    }

    pub fn both(a: u16, b: u16) -> Self {
        Self { low: a.min(b), high: a.max(b) }
    }

    pub fn is_chord(self) -> bool {
        self.low != self.high
    }

    pub fn contains(self, key: u16) -> bool {
        key == self.low || key == self.high
    }
}
