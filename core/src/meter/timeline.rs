//! Turns readings, which wrap, into times, which do not.

use crate::clock::{Reading, Step};
use crate::{Clock, Error};

/// Ticks since the meter was made.
#[derive(Clone, Copy, Debug)]
#[repr(Rust, packed(4))] // As for `Packed`.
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

    pub fn plus(self, ticks: impl Into<i64>) -> Self {
        Self(self.0.wrapping_add(ticks.into()))
    }

    pub fn is_before(self, other: Self) -> bool {
        self.since(other) < 0
    }
}

/// A reading, and the step to it from the previous one, which is negative for a step back.
#[derive(Clone, Copy)]
pub(super) struct Moment {
    pub reading: Reading,
    pub step: i64,
}

/// The clock, and the last reading that was accepted.
#[derive(Debug)]
pub(super) struct Timeline {
    previous: Reading,
    now: Time,
    pub clock: Clock,
    /// The change that a misdated press went back from.
    pub rewound_from: Time,
}

impl Timeline {
    pub fn new(clock: Clock, now: u64) -> Result<Self, Error> {
        Ok(Self { previous: clock.read(now)?, now: Time(0), clock, rewound_from: Time(0) })
    }

    /// The time of the previous reading.
    pub fn now(&self) -> Time {
        self.now
    }

    /// Where a reading lies. This changes nothing.
    pub fn place(&self, now: u64) -> Result<Moment, Error> {
        let reading = self.clock.read(now)?;
        let step = match self.clock.step(self.previous, reading) {
            Step::Forward(size) => size.cast_signed(),
            Step::Back(size) => size.cast_signed().wrapping_neg(),
        };
        Ok(Moment { reading, step })
    }

    pub fn accept(&mut self, now: Moment) {
        self.previous = now.reading;
        self.now = self.now.plus(now.step);
    }
}
