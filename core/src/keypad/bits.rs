//! A key's flags and the length of its burst, packed in one word so that a key takes 16 bytes.

use core::ops::BitOr;

/// One flag, or several joined by `|`.
#[derive(Clone, Copy)]
pub(super) struct Flags(u32);

/// The line was closed at the previous scan.
pub(super) const CLOSED: Flags = Flags(1 << 0);
pub(super) const IN_BURST: Flags = Flags(1 << 1);
/// The key is down, after debouncing.
pub(super) const DOWN: Flags = Flags(1 << 2);

// These describe the hold in progress, or the one that the pending burst may begin.
pub(super) const PARTIAL: Flags = Flags(1 << 3);
pub(super) const LONG: Flags = Flags(1 << 4);
pub(super) const DOWN_AT_START_UP: Flags = Flags(1 << 5);

/// The key has an event that the caller has not taken.
pub(super) const WAITING: Flags = Flags(1 << 6);

// These say which events of the key's oldest unfinished report the caller has taken.
pub(super) const PRESS_TAKEN: Flags = Flags(1 << 7);
pub(super) const LONG_PRESS_TAKEN: Flags = Flags(1 << 8);

/// A hold has ended, and its release waits. The remaining flags describe that hold.
pub(super) const ENDED: Flags = Flags(1 << 9);
pub(super) const ENDED_PARTIAL: Flags = Flags(1 << 10);
pub(super) const ENDED_LONG: Flags = Flags(1 << 11);
pub(super) const ENDED_MISSED: Flags = Flags(1 << 12);

/// The length lies above the flags.
const LENGTH_SHIFT: u32 = 13;

impl BitOr for Flags {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

#[derive(Clone, Copy, Debug)]
#[cfg_attr(test, derive(PartialEq, Eq, Hash))]
pub(super) struct Bits(u32);

impl Bits {
    pub const NONE: Self = Self(0);
    /// A burst's length stops here.
    pub const MAX_LENGTH: u32 = u32::MAX >> LENGTH_SHIFT;

    /// Whether any of these flags is set.
    pub fn has(self, flags: Flags) -> bool {
        self.0 & flags.0 != 0
    }

    pub fn set(&mut self, flags: Flags) {
        self.0 |= flags.0;
    }

    pub fn set_if(&mut self, flags: Flags, condition: bool) {
        if condition {
            self.set(flags);
        }
    }

    pub fn flip(&mut self, flags: Flags) {
        self.0 ^= flags.0;
    }

    pub fn clear(&mut self, flags: Flags) {
        self.0 &= !flags.0;
    }

    pub fn lengthen(&mut self, ticks: u32) {
        self.0 += ticks.min(Self::MAX_LENGTH - (self.0 >> LENGTH_SHIFT)) << LENGTH_SHIFT;
    }

    /// Returns the length, and makes it 0.
    pub fn take_length(&mut self) -> u32 {
        let length = self.0 >> LENGTH_SHIFT;
        self.0 -= length << LENGTH_SHIFT;
        length
    }
}
