//! One pass over a log that finds its longest event and checks its order.
//!
//! `portable` runs anywhere, `vector` gives the same answers faster on the CPUs it knows, and
//! `dispatch` chooses. Each kernel returns the best of a given leader and the events from
//! position 1 on, or the first step back. Only the caller knows when event 0 began, so
//! that one is the caller's to score.

#[allow(unsafe_code)]
mod dispatch;
mod portable;
#[cfg(test)]
#[allow(unsafe_code)]
mod tests;
// Soft-float targets lack these features: their code may not touch vector registers.
#[cfg(any(
    all(target_arch = "x86_64", target_feature = "sse2"),
    all(target_arch = "aarch64", target_feature = "neon"),
))]
#[allow(unsafe_code)]
mod vector;

pub(crate) use dispatch::{by_vector, fastest};

use crate::LogError;
use crate::tie::Score;

/// The best event so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Leader {
    pub score: Score<u32>,
    pub position: usize,
}

pub(crate) type Outcome = Result<Leader, LogError>;

/// Which times may follow which.
#[derive(Clone, Copy, Debug)]
#[allow(dead_code, reason = "only vector kernels read it")]
pub(crate) enum Order {
    /// No time is smaller than the one before.
    Rising,
    /// Times wrap at 2^32, and a larger difference than this is a step back.
    Wrapping { longest_step: u32 },
}
