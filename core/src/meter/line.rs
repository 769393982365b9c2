//! One key's raw level. Edges go in, and finished bursts come out.

use super::rules::Rules;
use super::timeline::Time;

#[derive(Clone, Debug)]
pub(super) struct Line {
    closed: bool,
    phase: Phase,
    /// The first and the last change of the latest burst, not counting its spikes.
    first: Time,
    last: Time,
}

#[derive(Clone, Copy, Debug)]
enum Phase {
    Settled,
    /// In a burst, whose change before `last` was this much earlier. So a spike can be undone.
    InBurst {
        pulse: u32,
    },
    /// In a burst whose latest change, this much after `last`, undid a spike and so does not count.
    Undone {
        after: u32,
    },
}

impl Line {
    pub const fn new() -> Self {
        Self { closed: false, phase: Phase::Settled, first: Time(0), last: Time(0) }
    }

    pub fn is_closed(&self) -> bool {
        self.closed
    }

    pub fn in_burst(&self) -> bool {
        !matches!(self.phase, Phase::Settled)
    }

    pub fn burst_start(&self) -> Option<Time> {
        self.in_burst().then_some(self.first)
    }

    /// A spike counts for no time, but an edge that is dated before it is still out of order.
    pub fn latest_change(&self) -> Time {
        if let Phase::Undone { after } = self.phase { self.last.plus(after) } else { self.last }
    }

    /// Whether a burst is pending and due. So is one that a change would be dated before.
    pub fn is_due(&self, now: Time, will_change: bool, rules: &Rules) -> bool {
        let (still_for, window) = (now.since(self.last), rules.window(self.closed));
        self.in_burst() && if still_for < 0 { will_change } else { still_for >= window.into() }
    }

    /// The ticks from `now` until the pending burst is due, or 0 if it is.
    pub fn due_in(&self, now: Time, rules: &Rules) -> u64 {
        let (still_for, window) = (now.since(self.last), i64::from(rules.window(self.closed)));
        if still_for >= window { 0 } else { window.abs_diff(still_for) }
    }

    /// Takes a change of level, and tells whether that ends the burst at once. It does if its window
    /// is over, or if the burst turns out to be one spike, shorter than `min_pulse`.
    pub fn change(&mut self, now: Time, min_pulse: u32, rules: &Rules) -> bool {
        self.closed = !self.closed;
        let window = rules.window(self.closed);
        // In a burst this is less than a window, or the burst would be over.
        let pulse = now.since(self.last) as u32;
        let is_spike = matches!(self.phase, Phase::InBurst { .. }) && pulse < min_pulse;
        match self.phase {
            Phase::Settled => self.first = now,
            Phase::InBurst { pulse: before } if is_spike && self.first.is_before(self.last) => {
                let after = before.saturating_add(pulse);
                self.last = self.last.plus(-i64::from(before));
                self.phase = Phase::Undone { after };
                return after >= window;
            }
            _ => {}
        }
        self.phase = Phase::InBurst { pulse };
        self.last = now;
        is_spike || window == 0
    }

    /// Ends the pending burst, due or not, and returns its start and its length.
    pub fn finish(&mut self) -> (Time, u64) {
        let length = self.last.since(self.first).cast_unsigned();
        self.last = self.latest_change();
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
