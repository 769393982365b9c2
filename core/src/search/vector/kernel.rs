//! The kernel that all instruction sets share: it searches block by block.
//!
//! Of most blocks it asks only for the longest duration, which also shows that they are in
//! order. Keys are read for the block that wins, and for those that tie with it.

use core::ops::Range;

use super::Vector;
use super::block::Block;
use crate::log::Log;
use crate::search::{Leader, Order, Outcome};
use crate::{Error, LogError, Tie};

/// Events in a block. `c_tests/tests/sweep.c` must reach past three blocks.
const BLOCK: usize = 256;

/// Whether a log is long enough for [`run`].
#[inline(always)]
pub(super) fn suits<V: Vector, L: Log>(log: L) -> bool {
    log.len() > Block::<V, L>::STRIDE
}

/// # Safety
/// The CPU has `V`, and the log [`suits`] it.
#[inline(always)]
pub(super) unsafe fn run<V: Vector, L: Log>(
    log: L,
    tie: Tie,
    order: Order,
    leader: Leader,
) -> Outcome {
    // The first block starts at event 1, and must hold a stride too.
    const { assert!(BLOCK > Block::<V, L>::STRIDE) };

    let mut score = leader.score;
    // The block that holds the best event, and whether `score` has that event's rank yet.
    let mut winner: Option<Block<V, L>> = None;
    let mut ranked = true;

    let mut start = 1;
    let mut end = first_aligned::<V>(log) + BLOCK;
    while start < log.len() {
        end = end.min(log.len());
        // A short last block reaches back into the one before. No event beats itself.
        let events = start.min(end - Block::<V, L>::STRIDE)..end;
        // SAFETY: the caller vouches for the CPU, and `end` is above a stride.
        let block = unsafe { Block::<V, L>::new(log, events.clone()) };
        let longest = block.longest();
        check_order(log, events, order, longest)?;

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
fn first_aligned<V: Vector>(log: impl Log) -> usize {
    let (address, size) = log.layout().times();
    address.addr().wrapping_neg() % size_of::<V>() / size
}

/// Checks the order of `events`, nearly always from their `longest` wrapping difference alone.
#[inline(always)]
fn check_order(
    log: impl Log,
    events: Range<usize>,
    order: Order,
    longest: u32,
) -> Result<(), LogError> {
    let time = |at| log.get(at).map_or(0, |event| event.time);
    let plainly_in_order = match order {
        // The differences add up to the last time less the first, plus 2^32 for each step back.
        // If they cannot reach 2^32, a step back must leave the last time below the first.
        Order::Rising => {
            u64::from(longest) * events.len() as u64 <= u32::MAX.into()
                && time(events.start - 1) <= time(events.end - 1)
        }
        Order::Wrapping { longest_step } => longest <= longest_step,
    };
    if plainly_in_order {
        return Ok(());
    }
    let steps_back = |&at: &usize| match order {
        Order::Rising => time(at) < time(at - 1),
        Order::Wrapping { longest_step } => time(at).wrapping_sub(time(at - 1)) > longest_step,
    };
    events.into_iter().find(steps_back).map_or(Ok(()), |at| Err(Error::Order.at(at)))
}
