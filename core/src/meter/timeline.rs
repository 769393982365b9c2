//! Turns readings, which wrap, into times, which do not.

use crate::clock::{Reading, Step};
use crate::{Clock, Error};

/// Ticks since the meter was made. Its low alignment keeps a slot at 96 bytes.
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

    pub fn plus(self, ticks: impl Into<i64>) -> Self {
        Self(self.0.wrapping_add(ticks.into()))
    }

    pub fn is_before(self, other: Self) -> bool {
        self.since(other) < 0
    }
}

/// A reading, and the step to it from the previous one.
pub(super) struct Moment {
    pub reading: Reading,
    /// The time that it adds, which is negative for a step back.
    pub step: i64,
    /// The size of the step, which stops at `u32::MAX`.
    pub ticks: u32,
    /// Whether that step is a gap, which only the meter can judge.
    pub is_gap: bool,
}

/// The clock, the last reading that was accepted, and the odd steps that a hold may yet span.
#[derive(Debug)]
#[repr(C)]
pub(super) struct Timeline {
    previous: Reading,
    now: Time,
    pub clock: Clock,
    /// When the latest stall ended, and its length, which is 0 if there was none.
    stall_end: Time,
    stall: u32,
    /// The change that a misdated press went back from.
    pub rewound_from: Time,
}

impl Timeline {
    pub fn new(clock: Clock, now: u64) -> Result<Self, Error> {
        let (previous, now) = (clock.read(now)?, Time(0));
        Ok(Self { previous, now, stall_end: Time(-1), clock, stall: 0, rewound_from: now })
    }

    /// The time of the previous reading.
    pub fn now(&self) -> Time {
        self.now
    }

    /// Where a reading lies. This changes nothing.
    pub fn place(&self, reading: Reading) -> Moment {
        let (size, step) = match self.clock.step(self.previous, reading) {
            Step::Forward(size) => (size, size.cast_signed()),
            Step::Back(size) => (size, size.cast_signed().wrapping_neg()),
        };
        Moment { reading, step, ticks: size.try_into().unwrap_or(u32::MAX), is_gap: false }
    }

    pub fn accept(&mut self, now: &Moment) {
        (self.previous, self.now) = (now.reading, self.now.plus(now.step));
    }

    /// Accepts a reading if its step is forward, does not wrap, fits 32 bits and `is_usual`.
    pub fn accept_usual(&mut self, now: Reading, is_usual: impl Fn(u32) -> bool) -> Option<u32> {
        let step = self.clock.short_step(self.previous, now).filter(|&step| is_usual(step))?;
        (self.previous, self.now) = (now, self.now.plus(step));
        Some(step)
    }

    pub fn accept_stall(&mut self, now: &Moment) {
        self.accept(now);
        (self.stall_end, self.stall) = (self.now, now.ticks);
    }

    pub fn stall(&self) -> (Time, u32) {
        (self.stall_end, self.stall)
    }
}
