//! Hardware counters, and how one reading lies relative to another.

use core::num::NonZeroU64;

use crate::Error;

/// Below 2^63, the difference of any two readings has a sign.
const MAX_READING: u64 = i64::MAX as u64;

/// A counter: where it wraps, and which way it runs.
///
/// Each reading is placed relative to the last one accepted. On a wrapping clock, one that is up
/// to 3/8 of a period behind is a step back, as most resets are, and any other is a step forward.
/// So while something is being timed, readings must be less than 5/8 of a period apart. For a clock
/// of fewer than 32 bits, those shares are 1/16 and 15/16.
///
/// There is no default, since a wrong guess would fail only when the counter first wraps.
///
/// ```
/// use dwell_core::Clock;
///
/// let millis = Clock::wrapping(u32::MAX.into())?;
/// let systick = Clock::wrapping(71_999)?.counting_down();
/// # Ok::<(), dwell_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(Rust, packed(4))] // As for `Packed`.
pub struct Clock {
    max_reading: u64,
    /// The furthest that a reading can be ahead. The rest of the period is behind.
    longest_step: u64,
    /// All ones if the counter runs down, and else 0.
    invert: u64,
    /// `None` if the clock never wraps.
    period: Option<NonZeroU64>,
}

/// A value that the clock can show, inverted if it counts down: so later is always larger.
#[derive(Clone, Copy, Debug)]
#[repr(Rust, packed(4))] // As for `Packed`.
pub(crate) struct Reading(u64);

impl Clock {
    /// A counter that runs up from 0 to 2^63 - 1, and never wraps.
    pub const NEVER_WRAPS: Self =
        Self { max_reading: MAX_READING, period: None, longest_step: MAX_READING, invert: 0 };

    /// A counter that runs up from 0 to `max_reading`, and starts again. Its period,
    /// `max_reading + 1`, need not be a power of two.
    ///
    /// # Errors
    /// [`Error::Config`] unless `max_reading` is 1 to 2^63 - 1.
    pub const fn wrapping(max_reading: u64) -> Result<Self, Error> {
        if max_reading == 0 || max_reading > MAX_READING {
            return Err(Error::Config);
        }
        let period = max_reading + 1;
        // A wide clock is rarely left unread for long, so it can spare more to catch a reset.
        let behind = if max_reading >> 31 > 0 { period / 4 + period / 8 } else { period / 16 };
        let longest_step = max_reading - behind;
        Ok(Self { max_reading, period: NonZeroU64::new(period), longest_step, invert: 0 })
    }

    /// The same counter, running down.
    #[must_use]
    pub const fn counting_down(self) -> Self {
        Self { invert: u64::MAX, ..self }
    }

    #[inline(always)]
    pub(crate) fn read(&self, reading: u64) -> Result<Reading, Error> {
        if reading > self.max_reading {
            return Err(Error::Range);
        }
        Ok(Reading(reading ^ self.invert))
    }

    pub(crate) fn max_reading(&self) -> u64 {
        self.max_reading
    }

    pub(crate) fn counts_down(&self) -> bool {
        self.invert != 0
    }

    pub(crate) fn period(&self) -> Option<u64> {
        self.period.map(NonZeroU64::get)
    }

    pub(crate) fn longest_step(&self) -> u64 {
        self.longest_step
    }

    #[inline(always)]
    pub(crate) fn step(&self, from: Reading, to: Reading) -> Step {
        // A clock that never wraps has a period of 2^64, which is 0 in this arithmetic.
        let period = self.period().unwrap_or(0);
        let mut ahead = to.0.wrapping_sub(from.0);
        if ahead.cast_signed() < 0 {
            ahead = ahead.wrapping_add(period);
        }
        if ahead <= self.longest_step {
            Step::Forward(ahead)
        } else {
            Step::Back(period.wrapping_sub(ahead))
        }
    }
}

/// The ticks from one reading to the next.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Step {
    Forward(u64),
    Back(u64),
}
