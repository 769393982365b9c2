//! All that the gestures may know of a keypad's keys.

use core::num::NonZeroU32;

use super::contact::Contact;
use super::hold::Hold;
use super::key::KeypadKey;
use super::rules::Rules;
use crate::stroke::Stroke;

/// A keypad's keys, as of its latest scan. A number that it lacks is a key that is always up.
pub(crate) struct View<'a> {
    pub(super) keys: &'a mut [KeypadKey],
    pub(super) rules: &'a Rules,
}

impl View<'_> {
    pub fn key_count(&self) -> u16 {
        self.keys.len() as u16 // There are at most 1,024.
    }

    pub fn long_press(&self) -> Option<u32> {
        self.rules.long_press.map(NonZeroU32::get)
    }

    /// Whether an edge is reported by the very scan that finds it.
    pub fn is_instant(&self) -> bool {
        self.rules.debounce == 0
    }

    /// Whether an edge is dated at the next poll, and so may have come earlier.
    pub fn is_polled(&self) -> bool {
        !self.rules.every_edge
    }

    fn contact(&self, key: u16) -> Option<&Contact> {
        self.keys.get(usize::from(key)).map(KeypadKey::contact)
    }

    pub fn is_down(&self, key: u16) -> bool {
        self.contact(key).is_some_and(Contact::is_down)
    }

    /// Whether the key is down, with no edge settling.
    pub fn is_steady(&self, key: u16) -> bool {
        self.is_down(key) && self.settling_for(key).is_none()
    }

    /// The hold in progress, as far as any edge that is still settling, or else the latest hold.
    pub fn hold(&self, key: u16) -> Hold {
        self.contact(key).map_or(Hold::NONE, Contact::hold)
    }

    /// Whether that hold is a finger that stayed through a reboot.
    pub fn is_left_over(&self, key: u16) -> bool {
        self.rules.is_left_over(self.hold(key).flags)
    }

    /// The age of an edge that is still settling. Noise is no edge, so nothing waits long for it.
    pub fn settling_for(&self, key: u16) -> Option<u32> {
        self.contact(key)?.settling_for(self.rules)
    }

    /// The age of the press of a key that is down.
    pub fn age(&self, key: u16) -> u32 {
        self.hold(key).duration.saturating_add(self.settling_for(key).unwrap_or(0))
    }

    pub fn stroke(&self, key: u16) -> Stroke {
        self.keys.get(usize::from(key)).map_or(Stroke::NONE, |key| key.stroke)
    }

    pub fn stroke_mut(&mut self, key: u16) -> Option<&mut Stroke> {
        self.keys.get_mut(usize::from(key)).map(|key| &mut key.stroke)
    }
}
