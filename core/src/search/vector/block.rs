//! The questions that the search asks of one block of a log, a loop for each.
//!
//! Everything here is inlined, closures too: only inside the function that enables an instruction
//! set do its intrinsics become single instructions.

use core::marker::PhantomData;
use core::ops::Range;

use super::Vector;
use crate::log::{Layout, Log, Timed};
use crate::tie::Score;
use crate::{Error, LogError, Tie};

const CACHE_LINE: usize = 64;
/// In bytes. The hardware's own prefetch does not keep up with a log beyond the cache.
const PREFETCH_AHEAD: usize = 2048;

/// The events `start..end` of a log: at least a stride of them, and never event 0.
#[derive(Clone, Copy)]
pub(super) struct Block<V, L, const UNROLL: usize> {
    log: L,
    start: usize,
    end: usize,
    vector: PhantomData<V>,
}

/// One vector's worth of events.
struct Lanes<V> {
    keys: V,
    times: V,
    durations: V,
}

impl<V: Vector, L: Log, const UNROLL: usize> Block<V, L, UNROLL> {
    /// How many events a loop takes at a time.
    pub const STRIDE: usize = UNROLL * V::LANES;

    /// # Safety
    /// The CPU has `V`, and `events` is at least a stride within `1..log.len()`.
    #[inline(always)]
    pub unsafe fn new(log: L, events: Range<usize>) -> Self {
        const {
            assert!(size_of::<V>() == V::LANES * size_of::<u32>(), "a load reads `LANES` values");
        }
        let Range { start, end } = events;
        debug_assert!(start >= 1 && start + Self::STRIDE <= end && end <= log.len());
        Self { log, start, end, vector: PhantomData }
    }

    /// The longest of the wrapping differences between times.
    #[inline(always)]
    pub fn longest(self) -> u32 {
        let (address, size) = (self.log.times().as_ptr().cast::<u8>(), L::WORDS * size_of::<u32>());
        let longest = self.fold(
            #[inline(always)]
            |longest, at| {
                for line in 0..Self::STRIDE * size / CACHE_LINE {
                    V::prefetch(
                        address.wrapping_add(at * size + line * CACHE_LINE + PREFETCH_AHEAD),
                    );
                }
                // SAFETY: `at` is from `fold`.
                longest.max(unsafe {
                    self.max_of_stride(
                        at,
                        #[inline(always)]
                        |lanes| lanes.durations,
                    )
                })
            },
        );
        longest.largest()
    }

    /// Checks the order of the times, nearly always from their `longest` difference alone.
    #[inline(always)]
    pub fn check_order(self, longest: u32) -> Result<(), LogError> {
        let time = |at| self.log.get(at).map_or(0, |event| event.time);
        // The differences add up to the last time less the first, plus 2^32 for each step back.
        // If they cannot reach 2^32, a step back must leave the last time below the first.
        let in_order = if u64::from(longest) * (self.end - self.start) as u64 <= u32::MAX.into() {
            time(self.start - 1) <= time(self.end - 1)
        } else {
            // Only after a step back is a difference larger than the time that it leads to.
            0 == self.largest(
                #[inline(always)]
                |lanes| lanes.durations.max(lanes.times).xor(lanes.times),
            )
        };
        if in_order {
            return Ok(());
        }
        let step_back = (self.start..self.end).find(|&at| time(at) < time(at - 1));
        step_back.map_or(Ok(()), |at| Err(Error::Order.at(at)))
    }

    /// The best rank of any key, whatever its duration.
    #[inline(always)]
    pub fn best_rank(self, tie: Tie) -> u32 {
        const { assert!(size_of::<V>() == Self::STRIDE, "a stride of bytes is loaded at once") };
        let flip = self.splat(tie.rank(0));
        let Layout::Split(_, keys) = self.log.layout() else {
            return self.largest(
                #[inline(always)]
                |lanes| lanes.keys.xor(flip),
            );
        };
        let best = self.fold(
            #[inline(always)]
            |best, at| {
                // SAFETY: `at` is from `fold`, and a stride of bytes is one vector.
                best.max_bytes(unsafe { V::load(keys.as_ptr().add(at).cast()) }.xor(flip))
            },
        );
        // Only the low byte of a byte's rank depends on it.
        tie.rank(0) & !0xFF | u32::from(best.largest_byte())
    }

    /// The best score among the events that last `duration`. There must be one.
    #[inline(always)]
    pub fn best_score(self, tie: Tie, duration: u32) -> Score<u32> {
        let (flip, wanted) = (self.splat(tie.rank(0)), self.splat(duration));
        let rank = self.largest(
            #[inline(always)]
            |lanes| lanes.keys.xor(flip).and(lanes.durations.equals(wanted)),
        );
        Score { duration, rank }
    }

    /// The position of the first event with this score. There must be one.
    #[inline(always)]
    pub fn find(self, tie: Tie, score: Score<u32>) -> usize {
        let (keys, durations) = (self.splat(tie.rank(score.rank)), self.splat(score.duration));
        let is_winner =
            |lanes: Lanes<V>| lanes.keys.equals(keys).and(lanes.durations.equals(durations));
        let mut at = self.start;
        while UNROLL > 1
            && at + 2 * Self::STRIDE <= self.end
            // SAFETY: the line above keeps the stride in the block.
            && unsafe { self.max_of_stride(at, is_winner) }.first_set().is_none()
        {
            at += Self::STRIDE;
        }
        let last = self.end - V::LANES;
        loop {
            // SAFETY: `at` is never past `last`.
            let winners = is_winner(unsafe { self.load(at, &mut self.time_before(at)) });
            match if L::WORDS == 1 { winners } else { winners.in_event_order() }.first_set() {
                Some(lane) => return at + lane,
                None if at == last => return self.end,
                None => at = last.min(at + V::LANES),
            }
        }
    }

    /// The largest value that `measure` gives any event.
    #[inline(always)]
    fn largest(self, measure: impl Fn(Lanes<V>) -> V + Copy) -> u32 {
        let largest = self.fold(
            #[inline(always)]
            // SAFETY: `at` is from `fold`.
            |max, at| max.max(unsafe { self.max_of_stride(at, measure) }),
        );
        largest.largest()
    }

    /// Folds from zero over the position of each stride. The last may overlap the one before,
    /// which changes no maximum.
    #[inline(always)]
    fn fold(self, step: impl Fn(V, usize) -> V) -> V {
        let (mut at, last) = (self.start, self.end - Self::STRIDE);
        let mut folded = self.splat(0);
        while at < last {
            folded = step(folded, at);
            at += Self::STRIDE;
        }
        step(folded, last)
    }

    #[inline(always)]
    fn splat(self, value: u32) -> V {
        // SAFETY: the caller of `new` vouched for the CPU.
        unsafe { V::splat(value) }
    }

    /// # Safety
    /// `at..at + STRIDE` is within the block.
    #[inline(always)]
    unsafe fn max_of_stride(self, at: usize, measure: impl Fn(Lanes<V>) -> V) -> V {
        // SAFETY: the caller vouches for each vector of the stride.
        unsafe {
            let mut before = self.time_before(at);
            let mut max = measure(self.load(at, &mut before));
            for vector in 1..UNROLL {
                max = max.max(measure(self.load(at + vector * V::LANES, &mut before)));
            }
            max
        }
    }

    /// # Safety
    /// `at` is within the block.
    #[inline(always)]
    unsafe fn time_before(self, at: usize) -> V {
        // SAFETY: the caller of `new` vouched that the event before the block is in the log.
        self.splat(unsafe { self.log.times().get_unchecked(at - 1) }.time())
    }

    /// The compiler drops the loads whose result is not used.
    ///
    /// # Safety
    /// `at..at + V::LANES` is within the block.
    #[inline(always)]
    unsafe fn load(self, at: usize, before: &mut V) -> Lanes<V> {
        // SAFETY: the caller of `new` vouched for the CPU, and that the block and the event
        // before it are in the log. `Log` promises that its slices are that long.
        let [keys, times, previous] = unsafe {
            match self.log.layout() {
                Layout::Split(times, keys) => {
                    let (times, keys) = (times.as_ptr().add(at), keys.as_ptr().add(at));
                    [V::load_bytes(keys), V::load(times), V::load(times.sub(1))]
                }
                Layout::Interleaved(events) => V::load_events(events.as_ptr().add(at), before),
            }
        };
        Lanes { keys, times, durations: times.wrapping_sub(previous) }
    }
}
