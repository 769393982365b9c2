//! One key's raw level. Edges go in, and finished bursts come out.

use super::rules::Rules;
use super::timeline::Time;

#[derive(Clone, Debug)]
#[repr(C)] // The small fields come first, as in `Inner`.
pub(super) struct Line {
    closed: bool,
    phase: Phase,
    /// The ticks back from `last` to the change before it, so that a spike can be undone. Once one
    /// has been, the ticks on from `last` to the end of that spike.
    undo: u32,
    /// The first and the last change of the latest burst, not counting its spikes.
    first: Time,
    last: Time,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Settled,
    InBurst,
    /// In a burst whose latest change undid a spike, and so does not count.
    Undone,
}

impl Line {
    /// `first` could be anything. A long run of zeros would bring `memset` into a small image.
    pub const fn new() -> Self {
        Self { closed: false, phase: Phase::Settled, undo: 0, first: Time(-1), last: Time(0) }
    }

    pub fn is_closed(&self) -> bool {
        self.closed
    }

    pub fn in_burst(&self) -> bool {
        self.phase != Phase::Settled
    }

    pub fn burst_start(&self) -> Option<Time> {
        self.in_burst().then_some(self.first)
    }

    /// A spike counts for no time, but an edge that is dated before it is still out of order.
    pub fn latest_change(&self) -> Time {
        if self.phase == Phase::Undone { self.last.plus(self.undo) } else { self.last }
    }

    /// Whether a burst is pending and due. So is one that a change would be dated before.
    pub fn is_due(&self, now: Time, will_change: bool, rules: &Rules) -> bool {
        let (still_for, window) = (now.since(self.last), rules.window(self.closed));
        self.in_burst() && if still_for < 0 { will_change } else { still_for >= window.into() }
    }

    /// The ticks from `now` until a burst is due: 0 if it is, and `u32::MAX` at most or with none.
    pub fn due_in(&self, now: Time, rules: &Rules) -> u32 {
        if !self.in_burst() {
            return u32::MAX;
        }
        let (still_for, window) = (now.since(self.last), i64::from(rules.window(self.closed)));
        if still_for >= window {
            0
        } else {
            window.abs_diff(still_for).try_into().unwrap_or(u32::MAX)
        }
    }

    /// Takes a change of level, and tells whether that ends the burst at once. It does if its window
    /// is over, or if the burst turns out to be one spike, shorter than `min_pulse`.
    pub fn change(&mut self, now: Time, min_pulse: u32, rules: &Rules) -> bool {
        self.closed = !self.closed;
        let window = rules.window(self.closed);
        if self.phase == Phase::Settled {
            (self.phase, self.first, self.last) = (Phase::InBurst, now, now);
            return window == 0;
        }
        // This is less than a window, or the burst would be over.
        let pulse = now.since(self.last) as u32;
        let is_spike = self.phase == Phase::InBurst && pulse < min_pulse;
        if is_spike && self.first.is_before(self.last) {
            self.last = self.last.plus(-i64::from(self.undo));
            (self.phase, self.undo) = (Phase::Undone, self.undo.saturating_add(pulse));
            return self.undo >= window;
        }
        (self.phase, self.undo, self.last) = (Phase::InBurst, pulse, now);
        is_spike || window == 0
    }

    /// Ends the pending burst, due or not, and returns its start and its length.
    pub fn finish(&mut self) -> (Time, u64) {
        let length = self.last.since(self.first).cast_unsigned();
        if self.phase == Phase::Undone {
            self.last = self.latest_change();
        }
        self.phase = Phase::Settled;
        (self.first, length)
    }

    /// Takes `time` for that of the line's latest change, if it is settled.
    pub fn redate(&mut self, time: Time) {
        if !self.in_burst() {
            self.last = time;
        }
    }
}
