//! One key's events: how its edges gather in bursts, and who hears of it when one ends.

use super::hold::PackedFlags;
use super::listening::Listening;
use super::slot::{Line, Onset};
use super::timeline::Time;
use super::{Burst, Hold, Meter, Slot, State};

impl<S: AsRef<[Slot]>> Meter<S> {
    /// Whether nothing is known of the key since the meter was made or resynced.
    pub(super) fn is_unheard(&self, slot: &Slot) -> bool {
        slot.is_unheard() && !self.scanned.get()
    }

    pub(super) fn refuses(&self, slot: &Slot, line: Line, time: Time) -> bool {
        // After a sleep that nobody timed, a wrapping clock may show anything. And with a
        // `max_step`, no bad reading may lock a key out.
        slot.is_out_of_order(line, time)
            && (line == Line::Open || self.clock.period().is_none() && self.max_step().is_none())
    }

    /// The ticks from the previous reading until the pending burst is due: 0 if it is.
    #[inline(always)]
    pub(super) fn due_in(&self, slot: &Slot) -> u64 {
        let window = i64::from(match slot.line() {
            Line::Closed => self.press_debounce,
            Line::Open => self.release_debounce,
        });
        let still_for = self.now().since(slot.changes.last());
        if still_for < window { window.wrapping_sub(still_for).cast_unsigned() } else { 0 }
    }
}

impl<S: AsRef<[Slot]>, H: FnMut(&Hold), B: FnMut(&Burst)> Listening<'_, S, H, B> {
    /// Takes an edge that leaves the line as it is.
    pub(super) fn repeat(&mut self, key: u32, slot: &Slot, state: State) {
        self.end_burst_if_due(key, slot);
        match state {
            State::Up if self.meter.is_unheard(slot) => slot.tally.unmeasured.add_one(),
            State::Down if !slot.in_burst() => slot.flag(PackedFlags::SUSPECT),
            _ => {}
        }
        slot.set_heard();
    }

    /// Takes a change of line at the previous reading, which the meter does not refuse.
    pub(super) fn change(&mut self, key: u32, slot: &Slot, state: State) {
        let (meter, line) = (self.meter, state.line());
        if meter.now().is_before(slot.changes.last()) {
            // A press after a long idle: all that went before is long over.
            self.end_burst(key, slot);
            slot.forget_previous_hold();
        }
        self.end_burst_if_due(key, slot);

        slot.set_heard();
        meter.note_line(key, line);
        if !slot.in_burst() {
            let onset = if state == State::StillDown { Onset::Missed } else { Onset::Seen };
            slot.begin_burst(line, meter.now(), onset);
            meter.note_burst(key, true);
        } else if slot.bounce(line, meter.now(), meter.min_pulse.get()) {
            self.end_burst(key, slot);
        }
        self.end_burst_if_due(key, slot);
    }

    pub(super) fn end_burst_if_due(&mut self, key: u32, slot: &Slot) {
        if slot.in_burst() && self.meter.due_in(slot) == 0 {
            self.end_burst(key, slot);
        }
    }

    /// Ends the pending burst, if there is one, due or not.
    pub(super) fn end_burst(&mut self, key: u32, slot: &Slot) {
        let meter = self.meter;
        if !slot.in_burst() {
            return;
        }
        meter.note_burst(key, false);
        let (burst, hold) = slot.end_burst(key, meter.chatter_gap);
        if let Some(hold) = &hold {
            meter.offer(hold);
        }
        meter.busy.set(true);
        (self.on_burst)(&burst);
        if let Some(hold) = &hold {
            (self.on_hold)(hold);
        }
        meter.busy.set(false);
    }

    /// Releases a settled key that is down, with no measure, and waits for its first edge.
    pub(super) fn start_afresh(&mut self, key: u32, slot: &Slot) {
        if slot.is_down() {
            slot.doubt();
            // The release is dated now, though the press may be dated later.
            slot.changes.begin(self.meter.now());
            self.change(key, slot, State::Up);
            self.end_burst(key, slot);
        }
        slot.start_afresh(self.meter.now());
    }
}
