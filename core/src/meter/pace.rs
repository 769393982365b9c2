//! Learns how a loop scans, and so which steps between its scans are too long to believe.

use super::rules::Rules;

/// A step may exceed twice the pace by this many windows.
const WINDOWS: u32 = 64;
/// With no windows, a step may be this many paces, or `WINDOWS` ticks.
const PACES: u64 = 32;
/// This many scans in a row that find nothing show a loop that polls.
const POLLS: u8 = 2;

#[derive(Debug)]
#[repr(C)]
pub(super) struct Pace {
    quiet_scans: u8,
    /// The latest step that counted, and the sum of the steps that were skipped since.
    latest: u32,
    skipped: u32,
    /// The smaller of the last two steps that counted, so that one stall does not excuse the next.
    ticks: u32,
}

impl Pace {
    pub const UNKNOWN: Self = Self { quiet_scans: 0, latest: 0, skipped: 0, ticks: 0 };

    /// Some callers scan only at edges, and for them a long step is ordinary.
    pub fn is_polling(&self) -> bool {
        self.quiet_scans >= POLLS
    }

    /// Notes whether a scan found no change and no burst.
    pub fn note_scan(&mut self, is_quiet: bool) {
        if !self.is_polling() {
            self.quiet_scans = if is_quiet { self.quiet_scans + 1 } else { 0 };
        }
    }

    /// A gap may mean that the loop does not poll after all.
    pub fn note_gap(&mut self) {
        self.quiet_scans = 0;
    }

    /// Takes the step of a scan. Some loops scan a few times and then sleep, so a step of under half
    /// the latest is skipped, until such steps add up to it.
    pub fn count(&mut self, step: u32) {
        if step <= self.latest / 2 && step < self.latest - self.skipped {
            self.skipped += step;
        } else {
            (self.ticks, self.latest, self.skipped) = (step.min(self.latest), step, 0);
        }
    }

    /// Makes this step the pace, once it is counted. That is for a loop that has only just begun.
    pub fn adopt(&mut self, step: u32) {
        (self.latest, self.skipped) = (step, 0);
    }

    /// The longest step of a scan that is believed.
    #[inline(never)]
    pub fn limit(&self, rules: &Rules) -> u64 {
        let pace = u64::from(self.ticks);
        match (rules.max_step(), rules.larger_window) {
            (Some(max_step), _) => max_step.into(),
            _ if self.ticks == u32::MAX => u64::MAX,
            (None, 0) => (PACES * pace).max(WINDOWS.into()),
            (None, window) => u64::from(WINDOWS) * u64::from(window) + 2 * pace,
        }
    }

    /// A quick test that a step is within the limit, which passes nearly all that are.
    pub fn is_usual(&self, step: u32, rules: &Rules) -> bool {
        match rules.max_step() {
            Some(max_step) => step <= max_step,
            None => step / 2 < self.ticks || step / WINDOWS < rules.larger_window.max(1),
        }
    }
}
