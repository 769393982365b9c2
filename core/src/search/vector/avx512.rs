//! AVX-512, where the CPU turns out to have it. Its intrinsics need Rust 1.89, so an older compiler
//! leaves this kernel out.

use crate::search::Outcome;
use crate::search::log::Log;
#[rustversion::since(1.89)]
use {
    super::{ROOM, Vector, kernel},
    crate::Event,
    core::arch::x86_64::*,
};

#[rustversion::before(1.89)]
pub fn with<T>(_: &impl Fn() -> T) -> Option<T> {
    None
}

#[rustversion::before(1.89)]
pub fn run(_: impl Log) -> Option<Outcome> {
    None
}

#[rustversion::since(1.89)]
#[inline(always)]
fn is_usable() -> bool {
    // VBMI2 is not used. It rules out Intel's CPUs before Ice Lake, which slow down for AVX-512.
    cpufeatures::new!(cpu, "avx512f", "avx512bw", "avx512vbmi2");
    cpu::get()
}

/// Returns `None` if the CPU lacks AVX-512, or is better off without it.
#[rustversion::since(1.89)]
#[inline(always)]
#[allow(clippy::redundant_closure, reason = "a call through the reference would not be inlined")]
pub fn with<T>(work: &impl Fn() -> T) -> Option<T> {
    // SAFETY: the CPU is checked first.
    is_usable().then(|| unsafe {
        Avx512::enable(
            #[inline(always)]
            move || work(),
        )
    })
}

/// Returns `None` then too, or if the log is too short.
#[rustversion::since(1.89)]
#[inline(always)]
pub fn run<L: Log>(log: L) -> Option<Outcome> {
    // SAFETY: the CPU is checked first.
    is_usable().then(|| unsafe { kernel::run::<Avx512, L>(log) })?
}

#[rustversion::since(1.89)]
#[derive(Clone, Copy)]
struct Avx512(__m512i);

#[rustversion::since(1.89)]
impl Vector for Avx512 {
    const LANES: usize = 16;

    #[target_feature(enable = "avx512f,avx512bw")]
    unsafe fn enable<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    unsafe fn splat(value: u32) -> Self {
        // SAFETY: the caller vouches for AVX-512.
        Self(unsafe { _mm512_set1_epi32(value.cast_signed()) })
    }

    #[inline(always)]
    unsafe fn load(values: *const u32) -> Self {
        // SAFETY: the caller vouches for AVX-512 and sixteen values.
        Self(unsafe { _mm512_loadu_si512(values.cast()) })
    }

    #[inline(always)]
    unsafe fn load_bytes(bytes: *const u8) -> Self {
        // SAFETY: the caller vouches for AVX-512 and sixteen bytes.
        Self(unsafe { _mm512_cvtepu8_epi32(_mm_loadu_si128(bytes.cast())) })
    }

    #[inline(always)]
    unsafe fn load_times(times: *const u32, before: &mut Self) -> [Self; 2] {
        // SAFETY: the caller vouches for AVX-512 and sixteen times.
        unsafe {
            let times = Self::load(times);
            [times, Self(_mm512_alignr_epi32::<15>(times.0, core::mem::replace(before, times).0))]
        }
    }

    #[inline(always)]
    unsafe fn load_events(events: *const Event, before: &mut Self) -> [Self; 3] {
        // SAFETY: the caller vouches for AVX-512 and sixteen events.
        unsafe {
            let (low, high) = (Self::load(events.cast()).0, Self::load(events.add(8).cast()).0);
            let even = _mm512_setr_epi32(0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            let keys = _mm512_permutex2var_epi32(low, even, high);
            let times = _mm512_permutex2var_epi32(low, Self(even).xor(Self::splat(1)).0, high);
            let previous = _mm512_alignr_epi32::<15>(times, before.0);
            *before = Self(times);
            [Self(keys), Self(times), Self(previous)]
        }
    }

    #[inline(always)]
    fn wrapping_sub(self, other: Self) -> Self {
        // SAFETY: `self` proves AVX-512.
        Self(unsafe { _mm512_sub_epi32(self.0, other.0) })
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        // SAFETY: `self` proves AVX-512.
        Self(unsafe { _mm512_max_epu32(self.0, other.0) })
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        // SAFETY: `self` proves AVX-512.
        Self(unsafe { _mm512_and_epi32(self.0, other.0) })
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        // SAFETY: `self` proves AVX-512.
        Self(unsafe { _mm512_xor_epi32(self.0, other.0) })
    }

    #[inline(always)]
    fn make_room(self) -> Self {
        // SAFETY: `self` proves AVX-512.
        Self(unsafe { _mm512_slli_epi32::<ROOM>(self.0) })
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        // SAFETY: `self` proves AVX-512.
        Self(unsafe { _mm512_maskz_set1_epi32(_mm512_cmpeq_epi32_mask(self.0, other.0), -1) })
    }

    #[inline(always)]
    fn any(self) -> bool {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_test_epi32_mask(self.0, self.0) != 0 }
    }

    #[inline(always)]
    fn largest(self) -> u32 {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_reduce_max_epu32(self.0) }
    }

    /// This instruction set alone has a maximum of `u64` lanes.
    #[inline(always)]
    fn max_pairs([kept, unused]: [Self; 2], high: Self, low: Self) -> [Self; 2] {
        // SAFETY: `kept` proves AVX-512.
        unsafe {
            let first = _mm512_unpacklo_epi32(low.0, high.0);
            let second = _mm512_unpackhi_epi32(low.0, high.0);
            [Self(_mm512_max_epu64(kept.0, _mm512_max_epu64(first, second))), unused]
        }
    }

    #[inline(always)]
    fn largest_pair([kept, _]: [Self; 2]) -> [u32; 2] {
        // SAFETY: `kept` proves AVX-512.
        let largest = unsafe { _mm512_reduce_max_epu64(kept.0) };
        [(largest >> 32) as u32, largest as u32]
    }

    #[inline(always)]
    fn max_bytes(self, other: Self) -> Self {
        // SAFETY: `self` proves AVX-512.
        Self(unsafe { _mm512_max_epu8(self.0, other.0) })
    }

    #[inline(always)]
    fn prefetch(address: *const u8) {
        // SAFETY: the target has SSE, and a prefetch never faults.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(address.cast()) }
    }
}
