//! AVX2, where the CPU turns out to have it.

use core::arch::x86_64::*;

use super::{ROOM, Vector, kernel};
use crate::Event;
use crate::search::Outcome;
use crate::search::log::Log;

cpufeatures::new!(cpu, "avx2");

/// Returns `None` if the CPU lacks AVX2.
#[inline(always)]
#[allow(clippy::redundant_closure, reason = "a call through the reference would not be inlined")]
pub fn with<T>(work: &impl Fn() -> T) -> Option<T> {
    // SAFETY: the CPU is checked first.
    cpu::get().then(|| unsafe {
        Avx2::enable(
            #[inline(always)]
            move || work(),
        )
    })
}

/// Returns `None` if the log is too short, or the CPU lacks AVX2.
#[inline(always)]
pub fn run<L: Log>(log: L) -> Option<Outcome> {
    // SAFETY: the CPU is checked first.
    cpu::get().then(|| unsafe { kernel::run::<Avx2, L>(log) })?
}

#[derive(Clone, Copy)]
struct Avx2(__m256i);

impl Vector for Avx2 {
    const LANES: usize = 8;

    #[target_feature(enable = "avx2")]
    unsafe fn enable<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    unsafe fn splat(value: u32) -> Self {
        // SAFETY: the caller vouches for AVX2.
        Self(unsafe { _mm256_set1_epi32(value.cast_signed()) })
    }

    #[inline(always)]
    unsafe fn load(values: *const u32) -> Self {
        // SAFETY: the caller vouches for AVX2 and eight values.
        Self(unsafe { _mm256_loadu_si256(values.cast()) })
    }

    #[inline(always)]
    unsafe fn load_bytes(bytes: *const u8) -> Self {
        // SAFETY: the caller vouches for AVX2 and eight bytes.
        Self(unsafe { _mm256_cvtepu8_epi32(_mm_loadl_epi64(bytes.cast())) })
    }

    /// The lanes hold events 0, 1, 4, 5, 2, 3, 6 and 7, which takes the fewest shuffles.
    #[inline(always)]
    unsafe fn load_events(events: *const Event, before: &mut Self) -> [Self; 3] {
        // SAFETY: the caller vouches for AVX2 and eight events.
        unsafe {
            let low = _mm256_loadu_ps(events.cast());
            let high = _mm256_loadu_ps(events.add(4).cast());
            let keys = _mm256_castps_si256(_mm256_shuffle_ps::<0b10_00_10_00>(low, high));
            let times = _mm256_castps_si256(_mm256_shuffle_ps::<0b11_01_11_01>(low, high));
            // Each time moves to the next event's lane, and the last to the first.
            let moved =
                _mm256_permutevar8x32_epi32(times, _mm256_setr_epi32(7, 0, 5, 2, 1, 4, 3, 6));
            let previous = _mm256_blend_epi32::<1>(moved, before.0);
            *before = Self(moved);
            [Self(keys), Self(times), Self(previous)]
        }
    }

    #[inline(always)]
    fn as_loaded(self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_permute4x64_epi64::<0b11_01_10_00>(self.0) })
    }

    #[inline(always)]
    fn wrapping_sub(self, other: Self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_sub_epi32(self.0, other.0) })
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_max_epu32(self.0, other.0) })
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_and_si256(self.0, other.0) })
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_xor_si256(self.0, other.0) })
    }

    #[inline(always)]
    fn make_room(self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_slli_epi32::<{ ROOM as i32 }>(self.0) })
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_cmpeq_epi32(self.0, other.0) })
    }

    #[inline(always)]
    fn any(self) -> bool {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_testz_si256(self.0, self.0) == 0 }
    }

    #[inline(always)]
    fn largest(self) -> u32 {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let upper = _mm256_extracti128_si256::<1>(self.0);
            let four = _mm_max_epu32(_mm256_castsi256_si128(self.0), upper);
            let two = _mm_max_epu32(four, _mm_shuffle_epi32::<0b01_00_11_10>(four));
            let one = _mm_max_epu32(two, _mm_shuffle_epi32::<0b10_11_00_01>(two));
            _mm_cvtsi128_si32(one).cast_unsigned()
        }
    }

    #[inline(always)]
    fn max_bytes(self, other: Self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_max_epu8(self.0, other.0) })
    }

    #[inline(always)]
    fn prefetch(address: *const u8) {
        // SAFETY: the target has SSE, and a prefetch never faults.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(address.cast()) }
    }
}
