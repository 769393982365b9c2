//! Which of two durations wins: the one rule that every part shares.

/// Which key wins among equal durations.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Tie {
    /// The largest, as in [`slowest_key`](crate::slowest_key).
    #[default]
    LargestKey,
    /// The smallest, as in [`longest_push`](crate::longest_push).
    SmallestKey,
}

impl Tie {
    /// Renumbers keys so that the larger rank wins. Ranking a rank gives the key back.
    pub(crate) fn rank(self, key: u32) -> u32 {
        match self {
            Self::LargestKey => key,
            Self::SmallestKey => !key,
        }
    }

    pub(crate) fn score<D>(self, duration: D, key: u32) -> Score<D> {
        Score { duration, rank: self.rank(key) }
    }
}

/// A duration and its key's rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Score<D> {
    pub duration: D,
    pub rank: u32,
}

impl<D: Ord> Score<D> {
    /// An equal score does not win, so the first of two stands.
    #[inline(always)]
    pub fn beats(self, other: Self) -> bool {
        self.duration > other.duration || self.duration == other.duration && self.rank > other.rank
    }
}

impl Score<u32> {
    /// One number that is larger for the score that wins.
    #[inline(always)]
    pub fn pack(self) -> u64 {
        u64::from(self.duration) << 32 | u64::from(self.rank)
    }

    #[inline(always)]
    pub fn unpack(packed: u64) -> Self {
        Self { duration: (packed >> 32) as u32, rank: packed as u32 }
    }
}
