//! When a line changed.

use core::cell::Cell;

use super::timeline::Time;

/// The first and the last change of a line's latest burst.
#[derive(Debug)]
pub(super) struct Changes {
    first: Cell<Time>,
    last: Cell<Time>,
    /// Room for one more word: the size of a slot is frozen in the C ABI.
    _spare: Cell<u32>,
}

impl Changes {
    pub const fn new() -> Self {
        Self { first: Cell::new(Time(0)), last: Cell::new(Time(0)), _spare: Cell::new(0) }
    }

    pub fn first(&self) -> Time {
        self.first.get()
    }

    pub fn last(&self) -> Time {
        self.last.get()
    }

    pub fn begin(&self, time: Time) {
        self.first.set(time);
        self.last.set(time);
    }

    pub fn add(&self, time: Time) {
        self.last.set(time);
    }
}
