//! The algorithm that all instruction sets share:
//!
//! ```text
//! for each block of the log:
//!     longest = the largest of its durations         one pass, with no branch on the data
//!     check its order                                nearly always from `longest` alone
//!     if longest beats the best so far, note the block
//!     if longest ties with it, compare the two blocks' winners
//! return the winner of the block that was noted      its best key, then its first position
//! ```
//!
//! So keys are read only in the block that wins, and in those that tie with it. A short log is a
//! single block that is sure to win, so one pass takes its durations, keys and positions together.

use core::hint::select_unpredictable;

use super::block::Block;
use super::{ROOM, Vector};
use crate::Error;
use crate::search::log::Log;
use crate::search::{Leader, Outcome, trace};
use crate::tie::Score;

/// Events in a block. `c_tests/tests/sweep.c` must reach past three blocks.
const BLOCK: usize = 128;

type ShortBlock<V, L> = Block<V, L, 1>;
type LongBlock<V, L> = Block<V, L, 4>;

/// Returns `None` if the events after the first do not fill a vector.
///
/// # Safety
/// The CPU has `V`.
#[inline(always)]
pub(super) unsafe fn run<V: Vector, L: Log>(log: L) -> Option<Outcome> {
    if log.len() <= V::LANES {
        return None;
    }
    trace(core::any::type_name::<V>());
    // SAFETY: the caller vouches for the CPU, and each length is checked here.
    Some(unpack(unsafe {
        if log.len() <= BLOCK {
            V::enable(
                #[inline(always)]
                move || pack(run_short::<V, L>(log)),
            )
        } else {
            V::enable(
                #[inline(always)]
                move || pack(run_long::<V, L>(log)),
            )
        }
    }))
}

/// Fits an outcome in the two registers that a function returns. Through memory, a short search
/// takes a fifth longer. The only error here is a step back, and its position is made negative.
#[inline(always)]
fn pack(outcome: Outcome) -> (u64, isize) {
    match outcome {
        Ok(Leader { score, position }) => (score.pack(), position.cast_signed()),
        Err(error) => (0, !error.position.cast_signed()),
    }
}

#[inline(always)]
fn unpack((score, position): (u64, isize)) -> Outcome {
    if position < 0 {
        return Err(Error::Order.at(!position.cast_unsigned()));
    }
    Ok(Leader { score: Score::unpack(score), position: position.cast_unsigned() })
}

/// # Safety
/// The CPU has `V`, and the log is longer than a vector but no longer than a block.
#[inline(always)]
unsafe fn run_short<V: Vector, L: Log>(log: L) -> Outcome {
    // SAFETY: the caller vouches for the CPU, and for a stride after event 0.
    let block = unsafe { ShortBlock::<V, L>::new(log, 1..log.len()) };
    let winner = block.best();
    block.check_order(winner.score.duration)?;
    let (first, best) = (Leader::first(log)?.score.pack(), winner.score.pack());
    let position = select_unpredictable(first < best, winner.position, 0);
    Ok(Leader { score: Score::unpack(first.max(best)), position })
}

/// # Safety
/// The CPU has `V`, and the log is longer than a block.
#[inline(always)]
unsafe fn run_long<V: Vector, L: Log>(log: L) -> Outcome {
    // The first block starts at event 1, and must hold a stride too.
    const { assert!(LongBlock::<V, L>::STRIDE < BLOCK) };
    const { assert!(BLOCK + V::LANES <= 1 << ROOM) };

    // A block that is longer than `leader`, and whose winner has not been looked for yet.
    let mut noted: Option<LongBlock<V, L>> = None;
    let mut leader = Leader::first(log)?;
    let mut duration = leader.score.duration;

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

        if longest > duration {
            (duration, noted) = (longest, Some(block));
        } else if longest == duration {
            if let Some(noted) = noted.take() {
                leader = noted.winner(duration);
            }
            if block.best_rank() > leader.score.rank {
                let rival = block.winner(duration);
                if rival.score.beats(leader.score) {
                    leader = rival;
                }
            }
        }
        (start, end) = (end, end + BLOCK);
    }
    Ok(match noted {
        Some(noted) => noted.winner(duration),
        None => leader,
    })
}

/// The first position at which a load is aligned to the vector. Blocks start in step with it,
/// so that fewer loads straddle two cache lines.
#[inline(always)]
fn first_aligned<V: Vector, L: Log>(log: L) -> usize {
    let times = log.times();
    times.as_ptr().addr().wrapping_neg() % size_of::<V>() / (L::WORDS * size_of::<u32>())
}
