//! Which hold is the longest: of those measured, and of those in progress.

use super::{Hold, Meter, Slot};

impl<S: AsRef<[Slot]>> Meter<S> {
    /// The longest measured hold. Among equals the tie rule decides, then the first to end.
    pub fn longest(&self) -> Option<Hold> {
        self.longest.get()
    }

    /// The hold so far of the key that has been down longest, if any is down.
    pub fn longest_open(&self) -> Option<Hold> {
        let mut longest = None;
        for (key, slot) in self.active_keys() {
            if let Some(hold) = slot.hold_until(key, self.now())
                && self.beats(&hold, longest)
            {
                longest = Some(hold);
            }
        }
        longest
    }

    pub(super) fn offer(&self, hold: &Hold) {
        if self.beats(hold, self.longest.get()) {
            self.longest.set(Some(*hold));
        }
    }

    #[inline(always)]
    fn beats(&self, hold: &Hold, other: Option<Hold>) -> bool {
        let score = |hold: &Hold| self.tie.score(hold.duration, hold.key);
        other.is_none_or(|other| score(hold).beats(score(&other)))
    }
}
