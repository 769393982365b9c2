//! Learns how a loop scans, and so which steps between its scans are stalls or gaps.

use super::rules::{Rules, STALL};

/// A coarse clock can make a loop's steps 0, so a pace is never taken to be under this.
const LEAST_PACE: u32 = 4;
/// A step is a gap if it exceeds twice the pace by more than this many windows.
const GAP: u32 = 64;
/// Only a stall of over this many times the limit, and so far above any print, may cost a hold.
pub(super) const LONG_STALL: u32 = 64;
/// More scans than this between two long steps, over more than `STALL` windows, show a quick loop.
const FEW: u32 = 64;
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
        if is_quiet || !self.is_polling() {
            self.quiet_scans = if is_quiet { self.quiet_scans.saturating_add(1) } else { 0 };
        }
        !core::mem::replace(&mut self.has_scanned, true)
    }

    /// A gap may mean that the loop does not poll after all. After long polling, it takes two gaps.
    pub fn note_gap(&mut self) {
        self.quiet_scans /= 16;
    }

    /// Some loops scan a few times and then sleep, so a step of under half the latest is skipped.
    /// The longest such step counts once they add up to the latest, or are no longer brief.
    #[inline(always)]
    pub fn count(&mut self, step: u32, is_starting: bool, rules: &Rules) {
        let longest = step.max(self.longest);
        let is_brief = || self.skipped <= rules.usual_step || self.skipped / FEW <= step;
        if step <= self.latest / 2 && step < self.latest - self.skipped && is_brief() {
            (self.skipped, self.longest) = (self.skipped + step, longest);
        } else {
            // A loop that has only just begun has no earlier step to be judged by.
            self.ticks = if is_starting { longest } else { longest.min(self.latest) };
            (self.latest, self.skipped, self.longest) = (longest, 0, 0);
        }
    }

    /// The longest step of a scan that is no stall. Every gap is a stall.
    pub fn limit(&self, rules: &Rules) -> u32 {
        let scale = self.ticks.max(rules.larger_window).max(LEAST_PACE);
        let learnt = || scale.saturating_mul(STALL).min(self.gap(rules));
        if rules.has_max_step { rules.usual_step } else { learnt() }
    }

    /// The longest step of a scan that is no gap.
    #[inline(never)]
    pub fn gap(&self, rules: &Rules) -> u32 {
        let half = rules.larger_window.saturating_mul(GAP / 2).saturating_add(self.ticks);
        if rules.larger_window == 0 { u32::MAX } else { half.saturating_mul(2) }
    }

    /// A quick test that a step is no stall, which passes most such steps.
    pub fn is_usual(&self, step: u32, rules: &Rules) -> bool {
        step <= rules.usual_step || step / 2 < self.ticks && !rules.has_max_step
    }
}
