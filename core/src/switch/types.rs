//! What callers pass to a button or a keypad, and what they get from it.

use core::num::NonZeroU32;

use super::Flags;
use crate::Error;

/// An 8-bit CPU numbers the keys, and the places of their queue, in one byte.
const MOST_KEYS: usize = if usize::BITS == 16 { 240 } else { 1024 };

/// How a [`Keypad`](crate::Keypad) or a [`Button`](crate::Button) is set up. Times are in ticks of
/// the caller's counter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct KeypadConfig {
    /// How many keys a row has, from 1 to 32.
    pub columns: u8,
    /// How long a line must keep its level before the key counts as down or up. 10 ms suits most
    /// switches. With 0, each change counts at once. 1 counts as 2, since one tick can be no time.
    pub debounce: u16,
    /// The longest step between two scans that is no stall. Leave it `None`, and the keypad judges
    /// each step by the loop's own pace.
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
    /// [`Error::Length`] for no keys, more than 32 rows of them, or over 240 on an AVR.
    #[inline(always)] // As for `Rules::new`.
    pub const fn check(&self, keys: usize) -> Result<(), Error> {
        let is_gap_short = matches!(self.max_gap, Some(gap) if gap.get() < self.debounce as u32);
        if self.columns == 0 || self.columns > 32 || is_gap_short {
            return Err(Error::Config);
        }
        if keys == 0 || keys > 32 * self.columns as usize || keys > MOST_KEYS {
            return Err(Error::Length);
        }
        Ok(())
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
    /// Events were taken too late, so this one may be late, or whole holds may be lost near it. A
    /// release that is partial as well may have lost its duration, and is no tap.
    pub missed: bool,
    /// The key was already down at start-up, so this hold is no tap.
    pub at_start_up: bool,
}

impl KeypadEvent {
    pub(crate) fn new(key: u32, kind: KeypadEventKind, duration: u32, flags: Flags) -> Self {
        Self {
            key,
            kind,
            duration,
            partial: flags.has(Flags::PARTIAL),
            missed: flags.has(Flags::MISSED),
            at_start_up: flags.has(Flags::AT_START_UP),
        }
    }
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
