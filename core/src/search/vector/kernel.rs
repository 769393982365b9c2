//! The algorithm that all instruction sets share:
//!
//! ```text
//! for each block of the log:
//!     take its longest duration in each lane         one pass, with no branch on the data
//!     if no lane reaches the best so far, go on      nearly always, with the order proved
//!     if one beats it, note the block
//!     if one ties, and a key could win, compare the two blocks' winners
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

/// Events in a block. `c_tests/tests/sweep.c` must reach past the short logs.
const BLOCK: usize = 128;

type ShortBlock<V, L> = Block<V, L, 1>;
type LongBlock<V, L> = Block<V, L, 4>;

/// Up to here, a pass that does everything beats one that guesses wrong at a few branches.
const fn longest_short_log<V: Vector>() -> usize {
    if 24 * V::LANES > BLOCK { 24 * V::LANES } else { BLOCK }
}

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
        if log.len() <= longest_short_log::<V>() {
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
/// The CPU has `V`, and the log is longer than a vector but short.
#[inline(always)]
unsafe fn run_short<V: Vector, L: Log>(log: L) -> Outcome {
    const { assert!(longest_short_log::<V>() <= 1 << ROOM) };
    // SAFETY: the caller vouches for the CPU, and for a stride after event 0.
    let block = unsafe { ShortBlock::<V, L>::new(log, 1, log.len() - 1) };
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
    let mut leader = Leader::first(log)?;
    let mut duration = leader.score.duration;
    // A block that is longer than `leader`, and whose winner has not been looked for yet.
    let mut noted: Option<LongBlock<V, L>> = None;
    // A block whose durations are all below the bar cannot win, and its ends prove its order.
    let bar = |duration: u32| duration.min(u32::MAX / BLOCK as u32);
    // SAFETY: the caller vouches for the CPU.
    let mut bars = unsafe { V::splat(bar(duration)) };

    // Every block is whole, so the first and the last overlap their neighbours. That is harmless,
    // since no event beats itself.
    let (mut start, mut next) = (1, 1 + BLOCK - misalignment::<V, L>(log));
    let last = log.len() - BLOCK;
    loop {
        // SAFETY: the caller vouches for the CPU, and `start` is from 1 to `last`.
        let block = unsafe { LongBlock::<V, L>::new(log, start, BLOCK) };
        block.prefetch();
        let lanes = block.longest();
        if lanes.reaches(bars) || block.ends_early() {
            let mut longest = bar(duration);
            if lanes.exceeds(bars) || block.ends_early() {
                longest = lanes.largest();
                block.check_order(longest)?;
            }
            if longest > duration {
                (duration, noted) = (longest, Some(block));
                // SAFETY: the caller vouches for the CPU.
                bars = unsafe { V::splat(bar(duration)) };
            } else if longest == duration {
                if let Some(noted) = noted.take() {
                    leader = noted.winner(duration);
                }
                if block.outranks(leader.score.rank) {
                    let rival = block.anew().winner(duration);
                    if rival.score.beats(leader.score) {
                        leader = rival;
                    }
                }
            }
        }
        if start == last {
            break;
        }
        (start, next) = (next.min(last), next + BLOCK);
    }
    Ok(match noted {
        Some(noted) => noted.winner(duration),
        None => leader,
    })
}

/// How many events lie between event 1 and the vector's boundary before it. Blocks start in step
/// with that boundary, so that fewer loads straddle two cache lines.
#[inline(always)]
fn misalignment<V: Vector, L: Log>(log: L) -> usize {
    log.times().as_ptr().wrapping_add(1).addr() % size_of::<V>() / (L::WORDS * size_of::<u32>())
}
