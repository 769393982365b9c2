//! What callers pass to a keypad, and what they get from it.

use core::num::NonZeroU32;

use super::bits::{AT_START_UP, Flags, MISSED, PARTIAL};
use crate::Error;

/// How a [`Keypad`](crate::Keypad) is set up. Times are in ticks of the caller's counter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct KeypadConfig {
    /// How many keys a row has, from 1 to 32.
    pub columns: u8,
    /// How long a line must keep its level before the key counts as down or up. 10 ms suits most
    /// switches. With 0, each change counts at once. 1 counts as 2, since one tick can be no time.
    pub debounce: u16,
    /// The longest time between two scans that can count towards a hold. Leave it `None`, and the
    /// keypad judges each stall by the loop's own pace.
    pub max_gap: Option<NonZeroU32>,
    /// A hold that lasts this long gives a [`KeypadEventKind::LongPress`].
    pub long_press: Option<NonZeroU32>,
    /// Whether the caller scans at every change of a line, as a pin-change interrupt does.
    pub every_edge: bool,
    /// Whether a key that was down at start-up can give a long press, as it should on a device
    /// that boots because a key is pressed.
    pub long_press_at_start_up: bool,
}

impl KeypadConfig {
    /// A keypad that is polled, with 32 keys in a row and no long press.
    pub const fn new(debounce: u16) -> Self {
        Self {
            columns: 32,
            debounce,
            max_gap: None,
            long_press: None,
            every_edge: false,
            long_press_at_start_up: false,
        }
    }

    /// Tells whether [`Keypad::new`](crate::Keypad::new) would succeed for this many keys.
    ///
    /// # Errors
    /// [`Error::Config`] for `columns` out of range or a `max_gap` below `debounce`, and
    /// [`Error::Length`] for no keys or more than 32 rows of them.
    #[inline(always)]
    pub fn check(&self, keys: usize) -> Result<(), Error> {
        if !(1..=32).contains(&self.columns)
            || self.max_gap.is_some_and(|max_gap| max_gap.get() < self.debounce.into())
        {
            return Err(Error::Config);
        }
        if keys == 0 || keys > 32 * usize::from(self.columns) {
            return Err(Error::Length);
        }
        Ok(())
    }
}

/// A hold, in progress or ended.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(test, derive(PartialEq, Eq, Hash))]
pub(super) struct Hold {
    pub duration: u32,
    pub flags: Flags,
}

impl Hold {
    pub const NONE: Self = Self { duration: 0, flags: Flags::NONE };

    #[inline(always)]
    pub fn event(self, key: u16, kind: KeypadEventKind) -> KeypadEvent {
        KeypadEvent {
            key: key.into(),
            kind,
            duration: self.duration,
            partial: self.flags.has(PARTIAL),
            missed: self.flags.has(MISSED),
            at_start_up: self.flags.has(AT_START_UP),
        }
    }
}

/// Something that a key did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct KeypadEvent {
    /// The key's number.
    pub key: u32,
    /// What it did.
    pub kind: KeypadEventKind,
    /// How long it has been held, in ticks: 0 for a press, and the whole hold for a release.
    pub duration: u32,
    /// Part of the hold was not seen well, so `duration` is uncertain.
    pub partial: bool,
    /// This release stands for several holds that ended before it was taken, and has the longest
    /// of their durations.
    pub missed: bool,
    /// The key was already down at start-up, so this hold is no tap.
    pub at_start_up: bool,
}

/// A key gives a press, at most one long press, and a release, always in that order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum KeypadEventKind {
    /// The key is up again.
    Release = 0,
    /// The key is down.
    Press = 1,
    /// The hold has reached [`KeypadConfig::long_press`].
    LongPress = 2,
}

/// The longest hold so far.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(test, derive(PartialEq, Eq, Hash))]
pub(super) struct Longest {
    duration: u32,
    /// One more than its key's number, or 0 if there is no hold yet.
    rank: u16,
    flags: Flags,
}

impl Longest {
    pub const NONE: Self = Self { duration: 0, rank: 0, flags: Flags::NONE };

    #[inline(always)]
    pub fn offer(&mut self, Hold { duration, flags }: Hold, key: u16) {
        if duration > self.duration || duration == self.duration && key >= self.rank {
            *self = Self { duration, rank: key + 1, flags };
        }
    }

    #[inline(always)]
    pub fn event(&self) -> Option<KeypadEvent> {
        let hold = Hold { duration: self.duration, flags: self.flags };
        Some(hold.event(self.rank.checked_sub(1)?, KeypadEventKind::Release))
    }
}
