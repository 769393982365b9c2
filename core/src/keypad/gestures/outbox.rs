//! The gestures that the caller has not taken yet.

use super::NOBODY;
use crate::keypad::hold::{Flags, Hold};

const CAPACITY: usize = 8;

/// Something that a finger did, or two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Gesture {
    /// The key, or the lower key of a chord.
    pub key: u32,
    /// The higher key of a chord.
    pub with_key: Option<u32>,
    /// What they did.
    pub kind: GestureKind,
    /// The taps in a row, or the repeats that this one stands for. It stops at 65,535.
    pub count: u32,
    /// The length of the latest hold, so far.
    pub duration: u32,
    /// Part of that hold was not seen well, so `duration` is uncertain.
    pub partial: bool,
    /// Gestures that came after this one were dropped, because 8 were waiting.
    pub missed: bool,
    /// That hold began at start-up.
    pub at_start_up: bool,
}

/// A hold is either a tap, or a long press and then its repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GestureKind {
    /// One or more taps in a row.
    Tap = 0,
    /// The hold has reached the keypad's `long_press`.
    LongPress = 1,
    /// It has gone on for one or more times `repeat`.
    Repeat = 2,
}

/// A [`Gesture`] in 12 bytes.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub(super) struct Entry {
    pub key: u16,
    with_key: u16,
    pub count: u16,
    kind: GestureKind,
    flags: Flags,
    duration: u32,
}

impl Entry {
    #[inline(always)]
    pub const fn new([key, with_key]: [u16; 2], kind: GestureKind, count: u16, hold: Hold) -> Self {
        Self { key, with_key, count, kind, flags: hold.flags, duration: hold.duration }
    }
}

/// A ring, in which the places that are free are `None`.
#[derive(Clone, Debug)]
#[repr(C)]
pub(super) struct Outbox {
    oldest: u8,
    newest: u8,
    entries: [Option<Entry>; CAPACITY],
}

impl Outbox {
    #[inline(always)]
    pub const fn new() -> Self {
        Self { oldest: 0, newest: u8::MAX, entries: [None; CAPACITY] }
    }

    pub fn is_empty(&self) -> bool {
        self.oldest == self.newest.wrapping_add(1)
    }

    /// Adds a gesture, and tells whether there was room. A repeat joins one that waits last.
    #[inline(never)]
    pub fn push(&mut self, entry: &Entry) -> bool {
        let next = self.newest.wrapping_add(1);
        let is_full = self.entries[usize::from(next) % CAPACITY].is_some();
        match &mut self.entries[usize::from(self.newest) % CAPACITY] {
            // Another key's repeats would have followed its long press.
            Some(last) if last.kind == GestureKind::Repeat && entry.kind == GestureKind::Repeat => {
                (last.count, last.duration) = (last.count.saturating_add(1), entry.duration);
                last.flags |= entry.flags;
            }
            Some(last) if is_full => {
                last.flags |= Flags::MISSED;
                return false;
            }
            _ => (self.entries[usize::from(next) % CAPACITY], self.newest) = (Some(*entry), next),
        }
        true
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<Gesture> {
        let entry = self.entries[usize::from(self.oldest) % CAPACITY].take()?;
        self.oldest = self.oldest.wrapping_add(1);
        Some(Gesture {
            key: entry.key.into(),
            with_key: (entry.with_key != NOBODY).then_some(entry.with_key.into()),
            kind: entry.kind,
            count: entry.count.into(),
            duration: entry.duration,
            partial: entry.flags.has(Flags::PARTIAL),
            missed: entry.flags.has(Flags::MISSED),
            at_start_up: entry.flags.has(Flags::AT_START_UP),
        })
    }
}
