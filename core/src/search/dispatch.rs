//! Which kernel a log gets on this CPU.

use super::{Leader, Order, Outcome, portable};
use crate::Tie;
use crate::log::Log;

/// Searches a log whose times never fall, by the fastest kernel that suits it.
#[inline(always)]
pub fn fastest(log: impl Log, tie: Tie, leader: Leader) -> Outcome {
    match by_vector(log, tie, Order::Rising, leader) {
        Some(outcome) => outcome,
        None => portable::run(log, tie, leader),
    }
}

/// Searches by a vector kernel, unless the CPU has none or the log is too short.
#[inline(always)]
#[allow(unused_variables, reason = "most targets have no vector kernel")]
pub fn by_vector(log: impl Log, tie: Tie, order: Order, leader: Leader) -> Option<Outcome> {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    {
        use super::vector::avx2;
        cpufeatures::new!(has_avx2, "avx2");
        if avx2::suits(log) && has_avx2::get() {
            // SAFETY: both the log and the CPU were just checked.
            return Some(unsafe { avx2::run(log, tie, order, leader) });
        }
    }
    #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
    {
        use super::vector::neon;
        if neon::suits(log) {
            // SAFETY: the log was just checked.
            return Some(unsafe { neon::run(log, tie, order, leader) });
        }
    }
    None
}
