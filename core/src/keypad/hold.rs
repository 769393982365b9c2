//! A hold, and what can be odd about it.

use core::ops::{BitOr, BitOrAssign};

/// A hold, in progress or ended.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(test, derive(PartialEq, Eq, Hash))]
pub(crate) struct Hold {
    pub duration: u32,
    pub flags: Flags,
}

impl Hold {
    pub const NONE: Self = Self { duration: 0, flags: Flags::NONE };
    /// What is left of a hold whose release waited too long for room.
    pub const LOST: Self = Self { duration: 0, flags: Flags(Flags::PARTIAL.0 | Flags::MISSED.0) };
}

/// The set of flags that an event shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Flags(u8);

impl Flags {
    pub const NONE: Self = Self(0);
    pub const PARTIAL: Self = Self(1);
    pub const MISSED: Self = Self(2);
    pub const AT_START_UP: Self = Self(4);

    pub fn has(self, flag: Self) -> bool {
        self.0 & flag.0 != 0
    }
}

impl BitOr for Flags {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Flags {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}
