//! The statistics of one key.

use core::cell::Cell;

use super::timeline::Time;
use super::types::{Hold, KeyStats};

#[derive(Clone, Debug)]
struct Count(Cell<u32>);

impl Count {
    const fn new() -> Self {
        Self(Cell::new(0))
    }

    fn add_one(&self) {
        if let Some(count) = self.0.get().checked_add(1) {
            self.0.set(count);
        }
    }
}

/// A `Cell<u64>` whose low alignment keeps padding out of a slot.
#[derive(Clone, Debug)]
struct Ticks(Cell<Time>);

impl Ticks {
    const fn new() -> Self {
        Self(Cell::new(Time(0)))
    }

    fn get(&self) -> u64 {
        self.0.get().0.cast_unsigned()
    }

    fn set(&self, ticks: u64) {
        self.0.set(Time(ticks.cast_signed()));
    }
}

/// The part of [`KeyStats`] that adds up over time.
#[derive(Clone, Debug)]
pub(super) struct Tally {
    longest: Ticks,
    shortest: Ticks,
    total: Ticks,
    holds: Count,
    chatter: Count,
    bounces: Count,
    glitches: Count,
    unmeasured: Count,
}

impl Tally {
    pub const fn new() -> Self {
        Self {
            longest: Ticks::new(),
            shortest: Ticks::new(),
            total: Ticks::new(),
            holds: Count::new(),
            chatter: Count::new(),
            bounces: Count::new(),
            glitches: Count::new(),
            unmeasured: Count::new(),
        }
    }

    pub fn clear(&self) {
        self.longest.set(0);
        self.shortest.set(0);
        self.total.set(0);
        self.holds.0.set(0);
        self.chatter.0.set(0);
        self.bounces.0.set(0);
        self.glitches.0.set(0);
        self.unmeasured.0.set(0);
    }

    pub fn add_bounce(&self) {
        self.bounces.add_one();
    }

    pub fn add_glitch(&self) {
        self.glitches.add_one();
    }

    pub fn add_unmeasured(&self) {
        self.unmeasured.add_one();
    }

    pub fn add_hold(&self, hold: &Hold) {
        if self.holds.0.get() == 0 || hold.duration < self.shortest.get() {
            self.shortest.set(hold.duration);
        }
        if hold.duration > self.longest.get() {
            self.longest.set(hold.duration);
        }
        self.total.set(self.total.get().wrapping_add(hold.duration));
        self.holds.add_one();
        if hold.flags.chatter {
            self.chatter.add_one();
        }
    }

    pub fn report(&self, held_for: Option<u64>, unsettled_for: Option<u64>) -> KeyStats {
        KeyStats {
            longest: self.longest.get(),
            shortest: self.shortest.get(),
            total: self.total.get(),
            held_for,
            unsettled_for,
            holds: self.holds.0.get(),
            bounces: self.bounces.0.get(),
            glitches: self.glitches.0.get(),
            chatter: self.chatter.0.get(),
            unmeasured: self.unmeasured.0.get(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_count_stops_at_its_maximum() {
        let count = Count(Cell::new(u32::MAX - 1));
        count.add_one();
        count.add_one();
        assert_eq!(count.0.get(), u32::MAX);
    }
}
