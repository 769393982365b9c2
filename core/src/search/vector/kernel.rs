//! The kernel that all instruction sets share: it searches block by block.
//!
//! Of most blocks it asks only for the longest duration, which also shows that they are in
//! order. Keys are read for the block that wins, and for those that tie with it.

use super::Vector;
use super::block::Block;
use crate::Tie;
use crate::log::Log;
use crate::search::{Leader, Outcome};

/// Events in a block. `c_tests/tests/sweep.c` must reach past three blocks.
const BLOCK: usize = 128;
/// A log of up to this many events is one block, in short strides.
const SHORT_LOG: usize = 64;

type ShortBlock<V, L> = Block<V, L, 1>;
type LongBlock<V, L> = Block<V, L, 4>;

/// Whether a log is long enough for [`run`].
#[inline(always)]
pub(super) fn suits<V: Vector, L: Log>(log: L) -> bool {
    log.len() > ShortBlock::<V, L>::STRIDE
}

/// # Safety
/// The CPU has `V`, and the log [`suits`] it.
#[inline(always)]
pub(super) unsafe fn run<V: Vector, L: Log>(log: L, tie: Tie, leader: Leader) -> Outcome {
    crate::search::trace(core::any::type_name::<V>());
    if log.len() > SHORT_LOG {
        // SAFETY: the caller vouches for the CPU, and the length was just checked.
        return unsafe { run_long::<V, L>(log, tie, leader) };
    }
    // SAFETY: the caller vouches for the CPU, and for a stride after event 0.
    let block = unsafe { ShortBlock::<V, L>::new(log, 1..log.len()) };
    let longest = block.longest();
    block.check_order(longest)?;
    let score = block.best_score(tie, longest);
    Ok(if score.beats(leader.score) {
        Leader { score, position: block.find(tie, score) }
    } else {
        leader
    })
}

/// # Safety
/// The CPU has `V`, and the log is longer than `SHORT_LOG`.
#[inline(always)]
unsafe fn run_long<V: Vector, L: Log>(log: L, tie: Tie, leader: Leader) -> Outcome {
    // The first block starts at event 1, and must hold a stride too.
    const { assert!(LongBlock::<V, L>::STRIDE <= SHORT_LOG && SHORT_LOG < BLOCK) };

    let mut score = leader.score;
    // The block that holds the best event, and whether `score` has that event's rank yet.
    let mut winner: Option<LongBlock<V, L>> = None;
    let mut ranked = true;

    let mut start = 1;
    let mut end = first_aligned::<V, L>(log) + BLOCK;
    while start < log.len() {
        end = end.min(log.len());
        // A short last block reaches back into the one before. No event beats itself.
        let events = start.min(end - LongBlock::<V, L>::STRIDE)..end;
        // SAFETY: the caller vouches for the CPU, and `end` is above a stride.
        let block = unsafe { LongBlock::<V, L>::new(log, events) };
        let longest = block.longest();
        block.check_order(longest)?;

        if longest > score.duration {
            (score.duration, winner, ranked) = (longest, Some(block), false);
        } else if longest == score.duration {
            if !ranked && let Some(winner) = winner {
                (score, ranked) = (winner.best_score(tie, longest), true);
            }
            if block.best_rank(tie) > score.rank {
                let rival = block.best_score(tie, longest);
                if rival.beats(score) {
                    (score, winner) = (rival, Some(block));
                }
            }
        }
        (start, end) = (end, end + BLOCK);
    }

    let Some(winner) = winner else { return Ok(leader) };
    if !ranked {
        score = winner.best_score(tie, score.duration);
    }
    Ok(Leader { score, position: winner.find(tie, score) })
}

/// The first position at which a load is aligned to the vector. Blocks start in step with it,
/// so that fewer loads straddle two cache lines.
#[inline(always)]
fn first_aligned<V: Vector, L: Log>(log: L) -> usize {
    let times = log.times();
    times.as_ptr().addr().wrapping_neg() % size_of::<V>() / (L::WORDS * size_of::<u32>())
}
