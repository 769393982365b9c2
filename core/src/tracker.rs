//! The solvers' answer, live, on any counter.

use crate::clock::{Reading, Step};
use crate::search::log::{Keyed, Timed};
use crate::search::{self, Run};
use crate::tie::Score;
use crate::{Clock, Error, Event, LogError, Longest, Tie};

/// Finds the longest interval of a timeline, an event or a buffer at a time.
///
/// It keeps no log, so its size is fixed, and a clone is a snapshot. Calls other than feeds take
/// constant time and no division. A refused call changes nothing.
///
/// ```
/// use dwell_core::{Clock, Tie, Tracker};
///
/// let mut tracker = Tracker::new(Clock::wrapping(0xFFFF)?, Tie::LargestKey, 65_000)?;
/// assert_eq!(tracker.record(1, 65_100)?, 100);
/// assert_eq!(tracker.record(2, 64)?, 500); // across the wrap
/// assert_eq!(tracker.longest().map(|longest| longest.key), Some(2));
/// # Ok::<(), dwell_core::Error>(())
/// ```
///
/// # In a `static`, shared with an interrupt
///
/// ```
/// use core::cell::RefCell;
/// use critical_section::Mutex;
/// use dwell_core::{Clock, Error, Tie, Tracker};
///
/// static TRACKER: Mutex<RefCell<Option<Tracker>>> = Mutex::new(RefCell::new(None));
/// # fn read_clock() -> u64 { TIME.fetch_add(25, std::sync::atomic::Ordering::Relaxed) }
/// # static TIME: std::sync::atomic::AtomicU64 = std::sync::atomic::AtomicU64::new(0);
///
/// fn interrupt(source: u32) -> Result<u64, Error> {
///     // The clock is read inside, or a record could arrive out of order.
///     critical_section::with(|cs| match TRACKER.borrow_ref_mut(cs).as_mut() {
///         Some(tracker) => tracker.record(source, read_clock()),
///         None => Ok(0),
///     })
/// }
///
/// let tracker = Tracker::new(Clock::wrapping(0xFFFF)?, Tie::LargestKey, read_clock())?;
/// critical_section::with(|cs| TRACKER.replace(cs, Some(tracker)));
/// # interrupt(7)?;
///
/// let longest = critical_section::with(|cs| TRACKER.borrow_ref(cs).as_ref()?.longest());
/// assert_eq!(longest.map(|longest| longest.key), Some(7));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug)]
#[repr(Rust, packed(4))] // As for `Packed`.
pub struct Tracker {
    clock: Clock,
    tie: Tie,
    previous: Reading,
    /// The length of the open interval, up to `previous`.
    open_for: u64,
    events: u64,
    /// This starts as the lowest score, at position 0. If no event beats it, the first one tied.
    best: Score<u64>,
    best_position: u64,
}

impl Tracker {
    /// Opens the first interval at `now`.
    ///
    /// # Errors
    /// [`Error::Range`] if the clock cannot give that reading.
    pub fn new(clock: Clock, tie: Tie, now: u64) -> Result<Self, Error> {
        let best = Score { duration: 0, rank: 0 };
        Ok(Self {
            clock,
            tie,
            previous: clock.read(now)?,
            open_for: 0,
            events: 0,
            best,
            best_position: 0,
        })
    }

    /// Ends the open interval, credits it to `key` and opens the next. Returns its length.
    ///
    /// # Errors
    /// [`Error::Range`], or [`Error::Order`] for a step back.
    #[inline(always)]
    pub fn record(&mut self, key: u32, now: u64) -> Result<u64, Error> {
        self.advance(now)?;
        let duration = self.open_for;
        self.open_for = 0;
        self.offer(self.tie.score(duration, key), self.events);
        self.events += 1;
        Ok(duration)
    }

    /// Shows the tracker the clock, so that an interval can span many wraps. A step back is taken
    /// for a stale reading, and ignored.
    ///
    /// # Errors
    /// [`Error::Range`].
    pub fn tick(&mut self, now: u64) -> Result<(), Error> {
        match self.advance(now) {
            Err(Error::Order) => Ok(()),
            result => result,
        }
    }

    /// Discards the open interval and opens one at `now`, wherever that lies: for idle time, or
    /// after the clock was reset.
    ///
    /// # Errors
    /// [`Error::Range`].
    pub fn restart(&mut self, now: u64) -> Result<(), Error> {
        self.previous = self.clock.read(now)?;
        self.open_for = 0;
        Ok(())
    }

    /// Forgets the longest event, and counts positions from 0 again. The open interval runs on.
    pub fn clear(&mut self) {
        (self.events, self.best, self.best_position) = (0, Score { duration: 0, rank: 0 }, 0);
    }

    /// Does a [`record`](Self::record) for each time and key. With AVX2 or NEON, it takes many
    /// events at a time, on any clock.
    ///
    /// # Errors
    /// [`Error::Length`] if the slices differ in length. Otherwise it stops at the first event
    /// that `record` refuses, and keeps those before.
    pub fn feed_keys(&mut self, times: &[u32], keys: &[u8]) -> Result<(), LogError> {
        self.feed_log(times, keys)
    }

    /// [`feed_keys`](Self::feed_keys) for a slice of events.
    pub fn feed_events(&mut self, events: &[Event]) -> Result<(), LogError> {
        self.feed_log(events, events)
    }

    /// [`feed_keys`](Self::feed_keys) for 64-bit times and 32-bit keys.
    #[inline]
    pub fn feed_u64(&mut self, times: &[u64], keys: &[u32]) -> Result<(), LogError> {
        self.feed_log(times, keys)
    }

    /// Does a [`record`](Self::record) for each key and reading, from any source, one by one.
    ///
    /// # Errors
    /// It stops at the first event that `record` refuses, and keeps those before.
    pub fn feed(&mut self, events: impl IntoIterator<Item = (u32, u64)>) -> Result<(), LogError> {
        for (position, (key, now)) in events.into_iter().enumerate() {
            self.record_entry(key, now).map_err(|cause| cause.at(position))?;
        }
        Ok(())
    }

    /// The longest event so far, if there was one.
    pub fn longest(&self) -> Option<Longest> {
        let Score { duration, rank } = self.best;
        (self.events > 0).then(|| Longest {
            duration,
            position: self.best_position,
            key: self.tie.rank(rank),
        })
    }

    #[inline(always)]
    fn advance(&mut self, now: u64) -> Result<(), Error> {
        let now = self.clock.read(now)?;
        let Step::Forward(step) = self.clock.step(self.previous, now) else {
            return Err(Error::Order);
        };
        self.open_for = self.open_for.wrapping_add(step);
        self.previous = now;
        Ok(())
    }

    #[inline(always)]
    fn offer(&mut self, score: Score<u64>, position: u64) {
        if score.beats(self.best) {
            (self.best, self.best_position) = (score, position);
        }
    }

    /// On bare metal, all feeds share this one copy of `record`.
    #[cfg_attr(target_os = "none", inline(never))]
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn record_entry(&mut self, key: u32, now: u64) -> Result<(), Error> {
        self.record(key, now).map(drop)
    }

    #[inline(always)]
    fn feed_log(&mut self, times: &[impl Timed], keys: &[impl Keyed]) -> Result<(), LogError> {
        if times.len() != keys.len() {
            return Err(Error::Length.at(0));
        }
        // The fast search stops before the block with a refused event, and `feed` then finds it.
        let taken = self.take_run(times, keys).unwrap_or(0);
        let event = |at: usize| {
            Some((keys.get(at).map(Keyed::key)?, times.get(at).map(Timed::time)?.into()))
        };
        self.feed((taken..times.len()).map_while(event))
            .map_err(|error| error.cause.at(taken + error.position))
    }

    /// Takes many events at once, and returns how many. With `None`, nothing has changed.
    #[inline(always)]
    fn take_run(&mut self, times: &[impl Timed], keys: &[impl Keyed]) -> Option<usize> {
        let mut next = self.clone();
        next.record(keys.first()?.key(), times.first()?.time().into()).ok()?;
        let Run { len, winner } = search::follow(times, keys, &next.clock, next.tie, next.best)?;
        if let Some((score, position)) = winner {
            next.offer(score, self.events + position as u64);
        }
        next.previous = self.clock.read(times.get(len - 1)?.time().into()).ok()?;
        next.events = self.events + len as u64;
        *self = next;
        Some(len)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_count_of_events_passes_32_bits() {
        let mut tracker = Tracker::new(Clock::NEVER_WRAPS, Tie::LargestKey, 0).unwrap();
        let position = |tracker: &Tracker| tracker.longest().map(|longest| longest.position);
        tracker.events = u32::MAX.into();
        tracker.record(0, 1).unwrap();
        assert_eq!(position(&tracker), Some((1 << 32) - 1));

        let mut events = [Event { key: 0, time: 1 }; 100];
        events[99].time = 10;
        tracker.feed_events(&events).unwrap();
        assert_eq!(position(&tracker), Some((1 << 32) + 99));
        tracker.record(0, 100).unwrap();
        assert_eq!(position(&tracker), Some((1 << 32) + 100));
    }
}
