//! What callers pass to the gestures, and what they get from them.

use super::keys::Keys;

/// The times that all keys share, in the keypad's ticks. 0 turns each off.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct GesturesConfig {
    /// The longest pause between the taps of one gesture.
    pub multi_tap: u32,
    /// With no table, the time between repeats after a long press.
    pub repeat: u32,
    /// The longest time between two presses that are surely a chord.
    pub chord: u32,
}

/// Something that a finger did, or two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Gesture {
    /// The index of its row, if there is a table. A repeat has that of the row that repeats.
    pub action: Option<usize>,
    /// The key, or the lower key of a chord.
    pub key: u32,
    /// The higher key of a chord.
    pub with_key: Option<u32>,
    /// What they did.
    pub kind: GestureKind,
    /// The taps in a row, or the repeats that this one stands for, or else 1. It stops at 65,535.
    /// It is 0 for a repeat that only says that a stall may have hidden some.
    pub count: u32,
    /// The length of the latest hold, so far.
    pub duration: u32,
    /// A stall or a fault of the clock touched it, so `count` and `duration` are uncertain.
    pub partial: bool,
    /// The queue was full, so gestures after this one are late or dropped, or this release is late.
    pub missed: bool,
    /// Its hold began at start-up.
    pub at_start_up: bool,
}

/// What a [`Gesture`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GestureKind {
    /// One or more taps in a row.
    Tap = 0,
    /// A hold of some length.
    LongPress = 1,
    /// A hold has gone on for one or more times its `repeat`.
    Repeat = 2,
    /// The key is down.
    Press = 3,
    /// The key is up again.
    Release = 4,
}

/// A row of a table: something that one key or chord does. Times are in the keypad's ticks.
///
/// ```
/// use dwell_core::Action;
///
/// const DOUBLE_CLICK: Action = Action::tap(0).taps(2);
/// const DIM: Action = Action::long_press(0).taps(1).repeat(50);
/// const SHIFTED: Action = Action::tap(1).with(2);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)] // A table from C is read where it lies.
pub struct Action {
    /// A key in the low half. For a chord, the high half is one more than its other key.
    key: u32,
    kind: u16,
    pub(super) taps: u16,
    pub(super) held: u32,
    pub(super) repeat: u32,
    pub(super) fastest: u32,
}

impl Action {
    const fn new(key: u16, kind: GestureKind) -> Self {
        Self { key: key as u32, kind: kind as u16, taps: 0, held: 0, repeat: 0, fastest: 0 }
    }

    /// It comes at the release or, if a row needs more taps, once no more can follow. A count with
    /// no row of its own goes to the row for one tap.
    pub const fn tap(key: u16) -> Self {
        Self::new(key, GestureKind::Tap)
    }

    /// A hold gives at most one: the key's longest when that is reached, or else the longest that
    /// it did reach, at the release.
    pub const fn long_press(key: u16) -> Self {
        Self::new(key, GestureKind::LongPress)
    }

    /// It comes when the key is down, or once it is clear that no chord takes it.
    pub const fn press(key: u16) -> Self {
        Self::new(key, GestureKind::Press)
    }

    /// It comes when the key is up again, unless a chord took the press.
    pub const fn release(key: u16) -> Self {
        Self::new(key, GestureKind::Release)
    }

    /// Makes it the row of a chord with this key, which may go down before or after the other.
    #[must_use]
    pub const fn with(self, key: u16) -> Self {
        Self { key: self.key & 0xFFFF | (key.saturating_add(1) as u32) << 16, ..self }
    }

    /// For a tap, how many. For a long press, how many come just before the hold.
    #[must_use]
    pub const fn taps(self, taps: u16) -> Self {
        Self { taps, ..self }
    }

    /// How long a long press is, or when a press first repeats: both are the keypad's `long_press`
    /// without this. For a release, the shortest hold that counts.
    #[must_use]
    pub const fn held(self, held: u32) -> Self {
        Self { held, ..self }
    }

    /// The time between the repeats of a press or a long press.
    #[must_use]
    pub const fn repeat(self, repeat: u32) -> Self {
        Self { repeat, ..self }
    }

    /// Makes each repeat come an eighth sooner than the last, down to this.
    #[must_use]
    pub const fn fastest(self, fastest: u32) -> Self {
        Self { fastest, ..self }
    }

    pub(super) fn is(&self, kind: GestureKind) -> bool {
        self.kind == kind as u16
    }

    pub(super) fn is_like(&self, other: &Self) -> bool {
        self.kind == other.kind
    }

    pub(super) fn names_two_keys(&self) -> bool {
        self.key > 0xFFFF
    }

    pub(super) fn keys(&self) -> Keys {
        let key = self.key as u16;
        Keys::both(key, ((self.key >> 16) as u16).checked_sub(1).unwrap_or(key))
    }

    /// `taps`, where a tap's 0 means 1.
    pub(super) fn tap_count(&self) -> u16 {
        self.taps.max(self.is(GestureKind::Tap).into())
    }
}
