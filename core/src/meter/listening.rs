//! The calls that tell a meter something, and the only code that calls a callback. Each call places
//! its reading, makes every check, and only then changes anything.

use core::cell::Cell;

use super::active::Keys;
use super::rules::Rules;
use super::slot::{Onset, Slot};
use super::timeline::{Moment, Time, Timeline};
use super::types::{Burst, Edge, Hold, MeterConfig, State};
use crate::{Error, LogError};

/// All that a meter holds. The private fields change only in this file, and each public one guards
/// its own state.
#[derive(Debug)]
// The small fields come first, since a Cortex-M0 loads only the first 32 bytes in one instruction.
#[repr(C)]
pub(super) struct Parts<S> {
    /// Set while a callback runs.
    busy: Cell<bool>,
    /// Whether a scan has told of every key, since the meter was made or resynced.
    scanned: Cell<bool>,
    /// Whether a step back was ever accepted, so that a change may be dated after the present.
    stepped_back: Cell<bool>,
    pub rules: Rules,
    pub keys: Keys<S>,
    pub timeline: Timeline,
    longest: Cell<Option<Hold>>,
}

impl<S: AsRef<[Slot]>> Parts<S> {
    #[inline(always)]
    pub fn new(config: &MeterConfig, slots: S, now: u64) -> Result<Self, Error> {
        Ok(Self {
            busy: Cell::new(false),
            scanned: Cell::new(false),
            stepped_back: Cell::new(false),
            rules: Rules::new(config),
            keys: Keys::new(slots),
            timeline: Timeline::new(config.clock, now)?,
            longest: Cell::new(None),
        })
    }

    pub fn check_not_busy(&self) -> Result<(), Error> {
        if self.busy.get() { Err(Error::Busy) } else { Ok(()) }
    }

    pub fn longest(&self) -> Option<Hold> {
        self.longest.get()
    }

    pub fn forget_longest(&self) {
        self.longest.set(None);
    }

    fn now(&self) -> Time {
        self.timeline.now()
    }

    /// Whether nothing is known of the key since the meter was made or resynced.
    fn is_unheard(&self, slot: &Slot) -> bool {
        slot.is_unheard() && !self.scanned.get()
    }

    /// Whether this reading breaks the promise of `max_step`.
    fn is_jump(&self, now: &Moment) -> bool {
        self.rules.max_step().is_some_and(|max_step| {
            !self.keys.is_idle() && now.time.since(self.now()).unsigned_abs() > max_step
        })
    }

    /// Whether a change to this level is an error, because it is dated before the key's previous one.
    fn refuses(&self, slot: &Slot, closed: bool, time: Time) -> bool {
        // A closing edge can be a new press: after a sleep that nobody timed, a wrapping clock may
        // show anything. And with a `max_step`, no bad reading may lock a key out.
        slot.changed_after(time)
            && (!closed || self.timeline.period().is_none() && self.rules.max_step().is_none())
    }

    /// How well a change to this level was seen. `found` says that the key may have been closed
    /// for some time.
    fn onset(&self, closed: bool, jumped: bool, found: bool) -> Onset {
        match closed {
            true if jumped || found => Onset::Missed,
            false if jumped && self.rules.is_strict() => Onset::AfterLoss,
            _ => Onset::Seen,
        }
    }

    /// Whether any change of line can be dated after this moment.
    fn may_be_out_of_order(&self, now: &Moment) -> bool {
        self.stepped_back.get() || now.time.is_before(self.now())
    }

    fn accept(&self, now: &Moment) {
        self.stepped_back.set(self.may_be_out_of_order(now));
        self.timeline.accept(now);
    }
}

/// A meter with callbacks for both its holds and its bursts, from [`listen`](super::Meter::listen).
///
/// Each call is the [`Meter`](super::Meter)'s own of that name. Both callbacks may read the meter,
/// and see the same state. For a release that ends a measured hold, `on_burst` comes first.
pub struct Listening<'a, S, H, B> {
    meter: &'a Parts<S>,
    on_hold: H,
    on_burst: B,
}

impl<'a, S: AsRef<[Slot]>, H: FnMut(&Hold), B: FnMut(&Burst)> Listening<'a, S, H, B> {
    pub(super) fn new(meter: &'a Parts<S>, on_hold: H, on_burst: B) -> Self {
        Self { meter, on_hold, on_burst }
    }

    /// Reports the state of one key.
    pub fn edge(&mut self, key: u32, state: impl TryInto<State>, now: u64) -> Result<(), Error> {
        let meter = self.meter;
        meter.check_not_busy()?;
        let slot = meter.keys.slot(key).ok_or(Error::Key)?;
        let state = state.try_into().or(Err(Error::Range))?;
        let (now, closed) = (meter.timeline.place(now)?, state != State::Up);
        // A strict meter takes a repeated `Down` for a new press.
        let changes = closed != slot.is_closed() || state == State::Down && meter.rules.is_strict();
        let jumped = meter.is_jump(&now);
        if jumped {
            self.jump(&now);
        } else if changes && meter.refuses(slot, closed, now.time) {
            return Err(Error::Order);
        } else {
            meter.accept(&now);
        }
        let onset = meter.onset(closed, jumped, state == State::StillDown);
        if closed == slot.is_closed() {
            self.repeat(key, slot, state, onset);
        } else {
            self.change(key, slot, onset);
        }
        Ok(())
    }

    /// Does an [`edge`](Self::edge) for each entry.
    pub fn feed(
        &mut self,
        edges: impl IntoIterator<Item = Edge<impl TryInto<State>>>,
    ) -> Result<(), LogError> {
        self.meter.check_not_busy().map_err(|cause| cause.at(0))?;
        for (position, Edge { time, key, state }) in edges.into_iter().enumerate() {
            self.edge(key, state, time).map_err(|cause| cause.at(position))?;
        }
        Ok(())
    }

    /// Reports the level of every key.
    #[inline(always)]
    pub fn scan(&mut self, down_bits: &[u32], now: u64) -> Result<(), Error> {
        let meter = self.meter;
        meter.check_not_busy()?;
        if down_bits.len() != meter.keys.words() {
            return Err(Error::Length);
        }
        let is_believed = |ticks| meter.rules.believes_step(ticks);
        let nothing_happens = meter.keys.is_settled() && meter.keys.has_lines(down_bits);
        if !(nothing_happens && meter.timeline.step_forward(now, is_believed)) {
            self.scan_keys(down_bits, now)?;
        }
        meter.scanned.set(true);
        Ok(())
    }

    /// This is out of line, so that a scan in which nothing happens does not pay for its registers.
    #[inline(never)]
    fn scan_keys(&mut self, down_bits: &[u32], now: u64) -> Result<(), Error> {
        let meter = self.meter;
        let now = meter.timeline.place(now)?;
        let is_closed = |key: u32| {
            down_bits.get(key as usize / 32).is_some_and(|word| word >> (key % 32) & 1 == 1)
        };
        let refused = |(key, slot): (u32, &Slot)| {
            is_closed(key) != slot.is_closed() && meter.refuses(slot, is_closed(key), now.time)
        };
        let jumped = meter.is_jump(&now);
        if jumped {
            self.jump(&now);
        } else if meter.may_be_out_of_order(&now) && meter.keys.to_scan(down_bits).any(refused) {
            return Err(Error::Order);
        } else {
            meter.accept(&now);
        }
        for (key, slot) in meter.keys.to_scan(down_bits) {
            let closed = is_closed(key);
            if closed == slot.is_closed() {
                self.end_burst_if_due(key, slot);
            } else {
                self.change(key, slot, meter.onset(closed, jumped, meter.is_unheard(slot)));
            }
        }
        Ok(())
    }

    /// Ends every burst that is due.
    pub fn tick(&mut self, now: u64) -> Result<(), Error> {
        let meter = self.meter;
        meter.check_not_busy()?;
        let now = meter.timeline.place(now)?;
        if meter.is_jump(&now) {
            self.jump(&now);
        } else if now.time.is_before(meter.now()) {
            return Ok(());
        } else {
            meter.accept(&now);
        }
        if !meter.keys.is_settled() {
            for (key, slot) in meter.keys.active() {
                self.end_burst_if_due(key, slot);
            }
        }
        Ok(())
    }

    /// Ends every burst, due or not.
    pub fn flush(&mut self) -> Result<(), Error> {
        self.meter.check_not_busy()?;
        self.end_every_burst();
        Ok(())
    }

    /// Starts afresh. Each key that it drops gets a release of length 0, at `now`.
    pub fn resync(&mut self, now: u64) -> Result<(), Error> {
        let meter = self.meter;
        meter.check_not_busy()?;
        let mut now = meter.timeline.place(now)?;
        if now.time.is_before(meter.now()) {
            now = now.at(meter.now());
        }
        if meter.rules.is_strict() || meter.rules.max_step().is_some() {
            // Holds become partial first, since a pending release may be contact noise.
            meter.keys.slots().iter().for_each(Slot::doubt);
        }
        self.end_every_burst();
        meter.accept(&now);
        meter.scanned.set(false);
        for (key, slot) in (0..).zip(meter.keys.slots()) {
            if slot.is_down() {
                self.drop_hold(key, slot);
            }
            slot.start_afresh(meter.now());
        }
        Ok(())
    }

    /// Accepts a reading with no idea how much time has passed.
    #[cold]
    fn jump(&mut self, to: &Moment) {
        let (meter, time) = (self.meter, self.meter.now());
        meter.accept(&to.at(time));
        meter.keys.slots().iter().for_each(Slot::doubt);
        self.end_every_burst();
        for slot in meter.keys.slots() {
            // A change that a bad reading put in the future would make the next edge fail.
            if slot.changed_after(time) {
                slot.redate(time);
            }
            if meter.rules.is_strict() {
                slot.forget_previous_hold();
            }
        }
    }

    /// Takes an edge that leaves the line as it is.
    fn repeat(&mut self, key: u32, slot: &Slot, state: State, onset: Onset) {
        self.end_burst_if_due(key, slot);
        match state {
            State::Up if self.meter.is_unheard(slot) => slot.count_unseen_hold(),
            State::Up | State::StillDown => {}
            State::Down if slot.in_burst() => {}
            State::Down if !self.meter.rules.is_strict() => slot.suspect(),
            State::Down => {
                // The key's release was lost, and this is its next press.
                let misdated = slot.is_misdated() || slot.changed_after(self.meter.now());
                self.drop_hold(key, slot);
                slot.set_misdated(misdated);
                self.change(key, slot, if onset == Onset::Seen { Onset::AfterLoss } else { onset });
            }
        }
        slot.set_heard();
    }

    /// Takes a change of line at the present time, which the meter does not refuse.
    fn change(&mut self, key: u32, slot: &Slot, onset: Onset) {
        let meter = self.meter;
        if slot.changed_after(meter.now()) {
            // After a long sleep, all that went before is over. But the edge may be misdated.
            self.end_burst(key, slot);
            slot.forget_previous_hold();
            if meter.rules.is_strict() {
                slot.set_misdated(true);
            }
        }
        self.end_burst_if_due(key, slot);

        slot.set_heard();
        slot.flip_line();
        meter.keys.note_line(key, slot.is_closed());
        if !slot.in_burst() {
            slot.begin_burst(meter.now(), onset);
            meter.keys.note_burst(key, true);
        } else if slot.bounce(meter.now(), &meter.rules) {
            self.end_burst(key, slot);
        }
        self.end_burst_if_due(key, slot);
    }

    /// Releases a key that is down and settled, and counts its hold as unmeasured.
    fn drop_hold(&mut self, key: u32, slot: &Slot) {
        slot.doubt();
        // The release is dated now, though the press may be dated later.
        slot.redate(self.meter.now());
        self.change(key, slot, Onset::AfterLoss);
        self.end_burst(key, slot);
    }

    fn end_every_burst(&mut self) {
        for (key, slot) in self.meter.keys.active() {
            self.end_burst(key, slot);
        }
    }

    fn end_burst_if_due(&mut self, key: u32, slot: &Slot) {
        if slot.in_burst() && slot.due_in(self.meter.now(), &self.meter.rules) == 0 {
            self.end_burst(key, slot);
        }
    }

    /// Ends the pending burst, if there is one, due or not.
    fn end_burst(&mut self, key: u32, slot: &Slot) {
        let meter = self.meter;
        if !slot.in_burst() {
            return;
        }
        meter.keys.note_burst(key, false);
        let (burst, hold) = slot.end_burst(key, &meter.rules);
        if let Some(hold) = &hold
            && meter.rules.beats(hold, meter.longest())
        {
            meter.longest.set(Some(*hold));
        }
        meter.busy.set(true);
        (self.on_burst)(&burst);
        if let Some(hold) = &hold {
            (self.on_hold)(hold);
        }
        meter.busy.set(false);
    }
}
