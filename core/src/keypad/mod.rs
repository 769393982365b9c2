//! The keypad: presses, long presses and true hold times, for use inside a product.
//!
//! A scan asks `timeline` how much time it may believe, and shows that step to each `key` that is
//! active or closed. A key keeps its own events, and `queue` remembers whose turn is next.
//! Nothing here uses 64-bit arithmetic, since it must suit an 8-bit CPU.

mod bits;
#[cfg(test)]
mod every_state;
mod key;
mod queue;
mod timeline;
mod types;

pub use key::KeypadKey;
pub use types::{KeypadConfig, KeypadEvent, KeypadEventKind};

use crate::{Error, Tie};
use key::Hold;
use queue::Queue;
use timeline::{Step, Timeline};

/// A row is one word, and `active_rows` has a bit for each.
const MOST_COLUMNS: u8 = 32;
const MOST_ROWS: u8 = 32;

/// Debounces up to 1,024 keys, and gives their presses, long presses and releases as events.
///
/// When the loop stalls, that time is left out and the hold is flagged as partial. So a stall
/// neither becomes the longest hold nor costs you one.
///
/// `S` holds a [`KeypadKey`] for each key: an array, a `Vec` or a mutable slice, say.
///
/// ```
/// use dwell_core::KeypadEventKind::{Press, Release};
/// use dwell_core::{Keypad, KeypadConfig, KeypadKey};
///
/// let mut keypad = Keypad::new(KeypadConfig::new(10), [const { KeypadKey::new() }; 4])?;
/// let mut events = Vec::new();
/// for now in 0..400 {
///     let closed = (100..300).contains(&now) && now != 101; // key 2 bounces once
///     keypad.scan(&[u32::from(closed) << 2], now)?;
///     events.extend(keypad.events().map(|event| (event.key, event.kind, event.duration)));
/// }
/// assert_eq!(events, [(2, Press, 0), (2, Release, 200)]);
/// # Ok::<(), dwell_core::Error>(())
/// ```
#[derive(Clone, Debug)]
#[cfg_attr(test, derive(PartialEq, Eq, Hash))]
// The small fields come first, since a Cortex-M0 reaches only 32 bytes with a one-byte load.
#[repr(C)]
pub struct Keypad<S> {
    config: KeypadConfig,
    rows: u8,
    timeline: Timeline,
    queue: Queue,
    /// A bit for each row in which a key is down or in a burst.
    active_rows: u32,
    /// The longest hold, and its key.
    longest: Option<(Hold, u16)>,
    keys: S,
}

impl KeypadConfig {
    /// Tells whether [`Keypad::new`] would succeed for this many keys, and how many rows they fill.
    ///
    /// # Errors
    /// [`Error::Config`] for `columns` out of range or a `max_gap` below `debounce`, and
    /// [`Error::Length`] for no keys or more than 32 rows.
    pub fn rows(&self, keys: usize) -> Result<usize, Error> {
        if !(1..=MOST_COLUMNS).contains(&self.columns)
            || self.max_gap.is_some_and(|max_gap| max_gap.get() < self.debounce.into())
        {
            return Err(Error::Config);
        }
        // Small CPUs cannot divide.
        let fit = |rows: &usize| keys <= rows * usize::from(self.columns);
        (0..usize::from(MOST_ROWS) + 1).find(fit).filter(|&rows| rows > 0).ok_or(Error::Length)
    }
}

impl<S: AsRef<[KeypadKey]> + AsMut<[KeypadKey]>> Keypad<S> {
    /// Starts a keypad with every key up.
    ///
    /// # Errors
    /// Those of [`KeypadConfig::rows`].
    #[inline(always)]
    pub fn new(config: KeypadConfig, mut keys: S) -> Result<Self, Error> {
        let rows = config.rows(keys.as_ref().len())? as u8;
        keys.as_mut().fill(KeypadKey::new());
        let (timeline, queue) = (Timeline::new(), Queue::EMPTY);
        Ok(Self { config, rows, timeline, queue, active_rows: 0, longest: None, keys })
    }

    /// Reports the level of every key: key `k` is closed if bit `k % columns` of
    /// `rows[k / columns]` is set. Spare bits are ignored.
    ///
    /// `now` is any counter that runs up and wraps at 2^32. No reading is refused. One that is up
    /// to `debounce` behind the previous one counts as that one. Any other step back, or a step
    /// above `max_gap`, is a gap: it adds no time, and makes the holds in progress partial.
    ///
    /// # Errors
    /// [`Error::Length`] for the wrong number of rows.
    #[inline(always)]
    pub fn scan(&mut self, rows: &[u32], now: u32) -> Result<(), Error> {
        if rows.len() != self.rows.into() {
            return Err(Error::Length);
        }
        let step = self.timeline.advance(now, &self.config, self.active_rows == 0);
        let any_column = rows.iter().fold(0, |any, levels| any | levels);
        if self.active_rows != 0 || any_column << (MOST_COLUMNS - self.config.columns) != 0 {
            self.scan_rows(rows, &step);
        }
        Ok(())
    }

    /// This is out of line, so that an idle scan does not pay for its registers.
    #[inline(never)]
    fn scan_rows(&mut self, rows: &[u32], step: &Step) {
        let columns = self.config.columns;
        let (mut first, mut row_bit) = (0, 1);
        for &levels in rows {
            if self.active_rows & row_bit != 0 || levels << (MOST_COLUMNS - columns) != 0 {
                self.active_rows &= !row_bit;
                if self.scan_row(first, levels, step) {
                    self.active_rows |= row_bit;
                }
            }
            (first, row_bit) = (first + usize::from(columns), row_bit << 1);
        }
    }

    /// Scans the row that starts at key `first`, and tells whether any of its keys is now active.
    #[inline(never)]
    fn scan_row(&mut self, first: usize, mut levels: u32, step: &Step) -> bool {
        let mut is_active = false;
        for number in first..self.keys.as_ref().len().min(first + usize::from(self.config.columns))
        {
            let closed = levels & 1 == 1;
            if closed || self.keys.as_ref().get(number).is_some_and(KeypadKey::is_active) {
                is_active |= self.scan_key(number, closed, step);
            }
            levels >>= 1;
        }
        is_active
    }

    /// Tells whether the key is now active.
    #[inline(never)]
    fn scan_key(&mut self, number: usize, closed: bool, step: &Step) -> bool {
        let keys = self.keys.as_mut();
        let Some(key) = keys.get_mut(number) else { return false };
        let number = number as u16;
        let was_waiting = key.has_event();
        if let Some(hold) = key.scan(closed, *step, &self.config) {
            let score = |(hold, key): (Hold, u16)| Tie::LargestKey.score(hold.duration, key.into());
            if self.longest.is_none_or(|longest| score((hold, number)).beats(score(longest))) {
                self.longest = Some((hold, number));
            }
        }
        let is_active = key.is_active();
        if !was_waiting && key.has_event() {
            self.queue.push(keys, number);
        }
        is_active
    }

    /// Takes the waiting events one by one. Those that you do not take stay.
    ///
    /// Keys come in the order in which they began to wait, and each key's events come together.
    /// If a key ends a second hold before its release was taken, the two come as one, flagged as
    /// missed.
    #[inline(always)]
    pub fn events(&mut self) -> impl Iterator<Item = KeypadEvent> {
        core::iter::from_fn(
            #[inline(always)]
            || {
                let number = self.queue.first()?;
                let key = self.keys.as_mut().get_mut(usize::from(number))?;
                let event = key.take_event(number.into());
                if !key.has_event() {
                    self.queue.pop(key);
                }
                Some(event)
            },
        )
    }

    /// How long a key has been held, as of the previous scan, or `None` if it is up. A release
    /// that is still settling does not count.
    ///
    /// # Errors
    /// [`Error::Key`] if the keypad has no such key.
    pub fn held_for(&self, key: u32) -> Result<Option<u32>, Error> {
        let key = usize::try_from(key).ok().and_then(|key| self.keys.as_ref().get(key));
        key.map(KeypadKey::held_for).ok_or(Error::Key)
    }

    /// The release of the longest hold, partial or not. Among equals the largest key wins, then
    /// the first.
    pub fn longest(&self) -> Option<KeypadEvent> {
        let (Hold { duration, partial }, key) = self.longest?;
        let (key, kind) = (key.into(), KeypadEventKind::Release);
        Some(KeypadEvent { key, kind, duration, partial, missed: false })
    }

    /// Forgets the longest hold, and nothing else.
    pub fn clear(&mut self) {
        self.longest = None;
    }

    /// The ticks from the previous scan until the next is needed, if no line changes first. It is
    /// 0 while an event waits, and before the first scan. With `None`, a device that scans at
    /// every edge may sleep for any time.
    pub fn next_due(&self) -> Option<u32> {
        const NEVER: u32 = u32::MAX;
        if self.queue.first().is_some() {
            return Some(0);
        }
        let mut due = self.timeline.due_in().unwrap_or(NEVER);
        if self.active_rows != 0 {
            let before_gap = (self.timeline.max_gap(&self.config) / 2).max(1);
            for key in self.keys.as_ref().iter().filter(|key| key.is_active()) {
                due = due.min(key.due_in(&self.config).unwrap_or(NEVER));
                if key.held_for().is_some() {
                    due = due.min(before_gap);
                }
            }
        }
        (due != NEVER).then_some(due)
    }
}
