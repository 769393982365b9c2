//! The calls that only read a meter, beside those of `longest`. A callback may make them too.

use super::{KeyStats, Meter, Slot};
use crate::Error;

impl<S: AsRef<[Slot]>> Meter<S> {
    /// The statistics of one key.
    ///
    /// # Errors
    /// [`Error::Key`] if it has no slot.
    pub fn stats(&self, key: u32) -> Result<KeyStats, Error> {
        Ok(self.slot(key)?.stats(self.now()))
    }

    /// The ticks from the previous reading until a [`tick`](Self::tick) is needed. If none is,
    /// the device may sleep for any time, and loses no press.
    pub fn next_due(&self) -> Option<u64> {
        if self.is_idle() {
            return None;
        }
        let mut next = self.clock.period().map_or(u64::MAX, |period| period / 2);
        if let Some(max_step) = self.max_step() {
            next = next.min(max_step / 2);
        }
        if !self.is_settled() {
            for (_, slot) in self.active_keys().filter(|(_, slot)| slot.in_burst()) {
                next = next.min(self.due_in(slot));
            }
        }
        (next != u64::MAX).then_some(next)
    }

    /// Whether a callback is running, so that calls which change the meter are refused.
    pub fn is_busy(&self) -> bool {
        self.busy.get()
    }
}
