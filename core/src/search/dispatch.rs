//! Which kernel a log gets on this CPU.
//!
//! Soft-float targets lack the features that are asked for here: their code may not touch vector
//! registers. And the NEON kernel reads bytes as little-endian lanes.

use super::log::{Keyed, Log, Timed};
use super::{Leader, Outcome, Run, branchless, portable, steps};
use crate::tie::Score;
use crate::{Clock, Tie};

/// A shorter feed is recorded faster one by one.
const SHORTEST_FEED: usize = 16;

/// Searches a log whose times never fall, by the fastest kernel that suits it.
#[inline(always)]
pub fn solve<L: Log>(log: L) -> Outcome {
    let outcome = branchless::run(log);
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    let outcome = outcome
        .or_else(|| super::vector::avx512::run(log))
        .or_else(|| super::vector::avx2::run(log));
    #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
    let outcome = outcome.or_else(|| super::vector::neon::run(log));
    if let Some(outcome) = outcome {
        return outcome;
    }
    portable::run(log, L::TIE, Leader::first(log)?)
}

/// The same by one kernel, if that can take the log.
#[cfg(feature = "kernels")]
#[inline(always)]
pub fn solve_by<L: Log>(kernel: &str, log: L) -> Option<Outcome> {
    match kernel {
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
        "AVX-512" => super::vector::avx512::run(log),
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
        "AVX2" => super::vector::avx2::run(log),
        #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
        "NEON" => super::vector::neon::run(log),
        "portable" => Some(portable::run(log, L::TIE, Leader::first(log).ok()?)),
        _ => None,
    }
}

/// Searches a tracker's feed, unless it is short or the CPU has no vectors to make that pay.
#[inline(always)]
pub fn follow<T: Timed, K: Keyed>(
    times: &[T],
    keys: &[K],
    clock: &Clock,
    tie: Tie,
    best: Score<u64>,
) -> Option<Run> {
    if times.len() < SHORTEST_FEED {
        return None;
    }
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    if let Some(run) = super::vector::with_vectors(
        // AVX-512 pays here only by its maximum of 64-bit lanes, and only once its loops are full.
        size_of::<T::Time>() == 8 && times.len() >= 256,
        #[inline(always)]
        || steps::run(times, keys, clock, tie, best),
    ) {
        return Some(run);
    }
    cfg!(all(target_arch = "aarch64", target_feature = "neon"))
        .then(|| steps::run(times, keys, clock, tie, best))
}
