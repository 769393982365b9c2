//! Decides how much of the time between two scans is believed.

use core::num::NonZeroU32;

use super::hold::Flags;
use super::rules::Rules;
use crate::pace::Pace;

/// A counter that is further ahead than this has gone backwards.
const LONGEST_STEP: u32 = i32::MAX as u32;
/// A longer step that passes through zero is taken for a reset of the clock, or an early wrap.
const LONGEST_WRAP: u32 = 1 << 26;

/// The time from one scan to the next.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(test, derive(PartialEq, Eq, Hash))]
pub(crate) struct Step {
    /// How far the counter has run on. After a step back, that is nearly its whole period.
    pub ticks: u32,
    /// Whether nobody knows what the keys did meanwhile, since the loop or the clock was at fault.
    pub is_stall: bool,
    /// The time of an earlier stall, for each key that has stayed closed since before it.
    pub repaid: u32,
    /// The flags for a change that comes now. A line can read wrong for a moment, so a change
    /// within a debounce window of a stall or of start-up may really have come before.
    pub(super) doubt: Flags,
}

impl Step {
    /// A step with nothing odd about it.
    pub(super) const fn plain(ticks: u32) -> Self {
        Self { ticks, is_stall: false, repaid: 0, doubt: Flags::NONE }
    }
}

/// A key that is closed on both sides of a stall may have been held, or tapped twice. So the time
/// is owed until a tap would be over, or until the next stall.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(test, derive(PartialEq, Eq, Hash))]
struct Debt {
    ticks: NonZeroU32,
    wait: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Reading {
    None,
    Sound,
    /// It was this little behind the one before, and so counts as that one.
    Stale(u16),
    /// It was a step back, so the next step may only be the clock's return.
    Back,
}

#[derive(Clone, Debug)]
#[cfg_attr(test, derive(PartialEq, Eq, Hash))]
pub(super) struct Timeline {
    latest: Reading,
    /// The latest reading that was not stale.
    previous: u32,
    step: Step,
    /// The ticks until the step's `doubt` is over.
    doubt_left: u16,
    debt: Option<Debt>,
    pace: Pace<u32>,
}

impl Timeline {
    pub const fn new() -> Self {
        Self {
            latest: Reading::None,
            previous: 0,
            step: Step::plain(0),
            doubt_left: 0,
            debt: None,
            pace: Pace::new(0),
        }
    }

    /// The step that led to the latest reading.
    pub fn step(&self) -> &Step {
        &self.step
    }

    /// Moves on to a reading. `is_idle` says that every key is up and settled.
    #[inline(always)] // As for `Keypad::scan`.
    pub fn advance(&mut self, now: u32, rules: &Rules, is_idle: bool) {
        let ticks = now.wrapping_sub(self.previous);
        let is_calm =
            self.latest == Reading::Sound && self.step.doubt == Flags::NONE && self.debt.is_none();
        if is_calm && ticks <= rules.debounce.into() {
            self.step = Step::plain(ticks);
            self.previous = now;
            self.pace.count(ticks);
        } else {
            self.advance_with_care(now, rules, is_idle);
        }
    }

    #[inline(never)] // An ordinary scan then does not pay for its registers.
    fn advance_with_care(&mut self, now: u32, rules: &Rules, is_idle: bool) {
        if self.latest == Reading::None {
            self.latest = Reading::Sound;
            self.previous = now;
            self.begin_doubt(Flags::PARTIAL | Flags::AT_START_UP, rules);
            return;
        }
        let behind = self.previous.wrapping_sub(now);
        let is_stale = behind > 0 && behind <= rules.debounce.into();
        let now = if is_stale { self.previous } else { now };
        let ticks = now.wrapping_sub(self.previous);
        let is_fault = ticks > LONGEST_STEP || ticks > LONGEST_WRAP && now < self.previous;
        // With no key in use, a caller who scans at every edge can miss nothing.
        let may_sleep = rules.every_edge && is_idle;

        self.step.ticks = ticks;
        self.step.is_stall = is_fault || !may_sleep && ticks > rules.longest_step(&self.pace);
        self.step.repaid = self.settle_debt(rules);
        if self.step.is_stall && !may_sleep {
            self.begin_doubt(Flags::PARTIAL, rules);
        } else {
            self.wear_doubt(rules);
        }

        self.previous = now;
        self.latest = if is_stale { Reading::Stale(behind as u16) } else { Reading::Sound };
        if ticks > LONGEST_STEP {
            self.latest = Reading::Back;
        } else {
            self.pace.count(ticks);
        }
    }

    /// Returns the time that is repaid at this step.
    fn settle_debt(&mut self, rules: &Rules) -> u32 {
        let Step { ticks, is_stall, .. } = self.step;
        let earlier = self.debt.take();
        if is_stall {
            let may_be_fault = ticks > LONGEST_WRAP || self.latest == Reading::Back;
            // A stall that is too long to believe casts doubt on the one before it too.
            let Some(wait) = rules.wait_after(ticks).filter(|_| !may_be_fault) else { return 0 };
            self.debt = NonZeroU32::new(ticks).map(|ticks| Debt { ticks, wait });
        } else if let Some(debt) = earlier.filter(|debt| ticks < debt.wait) {
            self.debt = Some(Debt { wait: debt.wait - ticks, ..debt });
            return 0;
        }
        earlier.map_or(0, |debt| debt.ticks.get())
    }

    fn begin_doubt(&mut self, flags: Flags, rules: &Rules) {
        self.step.doubt = flags;
        self.doubt_left = rules.debounce;
    }

    fn wear_doubt(&mut self, rules: &Rules) {
        let ticks = self.step.ticks;
        if ticks < self.doubt_left.into() {
            self.doubt_left -= ticks as u16;
            return;
        }
        // The few polls so far may all have been noise, so one long step proves nothing.
        let is_unproven = self.doubt_left > 0 && ticks > rules.debounce.into() && !rules.every_edge;
        self.step.doubt = if is_unproven { Flags::PARTIAL } else { Flags::NONE };
        self.doubt_left = 0;
    }

    /// The ticks until a scan is needed though no key is in use. A sleeper must scan at start-up,
    /// and again to show that a change is no longer in doubt.
    pub fn due_in(&self) -> Option<u32> {
        (self.latest == Reading::None || self.doubt_left > 0).then_some(self.doubt_left.into())
    }

    /// How long a caller may sleep while something is being timed. It is half of the longest step
    /// that is no stall, which leaves room for a slow wake-up.
    pub fn longest_sleep(&self, rules: &Rules) -> u32 {
        let half = rules.longest_step(&self.pace).clamp(2, LONGEST_WRAP) / 2;
        self.debt.map_or(half, |debt| debt.wait.min(half))
    }

    /// How far the latest reading was behind the one that counts.
    pub fn lag(&self) -> u32 {
        if let Reading::Stale(behind) = self.latest { behind.into() } else { 0 }
    }

    /// Forgets what the next scan does not depend on, so that tests can compare states.
    #[cfg(test)]
    pub fn rebase(&mut self) {
        self.previous = 0;
        self.step = Step { ticks: 0, repaid: 0, ..self.step };
    }
}
