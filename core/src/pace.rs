//! What is a stall: a step that is longer than 8 debounce windows, and than twice the loop's pace.

use core::ops::Add;

/// A step of up to this many debounce windows is no stall, however quick the loop is.
pub(crate) const STALL_WINDOWS: u32 = 8;
/// A burst that is longer than this many windows is noise, and hides a key as a stall does.
pub(crate) const NOISE_WINDOWS: u32 = 16;

/// How often a meter's loop usually scans.
///
/// It is the least of the last three runs of scans, each taken at its longest step. So one stall
/// does not excuse the next, and a loop that stays slow is soon believed.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(test, derive(PartialEq, Eq, Hash))]
pub(crate) struct Pace<T> {
    runs: [T; 3],
}

impl<T: Copy + Ord + From<u8> + Add<Output = T>> Pace<T> {
    /// Takes the pace of a loop that has made no step yet, which is 0.
    pub const fn new(zero: T) -> Self {
        Self { runs: [zero; 3] }
    }

    /// Takes the longest step of a run, which is under half of the largest `T`. A step of 0 only
    /// shows that the loop outruns its clock.
    pub fn count(&mut self, longest_step: T) {
        if longest_step > 0.into() {
            self.runs = [longest_step, self.runs[0], self.runs[1]];
        }
    }

    /// A loop is taken to be quick until it shows otherwise.
    pub fn ticks(&self) -> T {
        let [mut least, earlier @ ..] = self.runs;
        for run in earlier {
            if run > 0.into() {
                least = least.min(run);
            }
        }
        least.max(1.into())
    }

    /// The longest step that is no stall, where `floor` is usually [`STALL_WINDOWS`] windows.
    pub fn longest_step(&self, floor: T) -> T {
        let pace = self.ticks();
        floor.max(pace + pace)
    }
}

/// The sooner of two times at which a loop must scan, either of which may never come.
pub(crate) fn sooner<T: Copy + Ord>(a: Option<T>, b: Option<T>) -> Option<T> {
    match (a, b) {
        (Some(a), Some(b)) => Some(a.min(b)),
        _ => a.or(b),
    }
}
