//! Decides how much of the time between two scans is believed.

use super::types::KeypadConfig;

/// A counter that is further ahead than this has gone backwards.
const LONGEST_STEP: u32 = i32::MAX as u32;
/// The automatic `max_gap` is at least this many debounce windows.
const GAP_WINDOWS: u32 = 32;
/// A poll that is late by more than this many debounce windows cannot date an edge.
const LATE_WINDOWS: u32 = 8;

/// How well the keys were watched from one scan to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Sight {
    Clear,
    /// The scan is late. That does no harm in mid-hold, but it hides when an edge came.
    Late,
    /// Nobody knows what the keys did, or for how long.
    Gap,
}

/// A line can read wrong for a moment, so a change that comes within a debounce window of a gap
/// may really have happened in the gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Phase {
    Steady,
    AfterGap,
    /// The gap was the one before the first scan.
    StartUp,
    Unscanned,
}

/// What the keys need to know of the time from the previous scan to this one.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(test, derive(PartialEq, Eq, Hash))]
pub(super) struct Step {
    pub ticks: u32,
    pub sight: Sight,
    pub phase: Phase,
}

#[derive(Clone, Debug)]
#[cfg_attr(test, derive(PartialEq, Eq, Hash))]
#[repr(C)] // The small fields come first, as in `Keypad`.
pub(super) struct Timeline {
    step: Step,
    /// The ticks until the phase is `Steady` again.
    phase_left: u16,
    previous: u32,
    /// The latest step forward, whether or not it was believed.
    pace: u32,
}

impl Timeline {
    pub const fn new() -> Self {
        let step = Step { ticks: 0, sight: Sight::Clear, phase: Phase::Unscanned };
        Self { step, phase_left: 0, previous: 0, pace: 0 }
    }

    /// The step that led to the latest reading.
    pub fn step(&self) -> &Step {
        &self.step
    }

    /// Moves on to a reading. `is_idle` says that every key is up and settled.
    #[inline(always)]
    pub fn advance(&mut self, now: u32, config: &KeypadConfig, is_idle: bool) {
        let debounce = u32::from(config.debounce);
        let (mut ticks, mut sight) = (now.wrapping_sub(self.previous), Sight::Clear);
        if self.step.phase == Phase::Unscanned {
            self.previous = now;
            return self.gap(Phase::StartUp, config);
        } else if ticks.wrapping_neg() <= debounce {
            // A reading that is only a little behind is stale, and counts as the previous one.
            ticks = 0;
        } else {
            // No `max_gap` is below the window, so most steps need no closer look.
            if ticks > debounce && !(config.every_edge && is_idle) {
                sight = self.judge(ticks, config);
            }
            self.previous = now;
            if ticks <= LONGEST_STEP {
                self.pace = ticks;
            }
        }
        if sight == Sight::Gap {
            return self.gap(Phase::AfterGap, config);
        }
        (self.step.ticks, self.step.sight) = (ticks, sight);
        if self.step.phase != Phase::Steady {
            self.phase_left = u32::from(self.phase_left).saturating_sub(ticks) as u16;
            if self.phase_left == 0 {
                self.step.phase = Phase::Steady;
            }
        }
    }

    /// Judges a step that is longer than the debounce window.
    #[inline(never)]
    fn judge(&self, ticks: u32, config: &KeypadConfig) -> Sight {
        // The few samples that followed a gap may all have been noise, so any pause is late then.
        let is_late = self.step.phase == Phase::AfterGap
            || ticks.saturating_sub(2 * self.pace) > LATE_WINDOWS * u32::from(config.debounce);
        if ticks > self.max_gap(config) {
            Sight::Gap
        } else if is_late && follows_pace(config) {
            Sight::Late
        } else {
            Sight::Clear
        }
    }

    fn gap(&mut self, phase: Phase, config: &KeypadConfig) {
        self.step = Step { ticks: 0, sight: Sight::Gap, phase };
        self.phase_left = config.debounce;
    }

    /// The longest next step that would be believed.
    #[inline(never)]
    pub fn max_gap(&self, config: &KeypadConfig) -> u32 {
        let ticks = match config.max_gap {
            Some(ticks) => ticks.get(),
            None if follows_pace(config) => {
                (GAP_WINDOWS * u32::from(config.debounce)).max(2 * self.pace)
            }
            None => LONGEST_STEP,
        };
        ticks.min(LONGEST_STEP)
    }

    /// The ticks until a scan would find the phase steady, unless any scan would.
    pub fn due_in(&self) -> Option<u32> {
        let is_pending = self.phase_left > 0 || self.step.phase == Phase::Unscanned;
        is_pending.then_some(self.phase_left.into())
    }

    /// Forgets what the next scan does not depend on, so that tests can compare states.
    #[cfg(test)]
    pub fn rebase(&mut self) {
        (self.previous, self.step.ticks, self.step.sight) = (0, 0, Sight::Clear);
    }
}

/// Only a polling loop has a pace, and only a debounce window gives a scale to judge it by.
fn follows_pace(config: &KeypadConfig) -> bool {
    !config.every_edge && config.debounce > 0
}
