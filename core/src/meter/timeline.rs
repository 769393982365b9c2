//! Turns readings, which wrap, into times, which do not.

use core::cell::Cell;

use crate::clock::{Reading, Step};
use crate::{Clock, Error};

/// Ticks since the meter was made. Its low alignment keeps padding out of a slot.
#[derive(Clone, Copy, Debug)]
#[repr(Rust, packed(4))]
pub(super) struct Time(pub i64);

impl Time {
    /// Negative if `other` is the later one.
    pub fn since(self, other: Self) -> i64 {
        self.0.wrapping_sub(other.0)
    }

    /// The ticks since `other`, but never below 0.
    pub fn elapsed_since(self, other: Self) -> u64 {
        self.since(other).max(0).cast_unsigned()
    }

    pub fn after(self, ticks: u64) -> Self {
        Self(self.0.wrapping_add_unsigned(ticks))
    }

    pub fn is_before(self, other: Self) -> bool {
        self.since(other) < 0
    }
}

/// A reading, and the time that it stands for.
#[derive(Clone, Copy, Debug)]
pub(super) struct Moment {
    reading: Reading,
    pub time: Time,
}

impl Moment {
    /// The same reading, taken to stand for another time.
    pub fn at(&self, time: Time) -> Self {
        Self { time, ..*self }
    }
}

/// The clock, and the last reading that was accepted.
#[derive(Debug)]
#[repr(C)]
pub(super) struct Timeline {
    clock: Clock,
    previous: Cell<Moment>,
}

impl Timeline {
    #[inline(always)]
    pub fn new(clock: Clock, now: u64) -> Result<Self, Error> {
        Ok(Self { clock, previous: Cell::new(Moment { reading: clock.read(now)?, time: Time(0) }) })
    }

    /// `None` if the clock never wraps.
    pub fn period(&self) -> Option<u64> {
        self.clock.period()
    }

    /// The time of the previous reading.
    pub fn now(&self) -> Time {
        self.previous.get().time
    }

    /// Where a reading lies, whether it is a step forward or back. This changes nothing.
    #[inline(never)] // One copy saves flash.
    pub fn place(&self, reading: u64) -> Result<Moment, Error> {
        let reading = self.clock.read(reading)?;
        let step = match self.clock.step(self.previous.get().reading, reading) {
            Step::Forward(ticks) => ticks,
            Step::Back(ticks) => ticks.wrapping_neg(),
        };
        Ok(Moment { reading, time: self.now().after(step) })
    }

    pub fn accept(&self, now: &Moment) {
        self.previous.set(*now);
    }

    /// Accepts a reading if it is a step forward that `is_believed`, and tells whether it was.
    #[inline(never)]
    pub fn step_forward(&self, reading: u64, is_believed: impl FnOnce(u64) -> bool) -> bool {
        if let Ok(reading) = self.clock.read(reading)
            && let Step::Forward(ticks) = self.clock.step(self.previous.get().reading, reading)
            && is_believed(ticks)
        {
            self.previous.set(Moment { reading, time: self.now().after(ticks) });
            return true;
        }
        false
    }
}
