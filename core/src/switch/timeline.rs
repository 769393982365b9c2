//! Decides how much of the time between two scans is believed.

use super::NEVER;
use super::flags::Flags;
use super::rules::Rules;
use super::types::KeypadConfig;

/// A counter that is further ahead than this has gone backwards.
const LONGEST_STEP: u32 = i32::MAX as u32;
/// A longer step that passes through zero is taken for a reset of the clock, or an early wrap.
const LONGEST_WRAP: u32 = 1 << 26;
/// A stall of over this many waits is never added back.
const MOST_WAITS: u32 = 8;
/// After this many stalls in a row, the next shows that the loop is just slow.
const PATIENCE: u8 = 2;

/// What a key gets for a step, if it was down and closed on both sides of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Step {
    /// It is no stall, so it counts for every key.
    Seen,
    /// The stall is at most a quarter of a long press, so it counts at once.
    Brief,
    /// The key may have been held, or tapped twice. So the time is owed until a tap would be over.
    Owed,
    /// Nothing, unless the stall adds to a debt that the key has already.
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Reading {
    None,
    Sound,
    /// It was a step back, so the next step may only be the clock's return.
    Back,
    /// The loop is quick, and nothing is owed or in doubt. So a short step needs no thought.
    Calm,
}

#[derive(Clone, Debug)]
#[cfg_attr(test, derive(PartialEq, Eq, Hash))]
#[repr(C)] // Small CPUs reach a byte in one instruction only if it lies near the start.
pub(crate) struct Timeline {
    latest: Reading,
    pub(super) step: Step,
    /// The flags for a change that comes now. A line can read wrong for a moment, so a change
    /// within a window of a stall or of start-up may really have come before.
    pub(super) doubt: Flags,
    /// How many more stalls in a row leave the pace as it is.
    patience: u8,
    doubt_left: u16,
    /// How far the latest reading was behind `previous`, if that was so little that it is stale.
    lag: u16,
    pub rules: Rules,
    previous: u32,
    /// The length of the latest step. After a step back, that is nearly the clock's whole period.
    pub(super) ticks: u32,
    /// The debt that the latest step paid.
    pub(super) repaid: u32,
    debt: u32,
    /// The ticks until the debt is paid.
    wait: u32,
    /// The latest step that was no stall.
    pace: u32,
}

impl Timeline {
    #[inline(always)] // As for `Rules::new`.
    pub const fn new(config: &KeypadConfig) -> Self {
        Self {
            latest: Reading::None,
            step: Step::Seen,
            doubt: Flags::NONE,
            patience: 0,
            doubt_left: 0,
            lag: 0,
            rules: Rules::new(config),
            previous: 0,
            ticks: 0,
            repaid: 0,
            debt: 0,
            wait: 0,
            pace: 0,
        }
    }

    /// Moves on to a reading. `is_idle` says that no contact is active.
    #[inline(always)] // This saves a tenth of an idle poll.
    pub fn advance(&mut self, now: u32, is_idle: bool) {
        let ticks = now.wrapping_sub(self.previous);
        self.previous = now;
        self.ticks = ticks;
        if self.latest != Reading::Calm || ticks > self.rules.window.into() {
            self.judge_step(is_idle);
        }
    }

    #[inline(never)] // A calm scan then does not pay for its registers.
    fn judge_step(&mut self, is_idle: bool) {
        let window = self.rules.window;
        if self.latest == Reading::None {
            self.latest = Reading::Sound;
            self.ticks = 0;
            self.doubt = Flags::PARTIAL | Flags::AT_START_UP;
            self.doubt_left = window;
            return;
        }
        self.lag = 0;
        let behind = self.ticks.wrapping_neg();
        if behind <= window.into() {
            self.lag = behind as u16;
            self.previous = self.previous.wrapping_add(behind);
            self.ticks = 0;
        }

        let ticks = self.ticks;
        let is_back = ticks > LONGEST_STEP;
        let is_fault = is_back || ticks > LONGEST_WRAP && self.previous < ticks;
        // With no key in use, a caller who scans at every edge can miss nothing.
        let may_sleep = self.rules.every_edge && is_idle;
        let is_stall = !may_sleep && (is_fault || ticks > self.rules.longest_step(self.pace));
        self.settle_debt(is_stall);
        self.wear_doubt(is_stall);

        self.latest = if is_back { Reading::Back } else { Reading::Sound };
        if is_stall && self.patience > 0 {
            self.patience -= 1;
        } else if ticks > 0 && !is_back {
            self.pace = ticks;
            self.patience = PATIENCE;
            if ticks <= window.into() && self.doubt == Flags::NONE && self.debt | self.repaid == 0 {
                self.latest = Reading::Calm;
            }
        }
    }

    #[inline(never)] // In one function, these need more registers than an AVR has.
    fn settle_debt(&mut self, is_stall: bool) {
        let ticks = self.ticks;
        let wait = self.rules.wait_after(ticks);
        self.repaid = 0;
        self.step = Step::Seen;
        if is_stall {
            self.step = Step::Lost;
            let may_be_fault = ticks > LONGEST_WRAP || self.latest == Reading::Back;
            if may_be_fault || self.rules.promise > 0 || ticks.div_ceil(MOST_WAITS) > wait {
                // A stall that is too long to believe casts doubt on the one before it too.
                self.debt = 0;
                return;
            } else if ticks <= wait / 2 {
                self.step = Step::Brief;
            }
        }
        let owed = if self.step == Step::Lost { ticks } else { 0 };
        // The next stall proves a short one, or a loop that always redraws would get no time.
        if ticks < self.wait && self.debt > if is_stall { wait } else { 0 } {
            self.wait -= ticks;
            self.debt = self.debt.wrapping_add(owed); // It is at most nine waits.
        } else {
            self.repaid = self.debt;
            self.debt = owed;
            self.wait = wait;
            if owed > 0 {
                self.step = Step::Owed;
            }
        }
    }

    #[inline(never)] // As for `settle_debt`.
    fn wear_doubt(&mut self, is_stall: bool) {
        if is_stall {
            self.doubt = Flags::PARTIAL;
            self.doubt_left = self.rules.window;
        } else if self.ticks < self.doubt_left.into() {
            self.doubt_left -= self.ticks as u16;
        } else {
            // The few polls so far may all have been noise, so one long step proves nothing.
            let is_long = self.ticks > self.rules.window.into() && !self.rules.every_edge;
            self.doubt = if self.doubt_left > 0 && is_long { Flags::PARTIAL } else { Flags::NONE };
            self.doubt_left = 0;
        }
    }

    /// The ticks from the latest reading until a scan is needed, given the contacts' soonest need.
    pub fn next_due(&self, mut due: u32) -> Option<u32> {
        if due != NEVER {
            // Half of the longest step that is no stall leaves room for a slow wake-up.
            due = due.min(self.rules.longest_step(self.pace).clamp(2, LONGEST_WRAP) / 2);
            if self.debt > 0 {
                due = due.min(self.wait);
            }
        }
        // A sleeper must scan at start-up, and again to show that a change is no longer in doubt.
        if self.latest == Reading::None || self.doubt_left > 0 {
            due = due.min(self.doubt_left.into());
        }
        match due {
            NEVER => None,
            0 => Some(0),
            _ => Some(due + u32::from(self.lag)),
        }
    }

    /// Forgets what the next scan does not depend on, so that tests can compare states. It returns
    /// how far the latest reading was behind the one that counts.
    #[cfg(test)]
    pub fn rebase(&mut self) -> u32 {
        self.previous = 0;
        self.ticks = 0;
        self.repaid = 0;
        self.lag.into()
    }
}
