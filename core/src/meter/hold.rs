//! One key's hold, and the one record of doubt about it. Bursts go in, and holds come out.

use super::rules::Rules;
use super::timeline::{Time, Timeline};
use super::types::{BurstKind, Flags, Hold};

/// What is wrong with a hold. Each is worse than the one before, and includes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Doubt {
    None,
    /// Its press may be dated too early. That is so if the hold spans the change that it went
    /// back from, which a true press after a long sleep almost never does.
    Misdated,
    /// A lost edge or a stall makes its duration uncertain.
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
#[repr(C)] // The small fields come first, as in `Inner`.
pub(super) struct Stopwatch {
    position: Position,
    /// This is about the hold in progress, or the one that the pending burst may begin.
    doubt: Doubt,
    /// When the key was last pressed or released.
    since: Time,
}

impl Stopwatch {
    pub const fn new() -> Self {
        Self { position: Position::Up, doubt: Doubt::None, since: Time(-1) }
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

    /// When the key was pressed, if it is down.
    pub fn start(&self) -> Option<Time> {
        self.is_down().then_some(self.since)
    }

    /// The hold of a key that is down, as far as `time`.
    pub fn hold_until(&self, key: u32, time: Time) -> Hold {
        let flags = Flags {
            chatter: self.position == Position::Chattering,
            partial: self.doubt == Doubt::Partial,
            suspect: self.doubt == Doubt::Suspect,
        };
        Hold { start: self.since.0, duration: time.elapsed_since(self.since), key, flags }
    }

    /// What a burst that left the line at this level does to the key.
    pub fn classify(&mut self, length: u64, closed: bool, rules: &Rules) -> BurstKind {
        if rules.is_noise(length) {
            self.doubt = Doubt::Partial;
        }
        match (self.is_down(), closed) {
            (false, true) => BurstKind::Press,
            (true, false) => BurstKind::Release,
            (true, true) => BurstKind::Glitch,
            (false, false) => {
                // The press did not come, but the next one may be as misdated.
                self.doubt = self.doubt.min(Doubt::Misdated);
                BurstKind::Glitch
            }
        }
    }

    /// Begins a hold. Returns the pause before it, if both ends of that were seen.
    pub fn press(&mut self, time: Time, rules: &Rules) -> Option<u64> {
        let is_seen = self.position == Position::Released && self.doubt == Doubt::None;
        let pause = is_seen.then_some(time.elapsed_since(self.since));
        let is_chatter = pause.is_some_and(|pause| rules.is_chatter(pause));
        self.position = if is_chatter { Position::Chattering } else { Position::Down };
        self.since = time;
        pause
    }

    /// Ends a hold, and returns it if it is measured.
    pub fn release(&mut self, key: u32, time: Time) -> Option<Hold> {
        let hold = self.hold_until(key, time);
        self.position = if hold.flags.partial { Position::Up } else { Position::Released };
        (self.doubt, self.since) = (Doubt::None, time);
        (!hold.flags.partial).then_some(hold)
    }

    /// Doubts a hold for the odd steps that it spans, and returns the end that it is timed to.
    pub fn review(&mut self, end: Time, timeline: &Timeline) -> Time {
        let (since, rewound) = (self.since, timeline.rewound_from);
        if since.is_before(rewound) && !end.is_before(rewound) && self.doubt != Doubt::None {
            self.doubt = Doubt::Partial;
        }
        // A stall in the release's burst hid nothing, but may have displaced one that did.
        let Some((stall_end, stall)) = timeline.stall_after(since) else { return end };
        let (seen_end, is_inside) = (end.plus(-i64::from(stall)), !end.is_before(stall_end));
        let is_nearly_all = is_inside && seen_end.lead(since) < stall / 8 + stall / 16;
        // If a print hid the press too, the rest may be much longer than it looks.
        let is_lost = is_nearly_all && self.doubt < Doubt::Suspect;
        self.doubt(if is_lost { Doubt::Partial } else { Doubt::Suspect });
        if is_nearly_all || end.since(stall_end) == 0 { seen_end } else { end }
    }
}
