//! How often a loop looks at its keys, and so how well it saw a hold.

use super::pace::Pace;
use super::rules::Rules;
use super::timeline::Time;
use crate::packed::Packed;

/// The steps of a run. A loop that naps after this many scans or fewer is an ordinary one.
const RUN: u8 = 16;
/// If this many scans of one run find no change, they are polls, and not the rows of a recording.
const POLLS: u8 = 12;

/// How well the scans saw some stretch of time.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sight {
    longest_step: Packed<u64>,
    pub has_stall: bool,
}

impl Sight {
    pub const PERFECT: Self = Self { longest_step: Packed::new(0), has_stall: false };

    pub fn longest_step(&self) -> u64 {
        self.longest_step.get()
    }

    /// Whether adding the other would change nothing.
    pub fn covers(&self, other: &Self) -> bool {
        self.longest_step() >= other.longest_step() && (self.has_stall || !other.has_stall)
    }

    pub fn add(&mut self, other: &Self) {
        self.longest_step = Packed::new(self.longest_step().max(other.longest_step()));
        self.has_stall |= other.has_stall;
    }
}

#[derive(Debug)]
pub(super) struct Scans {
    /// Whether a scan has told of every key, since the meter was made or resynced.
    pub has_scanned: bool,
    /// Some callers scan only at edges, and for them no step is a stall.
    pub is_polling: bool,
    /// When a scan or a tick last told of every key.
    pub looked_at: Time,
    /// The step that led to the latest scan.
    pub latest: Sight,
    /// The run so far: its steps, those that found no change, and the longest.
    steps: u8,
    quiet_steps: u8,
    run: Sight,
    pace: Packed<Pace>,
    /// The longest step that is no stall at that pace.
    limit: Packed<u64>,
}

impl Scans {
    pub fn new(rules: &Rules) -> Self {
        let pace = Pace::new();
        Self {
            has_scanned: false,
            is_polling: false,
            looked_at: Time(0),
            latest: Sight::PERFECT,
            steps: 0,
            quiet_steps: 0,
            run: Sight::PERFECT,
            pace: Packed::new(pace),
            limit: Packed::new(pace.longest_step(rules.stall_floor())),
        }
    }

    /// The longest step that is no stall.
    pub fn limit(&self, rules: &Rules) -> u64 {
        rules.max_step().unwrap_or(self.limit.get())
    }

    /// Takes the step to a scan, and whether that scan found no change.
    #[inline(always)] // As for `Inner::accept`.
    pub fn count(&mut self, step: u64, is_quiet: bool, rules: &Rules) {
        let has_stall = self.is_polling && step > self.limit(rules);
        self.latest = Sight { longest_step: Packed::new(step), has_stall };
        if !core::mem::replace(&mut self.has_scanned, true) || step == 0 {
            return;
        }
        self.run.add(&self.latest);
        self.steps += 1;
        self.quiet_steps += u8::from(is_quiet);
        if self.steps == RUN {
            let mut pace = self.pace.get();
            pace.count(self.run.longest_step());
            self.pace = Packed::new(pace);
            self.limit = Packed::new(pace.longest_step(rules.stall_floor()));
            self.is_polling |= self.quiet_steps >= POLLS;
            self.steps = 0;
            self.quiet_steps = 0;
            self.run = Sight::PERFECT;
        }
    }
}
