//! The keys that have an event, in the order in which they began to wait.
//!
//! The list is threaded through the keys' mailboxes, so it cannot overflow and needs no search.

use super::key::KeypadKey;

/// No keypad has a key of this number.
pub(super) const NOBODY: u16 = u16::MAX;

#[derive(Clone, Debug)]
#[cfg_attr(test, derive(PartialEq, Eq, Hash))]
pub(super) struct Queue {
    first: u16,
    last: u16,
}

impl Queue {
    pub const EMPTY: Self = Self { first: NOBODY, last: NOBODY };

    pub fn first(&self) -> Option<u16> {
        Some(self.first).filter(|&first| first != NOBODY)
    }

    #[inline(always)]
    pub fn iter<'a>(&self, keys: &'a [KeypadKey]) -> impl Iterator<Item = (u16, &'a KeypadKey)> {
        let mut rest = self.clone();
        core::iter::from_fn(move || {
            let (number, key) = (rest.first, keys.get(usize::from(rest.first))?);
            rest.pop(key);
            Some((number, key))
        })
    }

    /// Adds a key that is not in the queue.
    pub fn push(&mut self, keys: &mut [KeypadKey], number: u16) {
        match keys.get_mut(usize::from(self.last)) {
            Some(last) => last.mailbox.set_link(number),
            None => self.first = number,
        }
        self.last = number;
    }

    /// Removes the first key, which is `key`.
    pub fn pop(&mut self, key: &KeypadKey) {
        if self.first == self.last {
            *self = Self::EMPTY;
        } else {
            self.first = key.mailbox.link();
        }
    }
}
