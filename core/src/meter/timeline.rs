//! Turns readings, which wrap, into times, which do not.

use super::{Meter, Slot};
use crate::Error;
use crate::clock::{Reading, Step};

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

    fn after(self, ticks: u64) -> Self {
        Self(self.0.wrapping_add_unsigned(ticks))
    }

    pub fn is_before(self, other: Self) -> bool {
        self.since(other) < 0
    }
}

/// A reading, and the time that it stands for.
#[derive(Clone, Copy, Debug)]
pub(super) struct Moment {
    pub reading: Reading,
    pub time: Time,
}

impl<S: AsRef<[Slot]>> Meter<S> {
    /// The time of the previous reading.
    pub(super) fn now(&self) -> Time {
        self.previous.get().time
    }

    /// Where a reading lies, whether it is a step forward or back. This changes nothing.
    #[inline(never)] // one copy, to save flash
    pub(super) fn place(&self, reading: u64) -> Result<Moment, Error> {
        let reading = self.clock.read(reading)?;
        let step = match self.clock.step(self.previous.get().reading, reading) {
            Step::Forward(ticks) => ticks,
            Step::Back(ticks) => ticks.wrapping_neg(),
        };
        Ok(Moment { reading, time: self.now().after(step) })
    }

    /// Whether any change of line can be dated after this moment.
    pub(super) fn may_be_out_of_order(&self, now: &Moment) -> bool {
        self.stepped_back.get() || now.time.is_before(self.now())
    }

    pub(super) fn commit(&self, now: &Moment) {
        self.stepped_back.set(self.may_be_out_of_order(now));
        self.previous.set(*now);
    }

    /// Places and commits a reading if it is a plain step forward, and tells whether it was.
    #[inline(never)]
    pub(super) fn step_forward(&self, reading: u64) -> bool {
        if let Ok(reading) = self.clock.read(reading)
            && let Step::Forward(ticks) = self.clock.step(self.previous.get().reading, reading)
            && self.max_step().is_none_or(|max_step| ticks <= max_step)
        {
            self.previous.set(Moment { reading, time: self.now().after(ticks) });
            return true;
        }
        false
    }
}
