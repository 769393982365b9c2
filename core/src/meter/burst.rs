//! What a meter tells of each burst.

/// The changes of one line, from its first until it has stayed put for its window.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Burst {
    /// Its first edge, in ticks since the meter was made.
    pub start: i64,
    /// The ticks from its first edge to its last: the bounce time, or 0 for a clean edge.
    pub length: u64,
    /// Whose line it was.
    pub key: u32,
    /// What it did to the key.
    pub kind: BurstKind,
}

/// What a [`Burst`] did to its key. A key's presses and releases always alternate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BurstKind {
    /// The key is now up.
    Release = 0,
    /// The key is now down.
    Press = 1,
    /// It left the key as it was.
    Glitch = 2,
}
