//! When the repeats of a hold are due. They follow the time held, so a stall invents none, and
//! they are counted afresh each time, so a key remembers nothing of them but its alarm.

use crate::switch::NEVER;

pub(super) struct Repeats {
    /// The time held at which the next is due.
    pub at: u32,
    /// The time from that one to the one after it, which is not 0.
    pub interval: u32,
    /// Unless this is 0, each interval is an eighth shorter than the last, down to this.
    pub fastest: u32,
}

impl Repeats {
    /// Moves past those that are due by this time, and counts them. It takes a few hundred
    /// turns at most.
    #[inline(never)]
    pub fn pass(&mut self, held: u32) -> u16 {
        let mut count = 0u16;
        while self.at <= held && self.at != NEVER {
            let mut repeats = 1u16;
            let mut span = self.interval;
            if self.fastest > 0 && span > self.fastest {
                self.interval = self.fastest.max(span - 1 - (span - 1) / 8);
            } else {
                // Small CPUs cannot divide, so this takes the largest power of two that fits.
                while span <= (held - self.at) / 2 {
                    span *= 2;
                    repeats = repeats.saturating_add(repeats);
                }
            }
            count = count.saturating_add(repeats);
            self.at = self.at.saturating_add(span);
        }
        count
    }
}
