//! The gestures that the caller has not taken yet.

use super::keys::Keys;
use super::types::{Gesture, GestureKind};
use crate::keypad::{Flags, Hold};
use crate::ring::Ring;

const PLACES: usize = 12;

/// A [`Gesture`] in 16 bytes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    keys: Keys,
    row: u16,
    kind: GestureKind,
    count: u16,
    duration: u32,
    flags: Flags,
}

impl Entry {
    pub const fn new(keys: Keys, row: u16, kind: GestureKind, count: u16, hold: Hold) -> Self {
        Self { keys, row, kind, count, duration: hold.duration, flags: hold.flags }
    }

    pub fn gesture(&self, has_table: bool) -> Gesture {
        Gesture {
            action: has_table.then_some(self.row.into()),
            key: self.keys.low.into(),
            with_key: self.keys.is_chord().then_some(self.keys.high.into()),
            kind: self.kind,
            count: self.count.into(),
            duration: self.duration,
            partial: self.flags.has(Flags::PARTIAL),
            missed: self.flags.has(Flags::MISSED),
            at_start_up: self.flags.has(Flags::AT_START_UP),
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Outbox {
    ring: Ring,
    places: [Entry; PLACES],
}

impl Outbox {
    pub const fn new() -> Self {
        let unused = Entry::new(Keys::one(0), 0, GestureKind::Tap, 0, Hold::NONE);
        Self { ring: Ring::EMPTY, places: [unused; PLACES] }
    }

    pub fn clear(&mut self) {
        self.ring = Ring::EMPTY;
    }

    pub fn is_empty(&self) -> bool {
        self.ring.len() == 0
    }

    pub fn is_full(&self) -> bool {
        self.ring.len() == PLACES
    }

    /// Adds a gesture, and tells whether there was room. A repeat joins one that waits last.
    pub fn push(&mut self, entry: Entry) -> bool {
        // The repeats of any other hold would have followed its press or long press.
        if let Some(last) = self.last().filter(|last| last.kind == GestureKind::Repeat)
            && entry.kind == GestureKind::Repeat
        {
            last.count = last.count.saturating_add(entry.count);
            last.duration = entry.duration;
            last.flags |= entry.flags;
        } else if let Some(place) = self.ring.push(PLACES).and_then(|at| self.places.get_mut(at)) {
            *place = entry;
        } else {
            self.note_loss();
            return false;
        }
        true
    }

    pub fn note_loss(&mut self) {
        if let Some(last) = self.last() {
            last.flags |= Flags::MISSED;
        }
    }

    fn last(&mut self) -> Option<&mut Entry> {
        self.places.get_mut(self.ring.last(PLACES)?)
    }

    pub fn pop(&mut self) -> Option<&Entry> {
        self.places.get(self.ring.pop(PLACES)?)
    }
}
