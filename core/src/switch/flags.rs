//! What can be odd about a hold.

use crate::bits::bits;

bits! {
    /// The flags that an event shows. They take half of a byte, so two sets can share one.
    pub(crate) struct Flags {
        PARTIAL = 0,
        MISSED = 1,
        AT_START_UP = 2,
        /// No event shows this one. For a contact, it was closed on both sides of a stall whose
        /// time it may yet get back.
        OWED = 3,
        /// Nor this. In the queue, it is the first gesture of its hold.
        FIRST = 3,
    }
}

impl Flags {
    pub fn to_high_half(self) -> Self {
        Self(self.0 << 4)
    }

    pub fn high_half(self) -> Self {
        Self(self.0 >> 4)
    }

    pub fn low_half(self) -> Self {
        Self(self.0 & 15)
    }

    /// Puts a number below 16 in the high half of the byte.
    pub fn with_code(self, code: u8) -> Self {
        Self(self.0 & 15 | code << 4)
    }

    pub fn code(self) -> u8 {
        self.0 >> 4
    }
}
