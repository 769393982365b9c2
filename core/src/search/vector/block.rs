//! The questions that the search asks of one block of a log, a loop for each.
//!
//! Everything here is inlined, closures too: only inside the function that enables an instruction
//! set do its intrinsics become single instructions.

use core::marker::PhantomData;
use core::ops::Range;

use super::Vector;
use crate::Tie;
use crate::log::{Layout, Log};
use crate::tie::Score;

const CACHE_LINE: usize = 64;
/// In bytes. The hardware's own prefetch does not keep up with a log beyond the cache.
const PREFETCH_AHEAD: usize = 2048;

/// The events `start..end` of a log: at least a stride of them, and never event 0.
#[derive(Clone, Copy)]
pub(super) struct Block<V, L> {
    log: L,
    start: usize,
    end: usize,
    vector: PhantomData<V>,
}

impl<V: Vector, L: Log> Block<V, L> {
    /// Loops take four vectors at a time. As many byte keys fill one.
    pub const STRIDE: usize = 4 * V::LANES;

    /// # Safety
    /// The CPU has `V`, and `events` is at least a stride within `1..log.len()`.
    #[inline(always)]
    pub unsafe fn new(log: L, events: Range<usize>) -> Self {
        const {
            assert!(size_of::<V>() == V::LANES * size_of::<u32>(), "a load reads `LANES` values");
            assert!(size_of::<V>() == Self::STRIDE, "`best_rank` loads a stride of bytes at once");
        }
        let Range { start, end } = events;
        debug_assert!(start >= 1 && start + Self::STRIDE <= end && end <= log.len());
        Self { log, start, end, vector: PhantomData }
    }

    /// The longest of the wrapping differences between times.
    #[inline(always)]
    pub fn longest(self) -> u32 {
        let (address, size) = self.log.layout().times();
        let longest = self.fold(
            #[inline(always)]
            |longest, at| {
                for line in (0..Self::STRIDE * size).step_by(CACHE_LINE) {
                    V::prefetch(address.wrapping_add(at * size + line + PREFETCH_AHEAD));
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

    /// The best rank of any key, whatever its duration.
    #[inline(always)]
    pub fn best_rank(self, tie: Tie) -> u32 {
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
        let (key, duration) = (tie.rank(score.rank), score.duration);
        let (keys, durations) = (self.splat(key), self.splat(duration));
        let mut at = self.start;
        while at + V::LANES <= self.end {
            // SAFETY: the loop's condition keeps the vector in the block.
            let lanes = unsafe { self.load(at) };
            if lanes.keys.equals(keys).and(lanes.durations.equals(durations)).any() {
                break;
            }
            at += V::LANES;
        }
        while let (Some(previous), Some(event)) = (self.log.get(at - 1), self.log.get(at))
            && (event.key != key || event.time.wrapping_sub(previous.time) != duration)
        {
            at += 1;
        }
        at
    }

    /// The largest value that `measure` gives any event.
    #[inline(always)]
    fn largest(self, measure: impl Fn(Lanes<V>) -> V + Copy) -> u32 {
        // SAFETY: `at` is from `fold`.
        self.fold(
            #[inline(always)]
            |max, at| max.max(unsafe { self.max_of_stride(at, measure) }),
        )
        .largest()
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
        let n = V::LANES;
        // SAFETY: the caller vouches for all four vectors.
        let (a, b, c, d) = unsafe {
            (self.load(at), self.load(at + n), self.load(at + 2 * n), self.load(at + 3 * n))
        };
        measure(a).max(measure(b)).max(measure(c).max(measure(d)))
    }

    /// The compiler drops the loads whose result is not used.
    ///
    /// # Safety
    /// `at..at + V::LANES` is within the block.
    #[inline(always)]
    unsafe fn load(self, at: usize) -> Lanes<V> {
        // SAFETY: the caller of `new` vouched for the CPU, and that the block and the event
        // before it are in the log. A `SplitLog` has as many keys as times.
        let (keys, times, previous) = unsafe {
            match self.log.layout() {
                Layout::Split(times, keys) => {
                    let (times, keys) = (times.as_ptr().add(at), keys.as_ptr().add(at));
                    (V::load_bytes(keys), V::load(times), V::load(times.sub(1)))
                }
                Layout::Interleaved(events) => {
                    let events = events.as_ptr().add(at);
                    let (keys, times) = V::load_events(events);
                    (keys, times, V::load_events(events.sub(1)).1)
                }
            }
        };
        Lanes { keys, durations: times.wrapping_sub(previous) }
    }
}

/// One vector's worth of events.
struct Lanes<V> {
    keys: V,
    durations: V,
}
