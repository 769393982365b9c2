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
    if super::vector::avx2::is_usable() {
        #[target_feature(enable = "avx2")]
        fn run(
            times: &[impl Timed],
            keys: &[impl Keyed],
            clock: &Clock,
            tie: Tie,
            best: Score<u64>,
        ) -> Run {
            steps::run(times, keys, clock, tie, best)
        }
        // SAFETY: the CPU was just checked.
        return Some(unsafe { run(times, keys, clock, tie, best) });
    }
    cfg!(all(target_arch = "aarch64", target_feature = "neon"))
        .then(|| steps::run(times, keys, clock, tie, best))
}
