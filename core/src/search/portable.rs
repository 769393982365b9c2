//! The search for any CPU. It is what firmware runs, so it is tuned for few instructions. Out of
//! line, each of its three loops fits a Cortex-M0's few registers.

use super::log::{Log, Timed};
use super::{Leader, Outcome};
use crate::{Error, Event, Tie};

/// How many events get a full look between skips. Fewer favour random logs, more rising ones.
const STRETCH: usize = 32;

/// A leader with its key. With a rank, each tie would take an instruction more.
struct Best {
    duration: u32,
    key: u32,
    position: usize,
}

/// Searches a log whose times never fall.
#[inline(always)]
pub fn run(log: impl Log, tie: Tie, Leader { score, position }: Leader) -> Outcome {
    let mut best = Best { duration: score.duration, key: tie.rank(score.rank), position };
    let mut at = 1;
    while at < log.len() {
        let end = log.len().min(at + STRETCH);
        at = look(log, at, end, tie, &mut best);
        if at < end {
            return Err(Error::Order.at(at));
        }
        let Some(rest) = log.tail(at - 1).filter(|_| at < log.len()) else { break };
        // After a winner, as in a log that rises, a skip would get nowhere.
        at = if best.position == at - 1 {
            log.len() - climb(rest.times())
        } else {
            log.len() + 1 - skip(rest, tie, best.duration, best.key)
        };
    }
    Ok(Leader { score: tie.score(best.duration, best.key), position: best.position })
}

/// Offers each event of `at..end`, up to a step back. Returns where it stopped.
#[inline(never)]
fn look(log: impl Log, mut at: usize, end: usize, tie: Tie, best: &mut Best) -> usize {
    let Some(log) = log.head(end) else { return at };
    let Some(Event { time: mut previous, .. }) = log.get(at - 1) else { return at };
    while let Some(Event { key, time }) = log.get(at)
        && let Some(duration) = time.checked_sub(previous)
    {
        if tie.score(duration, key).beats(tie.score(best.duration, best.key)) {
            *best = Best { duration, key, position: at };
        }
        previous = time;
        at += 1;
    }
    at
}

/// Passes over the events after the first, while each is longer than the one before. Only the last
/// of those can win. Returns how many are left, with that one.
#[inline(never)]
fn climb(times: &[impl Timed<Time = u32>]) -> usize {
    let Some((first, mut rest)) = times.split_first() else { return 0 };
    let (mut previous, mut longest) = (first.time(), 0);
    while let [next, after @ ..] = rest
        && let Some(duration) = next.time().checked_sub(previous)
        && duration > longest
    {
        (previous, longest, rest) = (next.time(), duration, after);
    }
    rest.len() + 1
}

/// Passes over the events after the first, in eights, while they are in order and lose to this
/// duration and key. Returns how many are left, with the last that it passed.
#[inline(never)]
fn skip(mut log: impl Log, tie: Tie, longest: u32, best_key: u32) -> usize {
    let Some(Event { time: mut previous, .. }) = log.get(0) else { return 0 };
    while log.len() > 8
        && let Some(rest) = log.tail(8)
    {
        let mut loses = |at| {
            let Some(Event { key, time }) = log.get(at) else { return false };
            time.checked_sub(core::mem::replace(&mut previous, time)).is_some_and(|duration| {
                duration < longest || duration == longest && tie.rank(key) <= tie.rank(best_key)
            })
        };
        // Written out, since a build for size unrolls no loop.
        if !(loses(1)
            && loses(2)
            && loses(3)
            && loses(4)
            && loses(5)
            && loses(6)
            && loses(7)
            && loses(8))
        {
            break;
        }
        log = rest;
    }
    log.len()
}
