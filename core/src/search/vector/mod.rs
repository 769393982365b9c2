//! The search for CPUs with vectors: `kernel` and `block` hold the algorithm, and each
//! instruction set adds one file that implements [`Vector`].

#[cfg(target_arch = "x86_64")]
pub mod avx2;
#[cfg(target_arch = "x86_64")]
#[clippy::msrv = "1.89"]
pub mod avx512;
mod block;
mod kernel;
#[cfg(target_arch = "aarch64")]
pub mod neon;

use core::mem::offset_of;

use crate::Event;

// `load_events` reads events as lanes: a key, then a time, with no padding.
const _: () = {
    assert!(offset_of!(Event, key) == 0);
    assert!(offset_of!(Event, time) == size_of::<u32>());
    assert!(size_of::<Event>() == 2 * size_of::<u32>());
};

/// The bits that a position within a block takes.
const ROOM: u32 = 9;

/// Has the compiler use AVX2 for `work`, or AVX-512 if that `is_wide`, as far as the CPU has them.
/// The work must be inlined.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub fn with_vectors<T>(is_wide: bool, work: impl Fn() -> T) -> Option<T> {
    is_wide.then(|| avx512::with(&work)).flatten().or_else(|| avx2::with(&work))
}

/// A register of `u32` lanes.
///
/// Making one is unsafe, since the CPU must have the instruction set. Having one proves that it
/// does, so the rest is safe. Loads read `LANES` items, at any alignment.
trait Vector: Copy {
    const LANES: usize;

    /// Runs `work` in a function of its own, in which intrinsics become single instructions.
    unsafe fn enable<T>(work: impl FnOnce() -> T) -> T;

    unsafe fn splat(value: u32) -> Self;
    unsafe fn load(values: *const u32) -> Self;
    /// Widens each byte to a lane.
    unsafe fn load_bytes(bytes: *const u8) -> Self;
    /// Returns times, and the time before each. `before` is as for `load_events`.
    #[inline(always)]
    unsafe fn load_times(times: *const u32, _before: &mut Self) -> [Self; 2] {
        // SAFETY: the caller vouches for the CPU, and for the time before the first too.
        unsafe { [Self::load(times), Self::load(times.sub(1))] }
    }
    /// Returns keys, times and the time before each, with their lanes in any one order. `before`
    /// starts as a splat of the time before the first, and carries that to the next events.
    unsafe fn load_events(events: *const Event, before: &mut Self) -> [Self; 3];
    /// Moves lanes from the order of their events to that of `load_events`.
    #[inline(always)]
    fn as_loaded(self) -> Self {
        self
    }

    fn wrapping_sub(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    fn and(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    /// Shifts each lane up by `ROOM` bits.
    fn make_room(self) -> Self;
    /// All ones in each lane that is equal, and zero in the others.
    fn equals(self, other: Self) -> Self;
    /// Whether any bit is set.
    fn any(self) -> bool;
    /// The largest lane.
    fn largest(self) -> u32;

    /// Whether any lane is at least as large as the other's.
    #[inline(always)]
    fn reaches(self, other: Self) -> bool {
        self.max(other).equals(self).any()
    }
    /// Whether any lane is larger than the other's.
    #[inline(always)]
    fn exceeds(self, other: Self) -> bool {
        self.max(other).xor(other).any()
    }

    /// Takes in the 64-bit number `high << 32 | low` of each lane. `kept` starts as zeros, and only
    /// `largest_pair` can read it.
    #[inline(always)]
    fn max_pairs(kept: [Self; 2], high: Self, low: Self) -> [Self; 2] {
        let highest = kept[0].max(high);
        [highest, kept[1].and(kept[0].equals(highest)).max(low.and(high.equals(highest)))]
    }
    /// The two halves of the largest number that `max_pairs` took in.
    #[inline(always)]
    fn largest_pair([high, low]: [Self; 2]) -> [u32; 2] {
        let highest = high.largest();
        // SAFETY: having a vector proves that the CPU has the instruction set.
        [highest, low.and(high.equals(unsafe { Self::splat(highest) })).largest()]
    }

    /// As `max`, for each byte.
    fn max_bytes(self, other: Self) -> Self;

    /// Starts to fetch a cache line. Any address will do.
    fn prefetch(address: *const u8);
}
