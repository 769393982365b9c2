//! The events that the caller has not taken yet, in the order in which they were decided.

use super::hold::{Flags, Hold};
use super::key::KeypadKey;
use super::types::{KeypadEvent, KeypadEventKind};
use crate::ring::Ring;

/// The places that a keypad has beside the one that each key brings.
const OWN_PLACES: usize = 8;

/// A [`KeypadEvent`] in 8 bytes.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(test, derive(PartialEq, Eq, Hash))]
pub(super) struct Entry {
    duration: u32,
    key: u16,
    kind: KeypadEventKind,
    flags: Flags,
}

impl Entry {
    pub const UNUSED: Self = Self::new(0, KeypadEventKind::Release, Hold::NONE);

    pub const fn new(key: u16, kind: KeypadEventKind, hold: Hold) -> Self {
        Self { duration: hold.duration, key, kind, flags: hold.flags }
    }

    /// Whether this is a longer hold, or an equal one of a larger key.
    pub fn beats(&self, other: &Self) -> bool {
        (self.duration, self.key) > (other.duration, other.key)
    }

    pub fn event(&self) -> KeypadEvent {
        KeypadEvent {
            key: self.key.into(),
            kind: self.kind,
            duration: self.duration,
            partial: self.flags.has(Flags::PARTIAL),
            missed: self.flags.has(Flags::MISSED),
            at_start_up: self.flags.has(Flags::AT_START_UP),
        }
    }
}

#[derive(Clone, Debug)]
#[cfg_attr(test, derive(PartialEq, Eq, Hash))]
pub(super) struct Queue {
    ring: Ring,
    /// Whether some key has an event that found no room. Until each has caught up, no event is
    /// sure to be in its true place.
    is_behind: bool,
    places: [Entry; OWN_PLACES],
}

impl Queue {
    pub const EMPTY: Self =
        Self { ring: Ring::EMPTY, is_behind: false, places: [Entry::UNUSED; OWN_PLACES] };

    pub fn is_empty(&self) -> bool {
        self.ring.len() == 0
    }

    pub fn is_behind(&self) -> bool {
        self.is_behind
    }

    pub fn caught_up(&mut self) {
        self.is_behind = false;
    }

    /// Adds an event, and tells whether there was room.
    pub fn push(&mut self, entry: Entry, keys: &mut [KeypadKey]) -> bool {
        let places = OWN_PLACES + keys.len();
        let free = self.ring.push(places);
        self.is_behind |= free.is_none();
        let is_behind = self.is_behind;
        if let Some(last) = self.ring.last(places).and_then(|at| self.place(at, keys)) {
            if free.is_some() {
                *last = entry;
            }
            if is_behind {
                last.flags |= Flags::MISSED;
            }
        }
        free.is_some()
    }

    pub fn pop(&mut self, keys: &mut [KeypadKey]) -> Option<Entry> {
        let at = self.ring.pop(OWN_PLACES + keys.len())?;
        self.place(at, keys).copied()
    }

    fn place<'a>(&'a mut self, at: usize, keys: &'a mut [KeypadKey]) -> Option<&'a mut Entry> {
        match at.checked_sub(OWN_PLACES) {
            Some(key) => keys.get_mut(key).map(|key| &mut key.place),
            None => self.places.get_mut(at),
        }
    }
}
