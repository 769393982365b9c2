//! NEON, which is compiled in only where the target guarantees it.

use core::arch::aarch64::*;

use super::{Vector, kernel};
use crate::log::Log;
use crate::search::{Leader, Outcome};
use crate::{Event, Tie};

/// Whether a log is long enough for [`run`].
#[inline(always)]
pub fn suits<L: Log>(log: L) -> bool {
    kernel::suits::<Neon, L>(log)
}

/// # Safety
/// The log [`suits`] this kernel.
#[inline(always)]
pub unsafe fn run<L: Log>(log: L, tie: Tie, leader: Leader) -> Outcome {
    // SAFETY: the target has NEON, and the caller vouches for the log.
    unsafe { kernel::run::<Neon, L>(log, tie, leader) }
}

#[derive(Clone, Copy)]
struct Neon(uint32x4_t);

impl Vector for Neon {
    const LANES: usize = 4;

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
    fn in_event_order(self) -> Self {
        self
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
    fn equals(self, other: Self) -> Self {
        // SAFETY: the target has NEON.
        Self(unsafe { vceqq_u32(self.0, other.0) })
    }

    #[inline(always)]
    fn largest(self) -> u32 {
        // SAFETY: the target has NEON.
        unsafe { vmaxvq_u32(self.0) }
    }

    #[inline(always)]
    fn first_set(self) -> Option<usize> {
        // SAFETY: the target has NEON.
        let bits = unsafe { vget_lane_u64::<0>(vreinterpret_u64_u16(vmovn_u32(self.0))) };
        (bits != 0).then_some(bits.trailing_zeros() as usize / 16)
    }

    #[inline(always)]
    fn max_bytes(self, other: Self) -> Self {
        // SAFETY: the target has NEON.
        unsafe {
            let bytes = vmaxq_u8(vreinterpretq_u8_u32(self.0), vreinterpretq_u8_u32(other.0));
            Self(vreinterpretq_u32_u8(bytes))
        }
    }

    #[inline(always)]
    fn largest_byte(self) -> u8 {
        // SAFETY: the target has NEON.
        unsafe { vmaxvq_u8(vreinterpretq_u8_u32(self.0)) }
    }

    /// Left to the hardware: stable Rust has no intrinsic for it.
    #[inline(always)]
    fn prefetch(_: *const u8) {}
}
