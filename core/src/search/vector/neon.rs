//! NEON, which is compiled in only where the target guarantees it.

use core::arch::aarch64::*;

use super::{ROOM, Vector, kernel};
use crate::Event;
use crate::search::Outcome;
use crate::search::log::Log;

/// Returns `None` if the log is too short.
#[inline(always)]
pub fn run<L: Log>(log: L) -> Option<Outcome> {
    // SAFETY: the target has NEON.
    unsafe { kernel::run::<Neon, L>(log) }
}

#[derive(Clone, Copy)]
struct Neon(uint32x4_t);

impl Vector for Neon {
    const LANES: usize = 4;

    unsafe fn enable<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    unsafe fn splat(value: u32) -> Self {
        // SAFETY: the target has NEON.
        Self(unsafe { vdupq_n_u32(value) })
    }

    #[inline(always)]
    unsafe fn load(values: *const u32) -> Self {
        // SAFETY: the caller vouches for four values.
        Self(unsafe { values.cast::<uint32x4_t>().read_unaligned() })
    }

    #[inline(always)]
    unsafe fn load_bytes(bytes: *const u8) -> Self {
        // SAFETY: the caller vouches for four bytes.
        unsafe {
            let bytes = vcreate_u8(u32::from_le_bytes(bytes.cast::<[u8; 4]>().read()).into());
            Self(vmovl_u16(vget_low_u16(vmovl_u8(bytes))))
        }
    }

    #[inline(always)]
    unsafe fn load_events(events: *const Event, before: &mut Self) -> [Self; 3] {
        // SAFETY: the target has NEON, and the caller vouches for four events.
        unsafe {
            let uint32x4x2_t(keys, times) = vld2q_u32(events.cast());
            let previous = vextq_u32::<3>(before.0, times);
            *before = Self(times);
            [Self(keys), Self(times), Self(previous)]
        }
    }

    #[inline(always)]
    fn wrapping_sub(self, other: Self) -> Self {
        // SAFETY: the target has NEON.
        Self(unsafe { vsubq_u32(self.0, other.0) })
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        // SAFETY: the target has NEON.
        Self(unsafe { vmaxq_u32(self.0, other.0) })
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        // SAFETY: the target has NEON.
        Self(unsafe { vandq_u32(self.0, other.0) })
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        // SAFETY: the target has NEON.
        Self(unsafe { veorq_u32(self.0, other.0) })
    }

    #[inline(always)]
    fn make_room(self) -> Self {
        // SAFETY: the target has NEON.
        Self(unsafe { vshlq_n_u32::<{ ROOM as i32 }>(self.0) })
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        // SAFETY: the target has NEON.
        Self(unsafe { vceqq_u32(self.0, other.0) })
    }

    #[inline(always)]
    fn any(self) -> bool {
        self.largest() != 0
    }

    #[inline(always)]
    fn largest(self) -> u32 {
        // SAFETY: the target has NEON.
        unsafe { vmaxvq_u32(self.0) }
    }

    #[inline(always)]
    fn max_bytes(self, other: Self) -> Self {
        // SAFETY: the target has NEON.
        unsafe {
            let bytes = vmaxq_u8(vreinterpretq_u8_u32(self.0), vreinterpretq_u8_u32(other.0));
            Self(vreinterpretq_u32_u8(bytes))
        }
    }

    /// Left to the hardware: stable Rust has no intrinsic for it.
    #[inline(always)]
    fn prefetch(_: *const u8) {}
}
