//! What a meter measures.

/// The time from a key's settled press to its settled release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hold {
    /// The first edge of the press, in ticks since the meter was made.
    pub start: i64,
    /// In ticks.
    pub duration: u64,
    /// The key that was held.
    pub key: u32,
    /// What was odd about it.
    pub flags: Flags,
}

/// What was odd about a [`Hold`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
// This makes a copy one move. On an AVR nothing is aligned, so the C ABI could not hold it.
#[cfg_attr(not(target_arch = "avr"), repr(align(4)))]
pub struct Flags {
    /// It began less than `chatter_gap` after the key's previous hold ended.
    pub chatter: bool,
    /// Its press was not seen, so the true duration is at least this one.
    pub partial: bool,
    /// The key was pressed again while down, so a release may have been lost.
    pub suspect: bool,
}

/// [`Flags`] in the one byte that a slot has for them.
#[derive(Clone, Copy, Debug)]
pub(super) struct PackedFlags(u8);

impl PackedFlags {
    pub const NONE: Self = Self(0);
    pub const CHATTER: Self = Self(1);
    pub const PARTIAL: Self = Self(2);
    pub const SUSPECT: Self = Self(4);

    pub fn with(self, flag: Self, set: bool) -> Self {
        if set { Self(self.0 | flag.0) } else { self }
    }

    pub fn unpack(self) -> Flags {
        let has = |flag: Self| self.0 & flag.0 != 0;
        Flags {
            chatter: has(Self::CHATTER),
            partial: has(Self::PARTIAL),
            suspect: has(Self::SUSPECT),
        }
    }
}
