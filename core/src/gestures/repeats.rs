//! When the repeats of a hold are due. They follow the time held, so a stall invents none.

use super::table::Row;
use super::types::{Action, GestureKind};

#[derive(Clone, Copy, Debug)]
pub(super) struct Repeats {
    /// The index of the row that repeats.
    pub row: u16,
    /// Whether that row has given a gesture that is flagged as partial.
    pub has_warned: bool,
    /// The time held at which the next is due.
    next_at: u32,
    /// The time from that one to the one after it.
    interval: u32,
}

/// No hold is known to be this long, so a repeat that is due then never comes.
const NEVER: u32 = u32::MAX;

impl Repeats {
    pub fn new(row: Row, action: &Action, has_warned: bool) -> Self {
        let mut new =
            Self { row: row.index, has_warned, next_at: row.held, interval: action.repeat };
        // A long press stands in the place of the first.
        if action.is(GestureKind::LongPress) {
            new.take(row.held, action);
        }
        new
    }

    pub fn next_at(&self) -> Option<u32> {
        (self.next_at != NEVER).then_some(self.next_at)
    }

    /// Counts those that are due by this time. It takes a few hundred turns at most.
    pub fn take(&mut self, held: u32, action: &Action) -> u16 {
        let mut count = 0u16;
        while let Some(overdue) = self.next_at().and_then(|at| held.checked_sub(at)) {
            let mut repeats = 1u16;
            let mut span = self.interval;
            if action.fastest > 0 && span > action.fastest {
                self.interval = action.fastest.max(span - span.div_ceil(8));
            } else {
                // Small CPUs cannot divide, so this takes the largest power of two that fits.
                while span <= overdue / 2 {
                    span *= 2;
                    repeats = repeats.saturating_add(repeats);
                }
            }
            count = count.saturating_add(repeats);
            self.next_at = self.next_at.saturating_add(span);
        }
        count
    }
}
