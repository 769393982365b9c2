//! What is a stall: a step that is longer than 8 debounce windows, and than twice the loop's pace.

/// A step of up to this many debounce windows is no stall, however quick the loop is.
pub(crate) const STALL_WINDOWS: u32 = 8;

/// How often a loop usually scans.
///
/// It is the least of the last three runs of scans, each taken at its longest step. So one stall
/// does not excuse the next, and a loop that stays slow is soon believed. A keypad's run is one
/// scan, since it must follow a change of pace at once. A meter's is 16.
#[derive(Clone, Debug)]
#[cfg_attr(test, derive(PartialEq, Eq, Hash))]
pub(crate) struct Pace {
    /// Each is `u32::MAX` until there has been such a run.
    runs: [u32; 3],
}

impl Pace {
    pub const fn new() -> Self {
        Self { runs: [u32::MAX; 3] }
    }

    /// Takes the longest step of a run. A step of 0 only shows that the loop outruns its clock.
    pub fn count(&mut self, longest_step: u32) {
        if longest_step > 0 {
            self.runs = [longest_step, self.runs[0], self.runs[1]];
        }
    }

    /// A loop is taken to be quick until it shows otherwise.
    pub fn ticks(&self) -> u32 {
        let least = self.runs[0].min(self.runs[1]).min(self.runs[2]);
        if least == u32::MAX { 1 } else { least }
    }

    /// The longest step that is no stall, where `floor` is usually [`STALL_WINDOWS`] windows.
    pub fn longest_step(&self, floor: u32) -> u32 {
        floor.max(self.ticks().saturating_mul(2))
    }
}
