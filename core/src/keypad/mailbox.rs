//! A key's events that the caller has not taken yet.
//!
//! A mailbox serves one hold at a time. While a release waits, the key's next hold posts nothing,
//! and catches up once that release is taken.

use super::bits::*;
use super::rules::Rules;
use super::types::{Hold, KeypadEventKind};

const PRESS: Flags = Flags(1 << 3);
const LONG_PRESS: Flags = Flags(1 << 4);
const RELEASE: Flags = Flags(1 << 5);
/// The top two bits of `flags` are those of the link, since a key's number takes ten.
const LINK: Flags = Flags(0b11 << 6);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C, packed(2))]
pub(super) struct Mailbox {
    /// The duration of the hold whose release waits.
    ended: u32,
    /// The events that wait, and the flags of that hold.
    flags: Flags,
    link: u8,
}

impl Mailbox {
    pub const EMPTY: Self = Self { ended: 0, flags: Flags::NONE, link: u8::MAX };

    pub fn has_event(&self) -> bool {
        self.flags.has(PRESS | LONG_PRESS | RELEASE)
    }

    pub fn has_press(&self) -> bool {
        self.flags.has(PRESS)
    }

    pub fn post_press(&mut self) {
        self.flags.set_if(PRESS, !self.flags.has(RELEASE));
    }

    pub fn post_long_press(&mut self) {
        self.flags.set_if(LONG_PRESS, !self.flags.has(RELEASE));
    }

    /// If a release waits already, the longer of the two holds stands for both.
    #[inline(always)]
    pub fn post_release(&mut self, hold: Hold, rules: &Rules) {
        if let Some(earlier) = self.ended() {
            self.flags.set(MISSED | hold.flags & PARTIAL);
            if hold.duration <= earlier.duration {
                return;
            }
            // Only a key's first hold can have begun at start-up.
            self.flags.clear(AT_START_UP);
            self.flags.set_if(LONG_PRESS, rules.is_long(hold) && !rules.is_long(earlier));
        }
        self.ended = hold.duration;
        self.flags.set(RELEASE | hold.flags);
    }

    #[inline(always)]
    fn ended(&self) -> Option<Hold> {
        let flags = self.flags & (PARTIAL | MISSED | AT_START_UP);
        self.flags.has(RELEASE).then_some(Hold { duration: self.ended, flags })
    }

    /// Takes the oldest event, if there [is one](Self::has_event). `open` is the key's hold in
    /// progress, if it `is_down`.
    #[inline(always)]
    pub fn take(&mut self, open: Hold, is_down: bool, rules: &Rules) -> (KeypadEventKind, Hold) {
        let hold = self.ended().unwrap_or(open);
        let flags = hold.flags & (PARTIAL | AT_START_UP);
        if self.flags.has(PRESS) {
            self.flags.clear(PRESS);
            (KeypadEventKind::Press, Hold { duration: 0, flags })
        } else if self.flags.has(LONG_PRESS) {
            self.flags.clear(LONG_PRESS);
            (KeypadEventKind::LongPress, Hold { flags, ..hold })
        } else {
            self.flags = self.flags & LINK;
            self.flags.set_if(PRESS, is_down);
            self.flags.set_if(LONG_PRESS, rules.is_long(open));
            (KeypadEventKind::Release, hold)
        }
    }

    /// The key behind this one in the queue, if the queue knows that there is one.
    pub fn link(&self) -> u16 {
        u16::from_le_bytes([self.link, self.flags.0 >> 6])
    }

    pub fn set_link(&mut self, key: u16) {
        let [low, high] = key.to_le_bytes();
        self.link = low;
        self.flags.clear(LINK);
        self.flags.set(Flags(high << 6));
    }
}
