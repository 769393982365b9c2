//! One key's raw level. Edges go in, and finished bursts come out.

use super::rules::Rules;
use super::timeline::Time;

#[derive(Clone, Debug)]
#[repr(C)] // The small fields come first, as in `Inner`.
pub(super) struct Line {
    closed: bool,
    phase: Phase,
    /// The ticks back from `last` to the change before it, so that a spike can be undone. Once one
    /// has been, the ticks back to the change before that spike.
    undo: u32,
    /// The first and the last change of the latest burst.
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
        self.last
    }

    /// How far the last change that counts lies before the latest one.
    fn undone(&self) -> u32 {
        if self.phase == Phase::Undone { self.undo } else { 0 }
    }

    /// How long after its latest change the pending burst is due.
    #[inline(never)]
    pub fn wait(&self, rules: &Rules) -> u32 {
        rules.window(self.closed).saturating_sub(self.undone())
    }

    pub fn is_due(&self, now: Time, rules: &Rules) -> bool {
        self.in_burst() && now.since(self.last) >= self.wait(rules).into()
    }

    /// The ticks from `now` until the pending burst is due, which is 0 if it is.
    #[inline(never)]
    pub fn due_in(&self, now: Time, rules: &Rules) -> u64 {
        let (wait, still_for) = (i64::from(self.wait(rules)), now.since(self.last));
        if still_for < wait { wait.wrapping_sub(still_for).cast_unsigned() } else { 0 }
    }

    /// Takes a change of level, and tells whether that ends the burst at once. It does if the
    /// burst turns out to be one spike, shorter than `min_pulse`.
    pub fn change(&mut self, now: Time, min_pulse: u32) -> bool {
        self.closed = !self.closed;
        // In a burst this is less than a window, or the burst would be over.
        let pulse = now.since(self.last) as u32;
        let is_spike = self.phase == Phase::InBurst && pulse < min_pulse;
        let is_undone = is_spike && self.first.is_before(self.last);
        if self.phase == Phase::Settled {
            self.first = now;
        }
        let skipped = if is_undone || self.phase == Phase::Undone { self.undo } else { 0 };
        self.undo = skipped.saturating_add(pulse);
        self.phase = if is_undone { Phase::Undone } else { Phase::InBurst };
        self.last = now;
        is_spike && !is_undone
    }

    /// Ends the pending burst, due or not, and returns its start and its length.
    pub fn finish(&mut self) -> (Time, u64) {
        let length = self.last.since(self.first).cast_unsigned().wrapping_sub(self.undone().into());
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
