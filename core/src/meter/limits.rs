//! What a meter believes: no pulse that is too short, and no step of the clock that is too long.

use super::listening::Listening;
use super::timeline::Moment;
use super::{Burst, Hold, Meter, Slot};
use crate::Error;

impl<S: AsRef<[Slot]>> Meter<S> {
    /// Sets two limits, in ticks. Both start as 0, which turns each off.
    ///
    /// `min_pulse` keeps noise out of the times: a change of line that is undone less than this
    /// later is a spike. One that began its burst ends it as a glitch, and any other is forgotten.
    ///
    /// `max_step` keeps a stall or a bad reading from becoming the longest hold. It promises a
    /// reading that often while any key is down or in a burst. One that is further from the
    /// previous, forward or back, then adds no time and ends every burst, and each hold that it
    /// touches counts as unmeasured.
    ///
    /// # Errors
    /// [`Error::Config`] for a `min_pulse` above either window, or a `max_step` of 1 or of a
    /// whole period of the clock or more.
    pub fn set_limits(&self, min_pulse: u32, max_step: u32) -> Result<(), Error> {
        self.check_not_busy()?;
        if min_pulse > self.press_debounce.min(self.release_debounce)
            || max_step == 1
            || self.clock.period().is_some_and(|period| u64::from(max_step) >= period)
        {
            return Err(Error::Config);
        }
        self.min_pulse.set(min_pulse);
        self.max_step.set(max_step);
        Ok(())
    }

    pub(super) fn max_step(&self) -> Option<u64> {
        Some(self.max_step.get().into()).filter(|&max_step| max_step != 0)
    }

    /// Whether this reading breaks the promise of `max_step`.
    pub(super) fn is_jump(&self, now: &Moment) -> bool {
        self.max_step().is_some_and(|max_step| {
            !self.is_idle() && now.time.since(self.now()).unsigned_abs() > max_step
        })
    }

    /// Keeps every hold in progress, and every pending press, from being measured.
    pub(super) fn doubt_every_hold(&self) {
        for slot in self.slots() {
            slot.doubt();
        }
    }
}

impl<S: AsRef<[Slot]>, H: FnMut(&Hold), B: FnMut(&Burst)> Listening<'_, S, H, B> {
    /// Accepts a reading with no idea how much time has passed.
    #[cold]
    pub(super) fn jump(&mut self, to: &Moment) {
        let (meter, time) = (self.meter, self.meter.now());
        meter.commit(&Moment { time, ..*to });
        meter.doubt_every_hold();
        self.end_every_burst();
        // Or a change that a bad reading dated would refuse the key's next.
        for slot in meter.slots().iter().filter(|slot| time.is_before(slot.changes.last())) {
            slot.changes.begin(time);
        }
    }
}
