//! What callers pass to a keypad, and what they get from it.

use core::num::NonZeroU32;

use crate::Error;

/// How a [`Keypad`](crate::Keypad) is set up. Times are in ticks of the caller's counter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct KeypadConfig {
    /// How many keys a row has, from 1 to 32.
    pub columns: u8,
    /// How long a line must stay unchanged before the key counts as down or up. 10 ms suits most
    /// switches. With 0, each change counts at once.
    pub debounce: u16,
    /// The longest time between two scans that still counts towards a hold. `None` follows the
    /// loop's own pace: it is 32 times `debounce`, or twice the previous time between scans if
    /// that is more. With `every_edge` or with no debounce, `None` sets no limit.
    pub max_gap: Option<NonZeroU32>,
    /// A hold that lasts this long gives a [`KeypadEventKind::LongPress`].
    pub long_press: Option<NonZeroU32>,
    /// Whether the caller scans at every change of a line, as a pin-change interrupt does.
    pub every_edge: bool,
}

impl KeypadConfig {
    /// A keypad that is polled, with 32 keys in a row and no long press.
    pub const fn new(debounce: u16) -> Self {
        Self { columns: 32, debounce, max_gap: None, long_press: None, every_edge: false }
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
    /// Part of the hold was not seen well, and is left out of `duration`.
    pub partial: bool,
    /// This release stands for several holds that ended before it was taken, and has the longest
    /// of their durations.
    pub missed: bool,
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
