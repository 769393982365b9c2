//! Decides how much of the time between two scans is believed.

use super::types::KeypadConfig;

/// A counter that is further ahead than this has gone backwards.
const LONGEST_STEP: u32 = i32::MAX as u32;
/// The automatic `max_gap` is at least this many debounce windows.
const GAP_WINDOWS: u32 = 32;
/// A poll that is late by more than this many debounce windows cannot date an edge.
const LATE_WINDOWS: u32 = 8;

/// What the keys need to know of the time from one scan to the next.
#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub ticks: u32,
    pub sight: Sight,
    pub phase: Phase,
}

/// How well the keys were watched during a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// After the gap that precedes the first scan.
    StartUp,
    Unscanned,
}

#[derive(Clone, Debug)]
#[cfg_attr(test, derive(PartialEq, Eq, Hash))]
pub(super) struct Timeline {
    phase: Phase,
    /// The ticks until the phase is `Steady` again.
    phase_left: u16,
    previous: u32,
    /// The latest step forward, whether or not it was believed.
    pace: u32,
}

impl Timeline {
    pub const fn new() -> Self {
        Self { phase: Phase::Unscanned, phase_left: 0, previous: 0, pace: 0 }
    }

    /// Moves on to a reading. `idle` says that every key is up and settled.
    #[inline(always)]
    pub fn advance(&mut self, now: u32, config: &KeypadConfig, idle: bool) -> Step {
        let debounce = u32::from(config.debounce);
        if self.phase == Phase::Unscanned {
            self.previous = now;
            return self.gap(Phase::StartUp, config);
        }
        let (mut ticks, mut sight) = (0, Sight::Clear);
        // A reading that is only a little behind is stale, and counts as the previous one.
        if self.previous.wrapping_sub(now) > debounce {
            ticks = now.wrapping_sub(core::mem::replace(&mut self.previous, now));
            let is_sleep = config.every_edge && idle;
            let is_gap = ticks > self.max_gap(config) && !is_sleep;
            if follows_pace(config) && ticks.saturating_sub(2 * self.pace) > LATE_WINDOWS * debounce
            {
                sight = Sight::Late;
            }
            if ticks <= LONGEST_STEP {
                self.pace = ticks;
            }
            if is_gap {
                return self.gap(Phase::AfterGap, config);
            }
        }
        match u32::from(self.phase_left).checked_sub(ticks) {
            Some(left @ 1..) => self.phase_left = left as u16,
            _ => (self.phase, self.phase_left) = (Phase::Steady, 0),
        }
        Step { ticks, sight, phase: self.phase }
    }

    /// The longest next step that would be believed.
    #[inline(always)]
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

    /// The ticks until a scan would find the phase steady, unless it is steady already.
    pub fn due_in(&self) -> Option<u32> {
        (self.phase_left > 0 || self.phase == Phase::Unscanned).then_some(self.phase_left.into())
    }

    fn gap(&mut self, phase: Phase, config: &KeypadConfig) -> Step {
        (self.phase, self.phase_left) = (phase, config.debounce);
        Step { ticks: 0, sight: Sight::Gap, phase }
    }

    /// Renames the previous reading 0, so that tests can compare states from different times.
    #[cfg(test)]
    pub fn rebase(&mut self) {
        self.previous = 0;
    }
}

/// Only a polling loop has a pace, and only a debounce window gives a scale to judge it by.
fn follows_pace(config: &KeypadConfig) -> bool {
    !config.every_edge && config.debounce > 0
}
