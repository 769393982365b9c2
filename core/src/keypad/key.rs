//! One key: its contact, and the three bytes that it lends the gestures.

use crate::bits::bits;
use crate::switch::Contact;

bits! {
    /// How far the latest hold has come.
    pub(crate) struct Stroke {
        /// It may yet be a tap or a long press.
        OPEN = 0,
        /// It may join a chord.
        FREE = 1,
        /// It acts for itself, so it may repeat and give a release.
        ALONE = 2,
        /// Its press is still to be given.
        WAITING = 3,
        /// It is owed a release.
        PRESSED = 4,
        /// It has given something.
        USED = 5,
        /// Another key has begun a run of taps since, so this one's ends at its release.
        OVERTAKEN = 6,
        /// It is a chord that may be a roll, or a key of that chord, so it gives nothing yet.
        UNSURE = 7,
    }
}

impl Stroke {
    /// Whether its press is waiting, and no chord holds it back.
    pub fn is_press_due(self) -> bool {
        self.only(Self::WAITING | Self::UNSURE) == Self::WAITING
    }
}

bits! {
    /// What the caller has taken of a hold. A late reader may be several holds behind the stroke.
    pub(crate) struct Taken {
        /// The caller has its press.
        PRESS = 0,
        /// The table has changed since the caller took its first gesture.
        STALE = 1,
        /// The first gesture of the latest hold still waits.
        UNREAD = 2,
    }
}

/// A contact, and all that is remembered of it.
#[derive(Clone, Debug)]
#[repr(C)] // As for `Timeline`.
pub(crate) struct Key {
    pub contact: Contact,
    pub stroke: Stroke,
    pub taken: Taken,
    /// The taps of the run so far.
    pub taps: u8,
}

impl Key {
    pub const fn new() -> Self {
        Self { stroke: Stroke::NONE, taken: Taken::NONE, taps: 0, contact: Contact::new() }
    }
}
