//! What callers pass to the gestures, and what they get from them.

use crate::keypad::Index;

/// The times that all keys share, in the keypad's ticks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct GesturesConfig {
    /// The longest pause between the taps of one gesture. With 0, each tap stands alone.
    pub multi_tap: u32,
    /// With no table, the time between repeats after a long press, or 0 for none.
    pub repeat: u32,
    /// The longest time between two presses that are surely a chord. With 0, there are no chords
    /// but those of a table.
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
    /// The taps in a row, or the repeats that this one stands for, or else 1. Taps stop at 255,
    /// and repeats at 65,535.
    pub count: u32,
    /// The length of its latest hold, so far. It is 0 for a press, and for a tap that comes only at
    /// the end of the next hold.
    pub duration: u32,
    /// A stall or a fault of the clock touched it, so `count` and `duration` are uncertain.
    pub partial: bool,
    /// Gestures near this one are late or were dropped, since the queue was full or a new table
    /// has no row for them.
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
    /// A hold of some length, by a key that was down at start-up.
    BootHold = 5,
}

impl GestureKind {
    /// The kind that has this number. A boot hold waits in the queue as a long press.
    pub(super) fn from_code(code: u8) -> Self {
        match code {
            0 => Self::Tap,
            1 => Self::LongPress,
            2 => Self::Repeat,
            3 => Self::Press,
            _ => Self::Release,
        }
    }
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
    taps: u16,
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

    /// A long press that only a key which was down at start-up gives, as for a factory reset.
    pub const fn boot_hold(key: u16) -> Self {
        Self::new(key, GestureKind::BootHold)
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
    /// A chord has two keys, so a row with a third is refused.
    #[must_use]
    pub const fn with(self, key: u16) -> Self {
        let first = if self.key > 0xFFFF { 0xFFFF } else { self.key };
        Self { key: first | (key.saturating_add(1) as u32) << 16, ..self }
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

    /// Whether it is of this kind, if its kind is one at all.
    pub(super) fn is(&self, kind: GestureKind) -> bool {
        self.kind as u8 == kind as u8
    }

    /// The two keys of a chord in any order, or else the one key twice.
    pub(super) fn keys(&self) -> (Index, Index) {
        let key = self.key as Index;
        (key, ((self.key >> 16) as Index).checked_sub(1).unwrap_or(key))
    }

    /// Its kind, where a boot hold is a long press.
    pub(super) fn row_kind(&self) -> GestureKind {
        if self.is(GestureKind::BootHold) {
            GestureKind::LongPress
        } else {
            GestureKind::from_code(self.kind as u8)
        }
    }

    /// Its `taps`, where a tap's 0 means 1.
    pub(super) fn tap_count(&self) -> u8 {
        (self.taps as u8).max(self.is(GestureKind::Tap).into())
    }

    /// Whether it has a row's kind, its taps fit a byte, and it is no chord of one key.
    pub(super) fn is_well_formed(&self) -> bool {
        let is_known = self.kind <= GestureKind::BootHold as u16 && !self.is(GestureKind::Repeat);
        is_known
            && self.taps <= 255
            && ((self.key >> 16) as u16).checked_sub(1) != Some(self.key as u16)
    }

    pub(super) fn fits(&self, key_count: usize) -> bool {
        usize::from(self.key as u16) < key_count
            && usize::from((self.key >> 16) as u16) <= key_count
    }

    /// The key with which this row pairs a key, or else that key itself.
    #[inline(never)]
    pub(super) fn partner(&self, key: Index, is_left_over: bool) -> Index {
        let (a, b) = self.keys();
        let has_key = (a == key || b == key) && self.is(GestureKind::BootHold) == is_left_over;
        if has_key { a ^ b ^ key } else { key }
    }
}
