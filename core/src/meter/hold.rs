//! One key's hold, and the one rule for whether it is measured. Bursts go in, and holds come out.

use super::rules::Rules;
use super::scans::Sight;
use super::timeline::{Time, Timeline};
use super::types::{BurstKind, Flags, Hold};

/// A hold with a stall in it is measured if it is this many times as long as its longest step.
const MEASURED_STEPS: u64 = 8;
/// It is not even suspect if it is this many times as long.
const SOUND_STEPS: u64 = 64;

/// What is wrong with a hold. Each is worse than the one before, and includes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Doubt {
    None,
    /// Its press is dated before the key's previous edge. That date is wrong if the hold lasts
    /// past that edge, which a true press after a long sleep almost never does.
    Misdated,
    /// That misdated press came while the key was down, so it may only be a repeat.
    Suspect,
    /// Part of it was not seen, so it is not measured.
    Partial,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Position {
    /// Up, with no previous hold to measure a pause from.
    Up,
    /// Up since the end of a measured hold.
    Released,
    Down,
    /// Down, after a pause that was too short.
    Chattering,
}

#[derive(Clone, Debug)]
pub(super) struct Stopwatch {
    position: Position,
    /// This is about the hold in progress, or the one that the pending burst may begin.
    doubt: Doubt,
    /// When the key was last pressed or released.
    since: Time,
    /// Whether a scan dated one of its edges. If not, the caller reports them, and misses none.
    is_scanned: bool,
    sight: Sight,
    /// The steps of a burst that may be the release. They count if it is not, or if one is a stall.
    since_release: Sight,
}

impl Stopwatch {
    pub const fn new() -> Self {
        Self {
            position: Position::Up,
            doubt: Doubt::None,
            since: Time(0),
            is_scanned: false,
            sight: Sight::PERFECT,
            since_release: Sight::PERFECT,
        }
    }

    pub fn is_down(&self) -> bool {
        matches!(self.position, Position::Down | Position::Chattering)
    }

    pub fn doubt(&mut self, doubt: Doubt) {
        self.doubt = self.doubt.max(doubt);
    }

    /// Whether the pending burst would press the key at an unknown time.
    pub fn is_found_down(&self) -> bool {
        !self.is_down() && self.doubt == Doubt::Partial
    }

    /// Measures neither the hold nor the pause in progress, nor a hold that a burst may begin.
    pub fn cross_gap(&mut self, in_burst: bool) {
        if in_burst || self.is_down() {
            self.doubt = Doubt::Partial;
        }
        if self.position == Position::Released {
            self.position = Position::Up;
        }
    }

    /// Takes the first edge of a burst, with the step to the scan that found it, if one did.
    pub fn begin_burst(&mut self, scan: Option<&Sight>) {
        self.since_release = Sight::PERFECT;
        if !self.is_down() {
            self.is_scanned = false;
            self.sight = Sight::PERFECT;
        }
        if let Some(step) = scan {
            self.is_scanned = true;
            self.sight.add(step);
        }
    }

    /// Takes the step to a scan, while the key is active.
    pub fn see(&mut self, step: &Sight, in_burst: bool) {
        if in_burst && self.is_down() { self.since_release.add(step) } else { self.sight.add(step) }
    }

    fn sight(&self) -> Sight {
        if self.is_scanned { self.sight } else { Sight::PERFECT }
    }

    /// The hold of a key that is down, as far as `time`.
    pub fn hold_until(&self, key: u32, time: Time) -> Hold {
        let (duration, sight) = (time.elapsed_since(self.since), self.sight());
        let resolution = sight.longest_step();
        let is_blurred = |steps| sight.has_stall && resolution > duration / steps;
        let flags = Flags {
            chatter: self.position == Position::Chattering,
            partial: self.doubt == Doubt::Partial || is_blurred(MEASURED_STEPS),
            suspect: self.doubt == Doubt::Suspect || is_blurred(SOUND_STEPS),
        };
        Hold { start: self.since.0, duration, resolution, key, flags }
    }

    /// What a burst that left the line at this level does to the key.
    pub fn classify(&mut self, length: u64, closed: bool, rules: &Rules) -> BurstKind {
        if rules.is_noise(length) {
            self.doubt = Doubt::Partial;
        }
        match (self.is_down(), closed) {
            (false, true) => BurstKind::Press,
            (true, false) => BurstKind::Release,
            (true, true) => {
                self.sight.add(&self.since_release);
                BurstKind::Glitch
            }
            (false, false) => {
                // The press did not come, but the next one may be as misdated.
                self.doubt = self.doubt.min(Doubt::Misdated);
                BurstKind::Glitch
            }
        }
    }

    /// Begins a hold. Returns the pause before it, if both ends of that were seen.
    pub fn press(&mut self, time: Time, rules: &Rules) -> Option<u64> {
        let is_seen = self.position == Position::Released
            && self.doubt == Doubt::None
            && !self.sight().has_stall;
        let pause = is_seen.then_some(time.elapsed_since(self.since));
        let is_chatter = pause.is_some_and(|pause| pause < rules.chatter_gap.into());
        self.position = if is_chatter { Position::Chattering } else { Position::Down };
        self.since = time;
        pause
    }

    /// Ends a hold, and returns it if it is measured.
    pub fn release(&mut self, key: u32, time: Time, timeline: &Timeline) -> Option<Hold> {
        // Nobody saw the line stay open through that stall, so it may only have dropped out.
        if self.since_release.has_stall {
            self.sight.add(&self.since_release);
        }
        let rewound = timeline.rewound_from;
        if self.doubt != Doubt::None && self.since.is_before(rewound) && !time.is_before(rewound) {
            self.doubt = Doubt::Partial;
        }
        let hold = self.hold_until(key, time);
        let is_end_unsure = hold.flags.partial || self.sight().has_stall;
        self.position = if is_end_unsure { Position::Up } else { Position::Released };
        self.doubt = Doubt::None;
        self.since = time;
        (!hold.flags.partial).then_some(hold)
    }
}
