//! One pass over a log that finds its longest event and checks its order.
//!
//! For the solvers, `portable` runs anywhere, and `vector` gives the same answers faster on the
//! CPUs it knows. On those CPUs, `steps` does the same for a tracker's feeds. `dispatch` chooses.
//!
//! Each looks at the events from position 1 on. Only the caller knows when event 0 began, so that
//! one is the caller's to score.

#[allow(unsafe_code)]
mod dispatch;
mod portable;
mod steps;
#[cfg(test)]
#[allow(unsafe_code)]
mod tests;
#[cfg(any(
    all(target_arch = "x86_64", target_feature = "sse2"),
    all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"),
))]
#[allow(unsafe_code)]
mod vector;

pub(crate) use dispatch::{follow, solve};
pub(crate) use steps::Width;

use crate::LogError;
use crate::tie::Score;

/// The best event so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Leader {
    pub score: Score<u32>,
    pub position: usize,
}

/// The best of a given leader and a log's events, or the first step back.
pub(crate) type Outcome = Result<Leader, LogError>;

/// The leading events of a feed, which are all steps forward.
pub(crate) struct Run {
    pub len: usize,
    /// The best of them and its position, if it beats the score that was given.
    pub winner: Option<(Score<u64>, usize)>,
}

/// Tells the tests which kernel is running, since every kernel gives the same answers.
#[inline(always)]
fn trace(_kernel: &'static str) {
    #[cfg(test)]
    tests::RAN.set(_kernel);
}
