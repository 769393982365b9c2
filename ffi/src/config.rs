//! What the configs share.

use dwell_core::{Clock, Tie};

use crate::status::{Refusal, Result};

/// The `max_reading` of a counter that runs from 0 to 2^63 - 1, and never wraps.
pub const DWELL_NEVER_WRAPS: u64 = u64::MAX;
/// Among equal durations, the largest key wins.
pub const DWELL_TIE_LARGEST_KEY: u32 = 0;
/// Among equal durations, the smallest key wins.
pub const DWELL_TIE_SMALLEST_KEY: u32 = 1;

/// Describes your counter. Its period is `max_reading + 1`, and need not be a power of two.
///
/// Dwell must tell a wrap from a reset. So while something is being timed, your readings must be less
/// than 5/8 of a period apart, or 15/16 for a counter of fewer than 32 bits. A reading that comes later
/// looks like a step back. For a 16-bit timer at 1 MHz, that is one reading within each 61 ms. Durations
/// are then exact across any number of wraps, for up to 2^63 ticks.
#[repr(C)]
pub struct dwell_clock {
    /// The largest value that the counter shows, from 1 to 2^63 - 1, or `DWELL_NEVER_WRAPS`. It has
    /// no default, since a wrong guess would fail only when the counter first wraps.
    pub max_reading: u64,
    /// 1 if the counter runs from `max_reading` down to 0, as SysTick does. 0 if it runs up.
    pub counts_down: u32,
    pub reserved: u32,
}

pub(crate) fn clock(clock: &dwell_clock) -> Result<Clock> {
    reserved([clock.reserved])?;
    let up = match clock.max_reading {
        DWELL_NEVER_WRAPS => Clock::NEVER_WRAPS,
        max_reading => Clock::wrapping(max_reading)?,
    };
    Ok(if switch(clock.counts_down)? { up.counting_down() } else { up })
}

/// A setting that is 0 for off and 1 for on.
pub(crate) fn switch(value: u32) -> Result<bool> {
    if value <= 1 { Ok(value == 1) } else { Err(Refusal::Config) }
}

pub(crate) fn tie(tie: u32) -> Result<Tie> {
    match tie {
        DWELL_TIE_LARGEST_KEY => Ok(Tie::LargestKey),
        DWELL_TIE_SMALLEST_KEY => Ok(Tie::SmallestKey),
        _ => Err(Refusal::Config),
    }
}

#[inline(always)]
pub(crate) fn reserved<const N: usize>(words: [u32; N]) -> Result {
    const { assert!(N <= 4) };
    // With no loop, a C compiler can check a constant config as it compiles `dwell.c`.
    let word = |at: usize| words.get(at).copied().unwrap_or(0);
    if word(0) | word(1) | word(2) | word(3) == 0 { Ok(()) } else { Err(Refusal::Config) }
}
