//! One key's hold, and the one record of doubt about it. Bursts go in, and holds come out.

use super::rules::Rules;
use super::timeline::{Time, Timeline};
use super::types::{BurstKind, Flags, Hold};

/// What is wrong with a hold. Each is worse than the one before, and includes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Doubt {
    None,
    /// Its press is dated before the key's previous edge. That date is wrong if the hold lasts
    /// past that edge, which a true press after a long sleep almost never does.
    Misdated,
    /// It has one long stall in it. If that is nearly all of it, it is not measured.
    Stalled = 2,
    /// It followed a lost edge, or met any other stall. It is measured, though its time is unsure.
    Suspect = 3,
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

    /// Doubts any hold that a new stall falls in, once it has been judged by the last one.
    pub fn cross_stall(&mut self, doubt: Doubt, burst_start: Option<Time>, timeline: &Timeline) {
        if self.is_suspect() {
            self.doubt = Doubt::Suspect;
            let earliest_end = burst_start.unwrap_or(timeline.now().plus(1));
            let unseen = self.review(earliest_end, timeline);
            self.since = self.since.plus(unseen);
        } else if burst_start.is_some() || self.is_down() {
            self.doubt(doubt);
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
            suspect: self.is_suspect(),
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
    pub fn release(&mut self, key: u32, time: Time, timeline: &Timeline) -> Option<Hold> {
        let unseen = if self.doubt == Doubt::None { 0 } else { self.review(time, timeline) };
        let hold = self.hold_until(key, time.plus(-i64::from(unseen)));
        let is_end_unsure = hold.flags.partial || unseen != 0;
        self.position = if is_end_unsure { Position::Up } else { Position::Released };
        (self.doubt, self.since) = (Doubt::None, time);
        (!hold.flags.partial).then_some(hold)
    }

    /// Judges a doubted hold by the odd steps in it. Returns any stall that hid its release.
    fn review(&mut self, end: Time, timeline: &Timeline) -> u32 {
        let (since, (stall_end, stall)) = (self.since, timeline.stall());
        let spans = |time: Time| since.is_before(time) && !end.is_before(time);
        if spans(timeline.rewound_from) {
            self.doubt = Doubt::Partial;
        }
        if !spans(stall_end) {
            return 0;
        }
        // A rest of 3/16 of the stall is enough, as in a hold of 75 ms with a print of 60 ms in it.
        let rest = end.plus(-i64::from(stall)).elapsed_since(since);
        let is_nearly_all = rest < u64::from(stall / 8 + stall / 16);
        if is_nearly_all && self.doubt == Doubt::Stalled {
            self.doubt = Doubt::Partial;
        } else if !stall_end.is_before(end) {
            return stall;
        } else if is_nearly_all {
            self.since = stall_end; // It may have been pressed again.
        }
        0
    }

    /// Whether the doubt is `Stalled` or `Suspect`, which alone have this bit.
    fn is_suspect(&self) -> bool {
        self.doubt as u8 & 2 != 0
    }
}
