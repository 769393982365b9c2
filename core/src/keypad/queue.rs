//! The keys, and the one queue of their events or gestures, to which each key brings a place.

use super::key::Key;
use crate::switch::Flags;

/// The places beside those that the keys bring, so that twelve gestures never fill it.
const OWN_PLACES: usize = 12;

/// The number of a key, a row or a place. An 8-bit CPU pays for each byte.
#[cfg(target_pointer_width = "16")]
pub(crate) type Index = u8;
#[cfg(not(target_pointer_width = "16"))]
pub(crate) type Index = u16;

/// An event or a gesture that waits.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    pub duration: u32,
    pub key: Index,
    /// The higher key of a chord, or else `key` again.
    pub with: Index,
    pub count: u16,
    /// How many taps came just before its hold.
    pub taps: u8,
    /// Its flags, with its kind as their code.
    pub flags: Flags,
}

impl Entry {
    pub const UNUSED: Self =
        Self { duration: 0, key: 0, with: 0, count: 0, taps: 0, flags: Flags::NONE };
}

/// A [`Keypad`](crate::Keypad)'s memory for one key.
#[derive(Clone, Debug)]
#[repr(C)] // As for `Timeline`.
pub struct KeypadKey {
    pub(crate) key: Key,
    /// This is for an event of any key.
    place: Entry,
}

impl Default for KeypadKey {
    fn default() -> Self {
        Self::new()
    }
}

impl KeypadKey {
    /// A key that is up. For many: `[const { KeypadKey::new() }; 16]`.
    pub const fn new() -> Self {
        // As a constant it is plain zeros, which need no copy.
        const { Self { key: Key::new(), place: Entry::UNUSED } }
    }
}

/// There is one rule for when it is full: its last entry is flagged as missed, and nothing is told
/// until there is room. The news waits in the contacts meanwhile.
#[derive(Clone, Debug)]
#[repr(C)] // As for `Timeline`.
pub(crate) struct Queue<S> {
    /// Whether something found no room, and some news is still untold.
    is_behind: bool,
    first: Index,
    len: Index,
    keys: S,
    places: [Entry; OWN_PLACES],
}

impl<S> Queue<S> {
    #[inline(always)] // As for `Keypad::new`.
    pub const fn new(keys: S) -> Self {
        Self { is_behind: false, first: 0, len: 0, keys, places: [Entry::UNUSED; OWN_PLACES] }
    }
}

impl<S: AsRef<[KeypadKey]> + AsMut<[KeypadKey]>> Queue<S> {
    pub fn keys(&self) -> &[KeypadKey] {
        self.keys.as_ref()
    }

    pub fn keys_mut(&mut self) -> &mut [KeypadKey] {
        self.keys.as_mut()
    }

    pub fn key_count(&self) -> Index {
        self.keys().len() as Index // The config's check has seen to that.
    }

    pub fn key(&mut self, number: Index) -> Option<&mut Key> {
        self.keys.as_mut().get_mut(usize::from(number)).map(|key| &mut key.key)
    }

    pub fn len(&self) -> Index {
        self.len
    }

    pub fn is_behind(&self) -> bool {
        self.is_behind
    }

    /// Notes that all the news is told.
    pub fn caught_up(&mut self) {
        self.is_behind = false;
    }

    /// Asks for a place, on behalf of some news.
    pub fn has_room(&mut self) -> bool {
        let is_full = self.len == self.key_count() + OWN_PLACES as Index;
        if is_full {
            self.is_behind = true;
            self.entry(self.len - 1).flags.set(Flags::MISSED);
        }
        !is_full
    }

    /// Adds an entry of this kind, for which there is room. One that is late is flagged as missed.
    #[inline(never)]
    pub fn push(&mut self, entry: &Entry, kind: u8) {
        let late = if self.is_behind { Flags::MISSED } else { Flags::NONE };
        *self.entry(self.len) = Entry { flags: (entry.flags | late).with_code(kind), ..*entry };
        self.len += 1;
    }

    pub fn pop(&mut self) -> Option<&mut Entry> {
        self.len = self.len.checked_sub(1)?;
        let last_place = self.key_count() + OWN_PLACES as Index - 1;
        self.first = if self.first == last_place { 0 } else { self.first + 1 };
        Some(self.entry(last_place))
    }

    pub fn clear(&mut self) {
        self.len = 0;
    }

    /// The entry that has this many before it.
    #[inline(never)]
    pub fn entry(&mut self, index: Index) -> &mut Entry {
        let keys = self.keys.as_mut();
        let at = usize::from(self.first) + usize::from(index);
        let at = at.checked_sub(keys.len() + OWN_PLACES).unwrap_or(at);
        let own = at.wrapping_sub(keys.len()).min(OWN_PLACES - 1);
        keys.get_mut(at).map_or(&mut self.places[own], |key| &mut key.place)
    }
}
