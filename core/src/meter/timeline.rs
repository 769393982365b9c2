//! Turns readings, which wrap, into times, which do not.

use super::types::Hold;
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

/// The clock, the last reading that was accepted, and the odd steps that a hold may yet span.
#[derive(Debug)]
#[repr(C)]
pub(super) struct Timeline {
    previous: Moment,
    clock: Clock,
    /// The change that a misdated press went back from.
    rewound_from: Time,
    /// A stall of a loop that has no windows spoils each hold that spans its end, and is shorter
    /// than this.
    spoils_below: u64,
    stall_end: Time,
}

impl Timeline {
    pub fn new(clock: Clock, now: u64) -> Result<Self, Error> {
        let previous = Moment { reading: clock.read(now)?, time: Time(0) };
        Ok(Self { previous, clock, rewound_from: Time(0), spoils_below: 0, stall_end: Time(-1) })
    }

    /// `u64::MAX` if the clock never wraps.
    pub fn period(&self) -> u64 {
        self.clock.period().unwrap_or(u64::MAX)
    }

    /// The time of the previous reading.
    pub fn now(&self) -> Time {
        self.previous.time
    }

    /// Where a reading lies, whether it is a step forward or back. This changes nothing.
    #[inline(never)] // One copy saves flash.
    pub fn place(&self, reading: u64) -> Result<Moment, Error> {
        let reading = self.clock.read(reading)?;
        let step = match self.clock.step(self.previous.reading, reading) {
            Step::Forward(ticks) => ticks,
            Step::Back(ticks) => ticks.wrapping_neg(),
        };
        Ok(Moment { reading, time: self.now().after(step) })
    }

    pub fn accept(&mut self, now: &Moment) {
        self.previous = *now;
    }

    /// Accepts a reading, and adds no time.
    pub fn skip_to(&mut self, now: &Moment) {
        self.previous.reading = now.reading;
    }

    /// Accepts a reading if its step is forward, fits 32 bits, does not wrap and `is_usual`.
    pub fn accept_usual(&mut self, reading: u64, is_usual: impl Fn(&u32) -> bool) -> Option<u32> {
        let reading = self.clock.read(reading).ok()?;
        let step = self.clock.short_step(self.previous.reading, reading).filter(is_usual)?;
        self.previous = Moment { reading, time: self.now().after(step.into()) };
        Some(step)
    }

    /// Notes that a press is dated before this change of its key.
    pub fn rewind(&mut self, from: Time) {
        self.rewound_from = from;
    }

    /// Notes a stall that has just ended. A hold is spoilt if the rest of it is under 3/16 of the
    /// stall, or of an earlier one that could still spoil a hold.
    pub fn note_stall(&mut self, step: u64) {
        let (below, age) = (step + step / 8 + step / 16, self.now().since(self.stall_end));
        let is_past = age.cast_unsigned() > self.spoils_below / 4;
        self.spoils_below = if is_past { below } else { below.max(self.spoils_below) };
        self.stall_end = self.now();
    }

    pub fn forget_stall(&mut self) {
        self.spoils_below = 0;
    }

    /// Whether a hold is mostly one stall, or spans the change that its press went back from.
    pub fn spoils(&self, hold: &Hold, may_be_misdated: bool) -> bool {
        may_be_misdated && spans(hold, &self.rewound_from)
            || hold.duration < self.spoils_below && spans(hold, &self.stall_end)
    }
}

#[inline(never)]
fn spans(hold: &Hold, time: &Time) -> bool {
    time.since(Time(hold.start)).cast_unsigned().wrapping_sub(1) < hold.duration
}
