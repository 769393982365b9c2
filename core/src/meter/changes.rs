//! When a line changed.

use core::cell::Cell;

use super::timeline::Time;

/// The first and the last change of a line's latest burst.
#[derive(Clone, Debug)]
pub(super) struct Changes {
    first: Cell<Time>,
    last: Cell<Time>,
    /// From the change before `last` to it. That is less than a window, or the burst would be over.
    gap: Cell<u32>,
}

impl Changes {
    pub const fn new() -> Self {
        Self { first: Cell::new(Time(0)), last: Cell::new(Time(0)), gap: Cell::new(0) }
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
        self.gap.set(time.since(self.last.replace(time)) as u32);
    }

    /// Makes the change before the last one the last again.
    pub fn forget_last(&self) {
        self.last.set(Time(self.last().0.wrapping_sub(self.gap.take().into())));
    }

    /// The ticks from the first change to the last.
    pub fn length(&self) -> u64 {
        self.last().since(self.first()).cast_unsigned()
    }
}
