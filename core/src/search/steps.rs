//! The search of a tracker's feed, for any clock and any width of time.
//!
//! It asks each block for its longest step, and reads keys only where that is the longest of all.
//! Both loops are free of branches, so the compiler turns them into vector code for whichever
//! instruction set `dispatch` enables. That is why everything here is inlined.

use core::ops::Range;

use super::Run;
use super::counter::{Counter, Width};
use super::log::{Keyed, Timed};
use crate::tie::Score;
use crate::{Clock, Tie};

const BLOCK: usize = 256;
/// A winner is narrowed down to this many events before it is looked for one by one.
const NARROW: usize = 32;

/// Searches events from position 1 on, until a block that holds anything but steps forward.
/// The clock has accepted event 0.
#[inline(always)]
pub fn run<T: Timed>(
    times: &[T],
    keys: &[impl Keyed],
    clock: &Clock,
    tie: Tie,
    best: Score<u64>,
) -> Run {
    super::trace("steps");
    let counter = Counter::new(clock);
    // A copy of the loops for a clock that cannot wrap, which saves half of their work.
    if counter.wraps {
        Steps { times, keys, tie, counter: Counter { wraps: true, ..counter } }.search(best)
    } else {
        Steps { times, keys, tie, counter: Counter { wraps: false, ..counter } }.search(best)
    }
}

struct Steps<'a, T: Timed, K> {
    times: &'a [T],
    keys: &'a [K],
    counter: Counter<T::Time>,
    tie: Tie,
}

impl<T: Timed, K: Keyed> Steps<'_, T, K> {
    #[inline(always)]
    fn search(&self, best: Score<u64>) -> Run {
        // `rivals` spans every block whose longest step is `duration`.
        let (mut duration, mut rivals, mut len) = (best.duration, 0..0, 1);
        while len < self.times.len() {
            let block = len..self.times.len().min(len + BLOCK);
            let Some(longest) = self.longest(block.clone()) else { break };
            len = block.end;
            if longest > duration || longest == duration && rivals.is_empty() {
                (duration, rivals) = (longest, block);
            } else if longest == duration {
                rivals.end = block.end;
            }
        }
        Run { len, winner: self.winner(rivals, duration, best) }
    }

    /// The best of the events that last `duration`, if it beats `best`.
    #[inline(always)]
    fn winner(
        &self,
        mut events: Range<usize>,
        duration: u64,
        best: Score<u64>,
    ) -> Option<(Score<u64>, usize)> {
        let step = T::Time::try_from(duration).ok()?;
        let score = Score { duration, rank: self.best_rank(events.clone(), step) };
        if !score.beats(best) {
            return None;
        }
        while events.len() > NARROW
            && self.best_rank(events.start..events.start + NARROW, step) < score.rank
        {
            events.start += NARROW;
        }
        let at = self.events(events.clone()).position(|event| event == (step, score.rank))?;
        Some((score, events.start + at))
    }

    /// `None` if `record` must judge these events.
    #[inline(always)]
    fn longest(&self, events: Range<usize>) -> Option<u64> {
        // On a counter that runs down, the last time is no pair's `high`.
        let last = self.times.get(events.end - 1)?.time();
        let longest = T::Time::longest(self.counter, self.pairs(events))?;
        (last <= self.counter.max_reading && longest <= self.counter.longest_step)
            .then(|| longest.into())
    }

    /// The best rank of the events that last `duration`, or 0.
    #[inline(always)]
    fn best_rank(&self, events: Range<usize>, duration: T::Time) -> u32 {
        let mut best = 0;
        for (step, rank) in self.events(events) {
            best = best.max(rank & u32::from(step == duration).wrapping_neg());
        }
        best
    }

    /// The step and rank of each event.
    #[inline(always)]
    fn events(&self, events: Range<usize>) -> impl Iterator<Item = (T::Time, u32)> {
        let (counter, flip) = (self.counter, self.tie.rank(0));
        let keys = self.keys.get(events.clone()).unwrap_or_default();
        self.pairs(events)
            .zip(keys)
            .map(move |((high, low), key)| (T::Time::step(counter, high, low), key.key() ^ flip))
    }

    /// Each event's time and the one before, swapped if the counter runs down.
    #[inline(always)]
    fn pairs(&self, events: Range<usize>) -> impl Iterator<Item = (T::Time, T::Time)> {
        let before = events.start.saturating_sub(1)..events.end.saturating_sub(1);
        let [before, after] = [before, events].map(|part| self.times.get(part).unwrap_or_default());
        let (highs, lows) =
            if self.counter.counts_down { (before, after) } else { (after, before) };
        highs.iter().zip(lows).map(|(high, low)| (high.time(), low.time()))
    }
}
