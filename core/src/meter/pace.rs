//! A step is a stall only if it is over twice the loop's pace.

/// How often a meter's loop usually scans.
///
/// It is the least of the last three runs of scans, each taken at its longest step. So one stall
/// does not excuse the next, and a loop that stays slow is soon believed.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pace {
    runs: [u64; 3],
}

impl Pace {
    /// Takes the pace of a loop that has made no step yet, which is 0.
    pub const fn new() -> Self {
        Self { runs: [0; 3] }
    }

    /// Takes the longest step of a run, which is under half of `u64::MAX`. A step of 0 only
    /// shows that the loop outruns its clock.
    pub fn count(&mut self, longest_step: u64) {
        if longest_step > 0 {
            self.runs = [longest_step, self.runs[0], self.runs[1]];
        }
    }

    /// A loop is taken to be quick until it shows otherwise.
    pub fn ticks(&self) -> u64 {
        let [mut least, earlier @ ..] = self.runs;
        for run in earlier {
            if run > 0 {
                least = least.min(run);
            }
        }
        least.max(1)
    }

    /// The longest step that is no stall, where `floor` is usually `STALL_WINDOWS` windows.
    pub fn longest_step(&self, floor: u64) -> u64 {
        let pace = self.ticks();
        floor.max(pace + pace)
    }
}
