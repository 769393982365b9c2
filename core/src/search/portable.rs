//! The search for any CPU. It is what firmware runs, so it is tuned for few instructions.

use super::{Leader, Outcome};
use crate::log::{Log, Timed};
use crate::{Error, Tie};

/// How many events get a full look between skips. Fewer favour random logs, more favour ties.
const STRETCH: usize = 24;

/// Searches a log whose times never fall.
#[inline(always)]
pub fn run(log: impl Log, tie: Tie, mut leader: Leader) -> Outcome {
    let mut at = 1;
    while at < log.len() {
        let end = log.len().min(at + STRETCH);
        let (Some(before), Some(head)) = (log.get(at - 1), log.head(end)) else { break };
        let mut previous = before.time;
        while let Some(event) = head.get(at) {
            let duration = event.time.checked_sub(previous).ok_or(Error::Order.at(at))?;
            let score = tie.score(duration, event.key);
            if score.beats(leader.score) {
                leader = Leader { score, position: at };
            }
            previous = event.time;
            at += 1;
        }
        let Some(rest) = log.times().get(at..) else { break };
        at += skip(rest, previous, leader.score.duration);
    }
    Ok(leader)
}

/// Counts the leading events that are in order and shorter than `limit`, as nearly all are, in
/// eights. Out of line, its loop fits a Cortex-M0's few registers.
#[inline(never)]
fn skip<T: Timed>(times: &[T], mut previous: u32, limit: u32) -> usize {
    let mut short = |next: &T| {
        let before = core::mem::replace(&mut previous, next.time());
        previous >= before && previous - before < limit
    };
    // Written out, since a build for size unrolls no loop.
    let mut four = |[a, b, c, d]: &[T; 4]| short(a) && short(b) && short(c) && short(d);
    let eights = times.as_chunks().0.as_chunks().0.iter();
    8 * eights.take_while(|[a, b]| four(a) && four(b)).count()
}
