//! One pass over a log that finds its longest event and checks its order.
//!
//! For the solvers, `portable` runs anywhere. `branchless` gives the same answers faster for a few
//! events, and `vector` for more, on the CPUs that they suit. On those CPUs, `steps` does the same
//! for a tracker's feeds. `dispatch` chooses.

mod branchless;
mod counter;
#[allow(unsafe_code)]
mod dispatch;
pub(crate) mod log;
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

#[cfg(feature = "kernels")]
pub(crate) use dispatch::solve_by;
pub(crate) use dispatch::{follow, solve};

use crate::tie::Score;
use crate::{Error, LogError};
use log::{Log, Timed};

/// The best event so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Leader {
    pub score: Score<u32>,
    pub position: usize,
}

impl Leader {
    /// Event 0, as the solvers score it: it began at time 0.
    #[inline(always)]
    pub fn first<L: Log>(log: L) -> Outcome {
        let first = log.get(0).ok_or(Error::Empty.at(0))?;
        Ok(Self { score: L::TIE.score(first.time, first.key), position: 0 })
    }
}

/// The best event of a log, or why it has none.
pub(crate) type Outcome = Result<Leader, LogError>;

/// The leading events of a feed, which are all steps forward.
pub(crate) struct Run {
    pub len: usize,
    /// The best of them and its position, if it beats the score that was given.
    pub winner: Option<(Score<u64>, usize)>,
}

/// The position of the first step back, from `start` on.
#[cold]
fn step_back(times: &[impl Timed], start: usize) -> usize {
    let time = |at| times.get(at).map(Timed::time);
    (start..times.len()).find(|&at| time(at) < time(at - 1)).unwrap_or(start)
}

/// Tells the tests which kernel is running, since every kernel gives the same answers.
#[inline(always)]
fn trace(_kernel: &'static str) {
    #[cfg(test)]
    tests::RAN.set(_kernel);
}
