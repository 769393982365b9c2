//! One key: its contact, and which events of its latest hold are not in the queue yet.

use super::contact::Contact;
use super::hold::Hold;
use super::queue::Entry;
use super::rules::Rules;
use super::timeline::Step;
use super::types::KeypadEventKind;
use crate::stroke::Stroke;

/// The first event that a key may still have to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Untold {
    /// The hold before the latest was forgotten while its release waited for room.
    LostRelease,
    Press,
    LongPress,
    Release,
    Nothing,
}

/// A [`Keypad`](crate::Keypad)'s memory for one key.
#[derive(Clone, Debug)]
#[cfg_attr(test, derive(PartialEq, Eq, Hash))]
pub struct KeypadKey {
    contact: Contact,
    untold: Untold,
    /// Each key brings one place to the queue, for an event of any key.
    pub(super) place: Entry,
    pub(super) stroke: Stroke,
}

impl Default for KeypadKey {
    fn default() -> Self {
        Self::new()
    }
}

impl KeypadKey {
    /// A key that is up. For many: `[const { KeypadKey::new() }; 16]`.
    pub const fn new() -> Self {
        Self {
            contact: Contact::new(),
            untold: Untold::Nothing,
            place: Entry::UNUSED,
            stroke: Stroke::NONE,
        }
    }

    pub(super) fn contact(&self) -> &Contact {
        &self.contact
    }

    /// Takes the level that a scan found, and returns the hold that this ends.
    pub(super) fn scan(&mut self, is_closed: bool, step: &Step, rules: &Rules) -> Option<Hold> {
        let was_down = self.contact.is_down();
        self.contact.scan(is_closed, step, rules);
        if self.contact.is_down() == was_down {
            return None;
        } else if was_down {
            return Some(self.contact.hold());
        }
        let owes_release = !matches!(self.untold, Untold::Press | Untold::Nothing);
        self.untold = if owes_release { Untold::LostRelease } else { Untold::Press };
        None
    }

    /// The event that is next, if its time has come.
    pub(super) fn untold(&self, rules: &Rules) -> Option<(KeypadEventKind, Hold)> {
        let hold = self.contact.hold();
        match self.untold {
            Untold::LostRelease => Some((KeypadEventKind::Release, Hold::LOST)),
            Untold::Press => Some((KeypadEventKind::Press, Hold { duration: 0, ..hold })),
            Untold::LongPress if rules.long_in(hold) == Some(0) => {
                Some((KeypadEventKind::LongPress, hold))
            }
            Untold::LongPress | Untold::Release if !self.contact.is_down() => {
                Some((KeypadEventKind::Release, hold))
            }
            _ => None,
        }
    }

    /// Notes that the next event is in the queue.
    pub(super) fn told(&mut self, kind: KeypadEventKind) {
        self.untold = match kind {
            KeypadEventKind::Press => Untold::LongPress,
            KeypadEventKind::LongPress => Untold::Release,
            KeypadEventKind::Release if self.untold == Untold::LostRelease => Untold::Press,
            KeypadEventKind::Release => Untold::Nothing,
        };
    }
}
