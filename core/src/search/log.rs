//! A log of events in either of its two layouts, and the answer that it gives.

use super::counter::Width;
use crate::{Error, LogError, Tie};

/// One entry of a log: `key` was in use from the entry before until `time`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Event {
    /// Whom the interval belongs to.
    pub key: u32,
    /// When the interval ended.
    pub time: u32,
}

/// The longest event of a log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Longest {
    /// How long it lasted, in ticks.
    pub duration: u64,
    /// How many events came before it.
    pub position: u64,
    /// Its key.
    pub key: u32,
}

/// Lets one algorithm be compiled for each layout.
///
/// # Safety
/// The vector kernels check a position against [`len`](Self::len) once, and then read memory with
/// no further check. So `times` and every slice of `layout` must have `len` items, at every call.
#[allow(unsafe_code)]
pub(crate) unsafe trait Log: Copy {
    /// The rule of the solver that takes this layout.
    const TIE: Tie;
    /// How many `u32` lie between one time and the next.
    #[allow(dead_code, reason = "only vector kernels read it")]
    const WORDS: usize;

    /// The array that holds the times.
    fn times(&self) -> &[impl Timed<Time = u32>];
    fn get(self, at: usize) -> Option<Event>;
    /// The first `len` events.
    fn head(self, len: usize) -> Option<Self>;
    /// The events from `at` on.
    fn tail(self, at: usize) -> Option<Self>;
    #[allow(dead_code, reason = "only vector kernels call it")]
    fn layout(&self) -> Layout<'_>;

    fn len(self) -> usize {
        self.times().len()
    }
}

/// An item of the array that holds a log's times.
pub(crate) trait Timed {
    type Time: Width;
    fn time(&self) -> Self::Time;
}

impl<W: Width> Timed for W {
    type Time = W;

    fn time(&self) -> W {
        *self
    }
}

impl Timed for Event {
    type Time = u32;

    fn time(&self) -> u32 {
        self.time
    }
}

/// An item of the array that holds a log's keys.
pub(crate) trait Keyed {
    fn key(&self) -> u32;
}

impl<K: Copy + Into<u32>> Keyed for K {
    fn key(&self) -> u32 {
        (*self).into()
    }
}

impl Keyed for Event {
    fn key(&self) -> u32 {
        self.key
    }
}

/// How a log lies in memory, for kernels that load many events at once.
#[allow(dead_code, reason = "only vector kernels read it")]
pub(crate) enum Layout<'a> {
    /// An array of times, and one of keys.
    Split(&'a [u32], &'a [u8]),
    /// One array, with each key beside its time.
    Interleaved(&'a [Event]),
}

/// Times and keys in two slices of one length, on which the safety of [`Log`] rests. The fields are
/// private, so only this file can make one.
#[derive(Clone, Copy)]
pub(crate) struct SplitLog<'a> {
    times: &'a [u32],
    keys: &'a [u8],
}

impl<'a> SplitLog<'a> {
    pub fn new(times: &'a [u32], keys: &'a [u8]) -> Result<Self, LogError> {
        if times.len() != keys.len() {
            return Err(Error::Length.at(0));
        }
        Ok(Self { times, keys })
    }

    /// The keys, by the length of the times, so that one check of a position serves both.
    #[allow(unsafe_code)]
    #[inline(always)]
    fn keys(self) -> &'a [u8] {
        // SAFETY: the two lengths are equal.
        unsafe { self.keys.get_unchecked(..self.times.len()) }
    }
}

// SAFETY: `new` checks that the two lengths are equal, and `head` and `tail` cut both slices alike.
#[allow(unsafe_code)]
unsafe impl Log for SplitLog<'_> {
    const TIE: Tie = Tie::LargestKey;
    const WORDS: usize = 1;

    fn times(&self) -> &[impl Timed<Time = u32>] {
        self.times
    }

    fn get(self, at: usize) -> Option<Event> {
        Some(Event { time: *self.times.get(at)?, key: u32::from(*self.keys().get(at)?) })
    }

    fn head(self, len: usize) -> Option<Self> {
        Some(Self { times: self.times.get(..len)?, keys: self.keys().get(..len)? })
    }

    fn tail(self, at: usize) -> Option<Self> {
        Some(Self { times: self.times.get(at..)?, keys: self.keys().get(at..)? })
    }

    fn layout(&self) -> Layout<'_> {
        Layout::Split(self.times, self.keys)
    }
}

// SAFETY: `times` and `layout` both give the slice itself.
#[allow(unsafe_code)]
unsafe impl Log for &[Event] {
    const TIE: Tie = Tie::SmallestKey;
    const WORDS: usize = 2;

    fn times(&self) -> &[impl Timed<Time = u32>] {
        self
    }

    fn get(self, at: usize) -> Option<Event> {
        <[Event]>::get(self, at).copied()
    }

    fn head(self, len: usize) -> Option<Self> {
        <[Event]>::get(self, ..len)
    }

    fn tail(self, at: usize) -> Option<Self> {
        <[Event]>::get(self, at..)
    }

    fn layout(&self) -> Layout<'_> {
        Layout::Interleaved(self)
    }
}
