//! The steps of a clock, in each width of time, as loops that the compiler turns into vector code.

use crate::Clock;

/// A clock, in the width of a log's times.
#[derive(Clone, Copy)]
pub struct Counter<W> {
    pub counts_down: bool,
    /// False also if it wraps beyond that width.
    pub wraps: bool,
    pub max_reading: W,
    pub longest_step: W,
}

impl<W: Width> Counter<W> {
    #[inline(always)]
    pub fn new(clock: &Clock) -> Self {
        let max_reading = W::try_from(clock.max_reading()).ok();
        Self {
            counts_down: clock.counts_down(),
            wraps: clock.period().is_some() && max_reading.is_some(),
            max_reading: max_reading.unwrap_or(W::MAX),
            longest_step: W::try_from(clock.longest_step()).unwrap_or(W::MAX),
        }
    }
}

/// The type of a log's times. Vectors have different instructions for each.
pub trait Width: Copy + Ord + Into<u64> + TryFrom<u64> {
    const MAX: Self;
    /// The ticks that a counter takes to count up from `low` to `high`, if it can.
    fn step(counter: Counter<Self>, high: Self, low: Self) -> Self;
    /// The longest step of some `(high, low)` pairs; or `None` if a `high` is out of range, or a
    /// counter that cannot wrap would have to.
    fn longest(counter: Counter<Self>, pairs: impl Iterator<Item = (Self, Self)>) -> Option<Self>;
}

impl Width for u32 {
    const MAX: Self = Self::MAX;

    #[inline(always)]
    fn step(counter: Counter<Self>, high: Self, low: Self) -> Self {
        let period =
            if counter.wraps && high < low { counter.max_reading.wrapping_add(1) } else { 0 };
        high.wrapping_sub(low).wrapping_add(period)
    }

    #[inline(always)]
    fn longest(counter: Counter<Self>, pairs: impl Iterator<Item = (Self, Self)>) -> Option<Self> {
        let (mut longest, mut highest, mut falls) = (0, 0, 0);
        for (high, low) in pairs {
            longest = longest.max(Self::step(counter, high, low));
            highest = highest.max(high);
            falls |= high ^ high.max(low);
        }
        let valid = if counter.wraps { highest <= counter.max_reading } else { falls == 0 };
        valid.then_some(longest)
    }
}

/// Readings are below 2^63, so a sign bit tells of each fault.
impl Width for u64 {
    const MAX: Self = Self::MAX;

    #[inline(always)]
    fn step(counter: Counter<Self>, high: Self, low: Self) -> Self {
        let ahead = high.wrapping_sub(low);
        let period =
            if counter.wraps && ahead.cast_signed() < 0 { counter.max_reading + 1 } else { 0 };
        ahead.wrapping_add(period)
    }

    #[inline(always)]
    fn longest(counter: Counter<Self>, pairs: impl Iterator<Item = (Self, Self)>) -> Option<Self> {
        let (mut longest, mut signs) = (0, 0);
        for (high, low) in pairs {
            let step = Self::step(counter, high, low);
            longest = longest.max(step.cast_signed());
            signs |=
                high | if counter.wraps { counter.max_reading.wrapping_sub(high) } else { step };
        }
        (signs.cast_signed() >= 0).then_some(longest.cast_unsigned())
    }
}
