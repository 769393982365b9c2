//! A key's flags and the length of its burst, packed in one word so that a key takes 16 bytes.

/// One bit of [`Bits`].
#[derive(Clone, Copy)]
pub(super) enum Flag {
    /// The line was closed at the previous scan.
    Closed,
    InBurst,
    /// The key is down, after debouncing.
    Down,

    // These describe the hold in progress, or the one that the burst may begin.
    Partial,
    DownAtStartUp,
    Long,

    // These say which events of the key's oldest waiting hold the caller has taken.
    PressTaken,
    LongPressTaken,

    /// A hold has ended, and its release waits. The remaining flags describe that hold.
    Ended,
    EndedPartial,
    EndedLong,
    EndedMissed,
}

const FLAGS: u32 = Flag::EndedMissed as u32 + 1;

#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(test, derive(PartialEq, Eq, Hash))]
pub(super) struct Bits(u32);

impl Bits {
    pub const NONE: Self = Self(0);
    /// A burst's length stops here.
    pub const MAX_LENGTH: u32 = u32::MAX >> FLAGS;

    #[inline(always)]
    pub fn has(self, flag: Flag) -> bool {
        self.has_any([flag])
    }

    #[inline(always)]
    pub fn has_any<const N: usize>(self, flags: [Flag; N]) -> bool {
        self.0 & mask(flags) != 0
    }

    #[inline(always)]
    pub fn set(&mut self, flag: Flag) {
        self.0 |= mask([flag]);
    }

    #[inline(always)]
    pub fn set_if(&mut self, flag: Flag, condition: bool) {
        if condition {
            self.set(flag);
        }
    }

    #[inline(always)]
    pub fn flip(&mut self, flag: Flag) {
        self.0 ^= mask([flag]);
    }

    #[inline(always)]
    pub fn clear<const N: usize>(&mut self, flags: [Flag; N]) {
        self.0 &= !mask(flags);
    }

    pub fn lengthen(&mut self, ticks: u32) {
        self.0 += ticks.min(Self::MAX_LENGTH - (self.0 >> FLAGS)) << FLAGS;
    }

    /// Returns the length, and makes it 0.
    pub fn take_length(&mut self) -> u32 {
        let length = self.0 >> FLAGS;
        self.0 -= length << FLAGS;
        length
    }
}

#[inline(always)]
fn mask<const N: usize>(flags: [Flag; N]) -> u32 {
    flags.iter().fold(0, |mask, &flag| mask | 1 << flag as u32)
}
