//! Learns how a loop scans, and so which steps between its scans are stalls or gaps.

use super::rules::Rules;

/// A step is a stall if it is over this many windows, this many paces, and `STALL_TICKS`.
const STALL: u32 = 16;
const STALL_TICKS: u32 = 64;
/// A stall is a gap if it exceeds twice the pace by more than this many windows.
const GAP: u32 = 64;
/// This many scans in a row that find nothing show a loop that polls.
const POLLS: u8 = 2;

#[derive(Debug, Default)]
#[repr(C)]
pub(super) struct Pace {
    /// Whether a scan has told of every key, since the meter was made or resynced.
    pub has_scanned: bool,
    quiet_scans: u8,
    /// The latest step that counted. Then the sum and the longest of the steps since.
    latest: u32,
    skipped: u32,
    longest: u32,
    /// The smaller of the last two steps that counted, so that one stall does not excuse the next.
    ticks: u32,
}

impl Pace {
    /// Some callers scan only at edges, and for them a long step is ordinary.
    pub fn is_polling(&self) -> bool {
        self.quiet_scans >= POLLS
    }

    /// Notes whether a scan found no change and no burst, and tells whether it was the first.
    pub fn note_scan(&mut self, is_quiet: bool) -> bool {
        if !self.is_polling() {
            self.quiet_scans = if is_quiet { self.quiet_scans + 1 } else { 0 };
        }
        !core::mem::replace(&mut self.has_scanned, true)
    }

    /// A gap may mean that the loop does not poll after all.
    pub fn note_gap(&mut self) {
        self.quiet_scans = 0;
    }

    /// Takes the step of a scan. Some loops scan a few times and then sleep, so a step of under half
    /// the latest is skipped. Once such steps add up to it, the longest of them counts.
    #[inline(always)]
    pub fn count(&mut self, step: u32, is_starting: bool) {
        let longest = step.max(self.longest);
        if step <= self.latest / 2 && step < self.latest - self.skipped {
            (self.skipped, self.longest) = (self.skipped + step, longest);
        } else {
            // A loop that has only just begun has no earlier step to be judged by.
            self.ticks = if is_starting { longest } else { longest.min(self.latest) };
            (self.latest, self.skipped, self.longest) = (longest, 0, 0);
        }
    }

    /// The longest step of a scan that is no stall.
    #[inline(never)]
    pub fn limit(&self, rules: &Rules) -> u32 {
        let scale = self.ticks.max(rules.larger_window).max(STALL_TICKS / STALL);
        rules.max_step().unwrap_or_else(|| scale.saturating_mul(STALL).min(self.gap(rules)))
    }

    /// The longest step of a scan that is no gap.
    #[inline(never)]
    pub fn gap(&self, rules: &Rules) -> u32 {
        let windows = if rules.larger_window == 0 { u32::MAX } else { rules.larger_window };
        windows.saturating_mul(GAP).saturating_add(self.ticks.saturating_mul(2))
    }

    /// A quick test that a step is no stall, which passes most such steps.
    pub fn is_usual(&self, step: u32, rules: &Rules) -> bool {
        let most = rules.max_step().unwrap_or(rules.larger_window.wrapping_mul(STALL));
        step <= most || step / 2 < self.ticks && rules.max_step().is_none()
    }
}
