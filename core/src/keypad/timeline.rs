//! Decides how much of the time between two scans is believed.

use super::bits::{AT_START_UP, Flags, PARTIAL};
use super::rules::{LONGEST_STEP, Rules};

/// A longer step that passes through zero is taken for a reset of the clock, or an early wrap.
const LONGEST_WRAP: u32 = 1 << 26;
/// A gap is never added back if it is more than this many times the wait for that.
const MOST_WAITS: u32 = 8;
/// With no other scale, a step of this many paces is sudden.
const SUDDEN_PACES: u32 = 32;

/// How well the keys were watched from one scan to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Sight {
    Clear,
    /// The scan is late. That does no harm in mid-hold, but it hides when an edge came.
    Late,
    /// The step is far above the pace, but no setting tells whether that is a long time. Each key
    /// compares it with its own hold.
    Sudden,
    /// Nobody knows what the keys did.
    Gap,
}

/// What the keys need to know of the time from the previous scan to this one.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(test, derive(PartialEq, Eq, Hash))]
#[repr(C)] // The small fields come first, as in `Keypad`.
pub(super) struct Step {
    pub sight: Sight,
    /// The flags for a change that comes now. A line can read wrong for a moment, so a change
    /// within a debounce window of a gap or of start-up may really have come before.
    pub doubt: Flags,
    /// How far the reading was behind the previous one, if it was stale.
    pub behind: u16,
    pub ticks: u32,
    /// The time of an earlier gap, for each key that has stayed closed since before it.
    pub repaid: u32,
}

#[derive(Clone, Debug)]
#[cfg_attr(test, derive(PartialEq, Eq, Hash))]
#[repr(C)]
pub(super) struct Timeline {
    /// Whether all is as usual, so that a short step needs no closer look.
    is_calm: bool,
    has_started: bool,
    /// The ticks until the step's `doubt` is over.
    doubt_left: u16,
    step: Step,
    previous: u32,
    /// The last two steps, believed or not, the newer first. A step back is 0.
    steps: [u32; 2],
    /// The latest gap, if it may still be added back, and the ticks until it is.
    owed: u32,
    wait: u32,
}

impl Timeline {
    pub const fn new() -> Self {
        let doubt = Flags(PARTIAL.0 | AT_START_UP.0);
        Self {
            is_calm: false,
            has_started: false,
            doubt_left: 0,
            step: Step { sight: Sight::Gap, doubt, behind: 0, ticks: LONGEST_STEP, repaid: 0 },
            previous: 0,
            steps: [LONGEST_STEP, 0],
            owed: 0,
            wait: 0,
        }
    }

    /// The step that led to the latest reading.
    pub fn step(&self) -> &Step {
        &self.step
    }

    /// Moves on to a reading, and tells whether the step was plainly an ordinary one. `is_idle` says
    /// that every key is up and settled.
    #[inline(always)]
    pub fn advance(&mut self, now: u32, rules: &Rules, is_idle: bool) -> bool {
        self.step.ticks = now.wrapping_sub(self.previous);
        let is_calm = self.is_calm && self.step.ticks <= rules.debounce.into();
        if is_calm {
            self.step.sight = Sight::Clear;
            self.accept(now);
        } else {
            self.advance_with_care(now, rules, is_idle);
        }
        is_calm
    }

    #[inline(always)]
    fn accept(&mut self, now: u32) {
        // A loop that outruns its clock has a pace of one tick.
        if self.step.ticks != 0 {
            (self.previous, self.steps) = (now, [self.step.ticks, self.steps[0]]);
        }
    }

    /// The smaller of the last two steps, so that one stall does not excuse the next.
    #[inline(always)]
    fn pace(&self) -> u32 {
        self.steps[0].min(self.steps[1])
    }

    #[inline(never)]
    fn advance_with_care(&mut self, now: u32, rules: &Rules, is_idle: bool) {
        if !self.has_started {
            (self.has_started, self.previous, self.doubt_left) = (true, now, rules.debounce);
            return;
        }
        (self.step.sight, self.step.repaid, self.step.behind) = (Sight::Clear, 0, 0);
        let behind = self.step.ticks.wrapping_neg();
        if behind <= rules.debounce.into() {
            // A reading that is only a little behind is stale, and counts as the previous one.
            (self.step.ticks, self.step.behind) = (0, behind as u16);
        } else if self.step.ticks > rules.debounce.into() && !(rules.every_edge && is_idle) {
            self.step.sight = self.judge(rules);
        }
        self.settle_debt(rules);
        self.accept(now);
        if self.steps[0] > LONGEST_STEP {
            self.steps[0] = 0;
        }
        if self.step.sight == Sight::Gap {
            (self.step.doubt, self.doubt_left) = (PARTIAL, rules.debounce);
        } else if self.step.ticks < self.doubt_left.into() {
            self.doubt_left -= self.step.ticks as u16;
        } else {
            (self.step.doubt, self.doubt_left) = (Flags::NONE, 0);
        }
        self.is_calm = self.step.doubt == Flags::NONE
            && self.step.behind == 0
            && self.owed | self.step.repaid == 0;
    }

    /// Judges a step that is longer than the debounce window.
    #[inline(always)]
    fn judge(&self, rules: &Rules) -> Sight {
        let ticks = self.step.ticks;
        if ticks > LONGEST_STEP || ticks > LONGEST_WRAP && ticks > !self.previous {
            return Sight::Gap;
        }
        if rules.gap == 0 {
            return if ticks / SUDDEN_PACES > self.pace() { Sight::Sudden } else { Sight::Clear };
        }
        let stall = ticks.saturating_sub(2 * self.pace());
        if rules.gap < if rules.wait == 0 { ticks } else { stall } {
            Sight::Gap
        } else if stall > rules.late || self.doubt_left > 0 && !rules.every_edge {
            // The few samples that followed a gap may all have been noise, so any stall is late.
            Sight::Late
        } else {
            Sight::Clear
        }
    }

    /// A key that is closed on both sides of a gap may have been held, or tapped twice. So the
    /// time is owed until a tap would be over, or until the next gap, and only then repaid.
    #[inline(never)]
    fn settle_debt(&mut self, rules: &Rules) {
        let ticks = self.step.ticks;
        let (mut owed, mut wait) = (ticks, ticks);
        if self.step.sight == Sight::Gap {
            wait = rules.wait;
            // A reading that is far ahead, or follows a step back, may be the clock's fault.
            if (ticks - 1) / MOST_WAITS >= wait || ticks > LONGEST_WRAP || self.steps[0] == 0 {
                (self.owed, owed, wait) = (0, 0, 0);
            }
        } else if ticks < self.wait {
            self.wait -= ticks;
            if self.step.sight == Sight::Sudden {
                self.step.sight = Sight::Late;
            }
            return;
        } else if self.step.sight != Sight::Sudden {
            (owed, wait) = (0, 0);
        }
        (self.step.repaid, self.owed, self.wait) = (self.owed, owed, wait);
    }

    /// The latest reading that was not stale.
    pub fn previous(&self) -> u32 {
        self.previous
    }

    pub fn has_started(&self) -> bool {
        self.has_started
    }

    /// The ticks until a change is no longer in doubt. A sleeper must scan then, to say so.
    pub fn doubt_left(&self) -> u32 {
        self.doubt_left.into()
    }

    /// How long a caller may sleep while a key is active. It is half of the longest step that would
    /// date a release, which leaves room for a slow wake-up.
    #[inline(always)]
    pub fn longest_sleep(&self, rules: &Rules) -> u32 {
        let limit = match rules.gap {
            0 => self.pace().wrapping_mul(SUDDEN_PACES),
            gap => gap.min(rules.late),
        };
        sooner(limit.clamp(2, LONGEST_WRAP) / 2, self.wait)
    }

    /// Forgets what the next scan does not depend on, so that tests can compare states.
    #[cfg(test)]
    pub fn rebase(&mut self) {
        (self.previous, self.step.ticks) = (0, 0);
    }
}

/// The sooner of two times, where 0 means never.
#[inline(always)]
pub(super) fn sooner(a: u32, b: u32) -> u32 {
    a.wrapping_sub(1).min(b.wrapping_sub(1)).wrapping_add(1)
}
