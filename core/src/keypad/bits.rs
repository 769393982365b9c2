//! Flags in a byte, and a number in three, so that a key takes 16 bytes.

use core::ops::{BitAnd, BitOr};

/// A set of flags. The three that an event shows are defined here, and have the header's values.
/// A key and its mailbox each use the other bits for flags of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Flags(pub u8);

pub(super) const PARTIAL: Flags = Flags(1 << 0);
pub(super) const MISSED: Flags = Flags(1 << 1);
pub(super) const AT_START_UP: Flags = Flags(1 << 2);

impl BitOr for Flags {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Flags {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Flags {
    pub const NONE: Self = Self(0);

    /// Whether any of these flags is set.
    pub fn has(self, flags: Self) -> bool {
        self.0 & flags.0 != 0
    }

    pub fn set(&mut self, flags: Self) {
        self.0 |= flags.0;
    }

    pub fn set_if(&mut self, flags: Self, condition: bool) {
        if condition {
            self.set(flags);
        }
    }

    pub fn flip(&mut self, flags: Self) {
        self.0 ^= flags.0;
    }

    pub fn clear(&mut self, flags: Self) {
        self.0 &= !flags.0;
    }

    /// Clears a flag, and tells whether it was set.
    pub fn take(&mut self, flag: Self) -> bool {
        let was_set = self.has(flag);
        self.clear(flag);
        was_set
    }
}

/// A count of ticks that stops at [`Self::MAX`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C, packed)]
pub(super) struct U24(u16, u8);

impl U24 {
    pub const ZERO: Self = Self(0, 0);
    pub const MAX: u32 = (1 << 24) - 1;

    #[inline(always)]
    pub fn get(self) -> u32 {
        u32::from(self.0) | u32::from(self.1) << 16
    }

    /// Adds a step, which is below 2^31.
    #[inline(never)]
    pub fn add(&mut self, ticks: u32) {
        let sum = (self.get() + ticks).min(Self::MAX);
        *self = Self(sum as u16, (sum >> 16) as u8);
    }
}
