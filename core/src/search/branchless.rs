//! The search of a few events on a 64-bit CPU, where one mispredicted branch would cost more than
//! all of them. It picks each winner by a conditional move.

use core::hint::select_unpredictable;

use super::log::Log;
use super::{Leader, Outcome, step_back};
use crate::tie::Score;
use crate::{Error, Event};

/// A longer log fills a vector.
const LONGEST_LOG: usize = 8;

/// Returns `None` for an empty log, for a longer one, and on a smaller CPU.
#[inline(always)]
pub fn run<L: Log>(log: L) -> Option<Outcome> {
    if log.len() > LONGEST_LOG || usize::BITS < 64 {
        return None;
    }
    super::trace("branchless");
    let (mut best, mut position) = (Leader::first(log).ok()?.score.pack(), 0);
    let (mut previous, mut signs) = (log.get(0)?.time, 0);
    for at in 1..log.len() {
        let Event { key, time } = log.get(at)?;
        let step = i64::from(time) - i64::from(previous);
        let score = L::TIE.score(step as u32, key).pack();
        position = select_unpredictable(best < score, at, position);
        (best, previous, signs) = (best.max(score), time, signs | step);
    }
    if signs < 0 {
        return Some(Err(Error::Order.at(step_back(log.times(), 1))));
    }
    Some(Ok(Leader { score: Score::unpack(best), position }))
}
