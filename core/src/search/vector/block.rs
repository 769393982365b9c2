//! The questions that the search asks of one block of a log, a loop for each.
//!
//! Everything here is inlined, closures too: only inside the function that enables an instruction
//! set do its intrinsics become single instructions.

use core::hint::black_box;
use core::marker::PhantomData;

use super::{ROOM, Vector};
use crate::search::log::{Layout, Log, Timed};
use crate::search::{Leader, step_back};
use crate::tie::Score;
use crate::{Error, LogError};

/// A number for each event of a block, which is larger for an earlier one.
static PRECEDENCE: [u32; 1 << ROOM] = {
    let (mut table, mut at) = ([0; 1 << ROOM], 0);
    while at < table.len() {
        table[at] = LAST - at as u32;
        at += 1;
    }
    table
};
const LAST: u32 = (1 << ROOM) - 1;

const CACHE_LINE: usize = 64;
/// In bytes. The hardware's own prefetch does not keep up with a log beyond the cache.
const PREFETCH_AHEAD: usize = 4096;

/// Some events of a log: at least a stride of them, and never event 0.
#[derive(Clone, Copy)]
pub(super) struct Block<V, L, const UNROLL: usize> {
    log: L,
    start: usize,
    len: usize,
    vector: PhantomData<V>,
}

/// One vector's worth of events.
#[derive(Clone, Copy)]
struct Lanes<V> {
    keys: V,
    times: V,
    durations: V,
    precedence: V,
}

impl<V: Vector, L: Log, const UNROLL: usize> Block<V, L, UNROLL> {
    /// How many events a loop takes at a time.
    pub const STRIDE: usize = UNROLL * V::LANES;

    /// # Safety
    /// The CPU has `V`, and the events are within `1..log.len()`. They are at least a stride, and
    /// at most `1 << ROOM`.
    #[inline(always)]
    pub unsafe fn new(log: L, start: usize, len: usize) -> Self {
        const {
            assert!(size_of::<V>() == V::LANES * size_of::<u32>(), "a load reads `LANES` values");
        }
        debug_assert!(start >= 1 && start + len <= log.len());
        debug_assert!((Self::STRIDE..=PRECEDENCE.len()).contains(&len));
        Self { log, start, len, vector: PhantomData }
    }

    /// The same block, for a rare second pass. The compiler would otherwise save every vector of the
    /// first pass for it, on the stack if need be.
    #[inline(always)]
    pub fn anew(self) -> Self {
        Self { start: black_box(self.start), ..self }
    }

    /// Starts to fetch the times that lie some way ahead.
    #[inline(always)]
    pub fn prefetch(self) {
        let first = self.log.times().as_ptr().wrapping_add(self.start).cast::<u8>();
        for line in 0..self.len * L::WORDS * size_of::<u32>() / CACHE_LINE {
            V::prefetch(first.wrapping_add(PREFETCH_AHEAD + line * CACHE_LINE));
        }
    }

    /// The longest of the wrapping differences between times, in each lane.
    #[inline(always)]
    pub fn longest(self) -> V {
        self.max_of(
            #[inline(always)]
            |lanes| lanes.durations,
        )
    }

    /// Whether the last time is below the one before the block.
    #[inline(always)]
    pub fn ends_early(self) -> bool {
        // SAFETY: the caller of `new` vouched for these two events.
        unsafe { self.time(self.start + self.len - 1) < self.time(self.start - 1) }
    }

    /// Checks the order of the times, nearly always from their `longest` difference alone.
    #[inline(always)]
    pub fn check_order(self, longest: u32) -> Result<(), LogError> {
        // The differences add up to the last time less the first, plus 2^32 for each step back.
        // If they cannot reach 2^32, a step back must leave the last time below the first.
        let steps_back = if u64::from(longest) * self.len as u64 <= u32::MAX.into() {
            self.ends_early()
        } else {
            // Only after a step back is a difference larger than the time that it leads to.
            let excess = self.anew().max_of(
                #[inline(always)]
                |lanes| lanes.durations.max(lanes.times).xor(lanes.times),
            );
            excess.any()
        };
        if steps_back {
            Err(Error::Order.at(step_back(self.log.times(), self.start)))
        } else {
            Ok(())
        }
    }

    /// Whether some key has a better rank than this, whatever its duration.
    #[inline(always)]
    pub fn outranks(self, rank: u32) -> bool {
        const { assert!(size_of::<V>() == Self::STRIDE, "a stride of bytes is loaded at once") };
        let flip = self.splat(L::TIE.rank(0));
        let Layout::Split(_, keys) = self.log.layout() else {
            let best = self.max_of(
                #[inline(always)]
                |lanes| lanes.keys.xor(flip),
            );
            return best.exceeds(self.splat(rank));
        };
        let ranks = self.splat(u32::from_ne_bytes([rank as u8; 4]));
        let best = self.fold(
            ranks,
            #[inline(always)]
            |best, at| {
                // SAFETY: `at` is from `fold`, and a stride of bytes is one vector.
                best.max_bytes(unsafe { V::load(keys.as_ptr().add(at).cast()) }.xor(flip))
            },
        );
        best.xor(ranks).any()
    }

    /// The best of the events that last `duration`. There must be one.
    #[inline(always)]
    pub fn winner(self, duration: u32) -> Leader {
        let tag = self.largest(
            #[inline(always)]
            |lanes| self.tags(lanes).and(lanes.durations.equals(self.splat(duration))),
        );
        self.leader(duration, tag)
    }

    /// The best event, by wrapping differences, when the longest duration is not yet known.
    #[inline(always)]
    pub fn best(self) -> Leader {
        const { assert!(UNROLL == 1, "a stride is loaded at once") };
        let [duration, tag] = V::largest_pair(self.fold(
            [self.splat(0); 2],
            #[inline(always)]
            |kept, at| {
                // SAFETY: `at` is from `fold`, and a block never has event 0.
                let lanes = unsafe { self.load(at, &mut self.splat(self.time(at - 1))) };
                V::max_pairs(kept, lanes.durations, self.tags(lanes))
            },
        ));
        self.leader(duration, tag)
    }

    /// A tag is the low bits of a rank, with the event's precedence below them. So the largest tag
    /// gives both the key and the position. A rank that does not fit is raised to the floor.
    #[inline(always)]
    fn tags(self, lanes: Lanes<V>) -> V {
        let ranks = lanes.keys.xor(self.splat(L::TIE.rank(0))).max(self.splat(Self::floor()));
        ranks.make_room().xor(lanes.precedence)
    }

    #[inline(always)]
    fn floor() -> u32 {
        L::TIE.rank(0) & !(u32::MAX >> ROOM)
    }

    /// The event that has `tag`, which is the largest tag of those that last `duration`.
    #[inline(always)]
    fn leader(self, duration: u32, tag: u32) -> Leader {
        let (mut rank, mut precedence) = (Self::floor() | tag >> ROOM, tag & LAST);
        if Self::floor() != 0 && rank == Self::floor() {
            // The key is too large for a tag, so it and its position take a pass each.
            let (flip, wanted) = (self.splat(L::TIE.rank(0)), self.splat(duration));
            rank = self.largest(
                #[inline(always)]
                |lanes| lanes.keys.xor(flip).and(lanes.durations.equals(wanted)),
            );
            let key = self.splat(L::TIE.rank(rank));
            precedence = self.largest(
                #[inline(always)]
                |lanes| {
                    lanes.precedence.and(lanes.durations.equals(wanted)).and(lanes.keys.equals(key))
                },
            );
        }
        let position = self.start + (LAST - precedence) as usize;
        Leader { score: Score { duration, rank }, position }
    }

    /// The largest value that `measure` gives any event.
    #[inline(always)]
    fn largest(self, measure: impl Fn(Lanes<V>) -> V + Copy) -> u32 {
        self.max_of(measure).largest()
    }

    /// The same, in each lane.
    #[inline(always)]
    fn max_of(self, measure: impl Fn(Lanes<V>) -> V + Copy) -> V {
        self.fold(
            self.splat(0),
            #[inline(always)]
            // SAFETY: `at` is from `fold`.
            |max, at| max.max(unsafe { self.max_of_stride(at, measure) }),
        )
    }

    /// Folds over the position of each stride. The last may overlap the one before, which
    /// changes no maximum.
    #[inline(always)]
    fn fold<T>(self, mut folded: T, step: impl Fn(T, usize) -> T) -> T {
        let (mut done, last) = (0, self.len - Self::STRIDE);
        while done < last {
            folded = step(folded, self.start + done);
            done += Self::STRIDE;
        }
        step(folded, self.start + last)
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
        // SAFETY: the caller vouches for each vector of the stride, and a block never has event 0.
        unsafe {
            let mut before = self.splat(self.time(at - 1));
            let mut max = measure(self.load(at, &mut before));
            for vector in 1..UNROLL {
                max = max.max(measure(self.load(at + vector * V::LANES, &mut before)));
            }
            max
        }
    }

    /// # Safety
    /// `at` is within the log.
    #[inline(always)]
    unsafe fn time(self, at: usize) -> u32 {
        // SAFETY: the caller vouches for `at`.
        unsafe { self.log.times().get_unchecked(at) }.time()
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
                    let [times, previous] = V::load_times(times, before);
                    [V::load_bytes(keys), times, previous]
                }
                Layout::Interleaved(events) => V::load_events(events.as_ptr().add(at), before),
            }
        };
        // SAFETY: the caller of `new` vouched that the block is no longer than the table.
        let precedence = unsafe { V::load(PRECEDENCE.as_ptr().add(at - self.start)) };
        let precedence = if L::WORDS == 1 { precedence } else { precedence.as_loaded() };
        Lanes { keys, times, durations: times.wrapping_sub(previous), precedence }
    }
}
