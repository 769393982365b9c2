//! The keypad: presses, long presses and true hold times, for use inside a product.
//!
//! A scan asks `timeline` how much time it may believe, and shows that step to each `key` that is
//! active or closed. A key keeps its own events, and `queue` remembers whose turn is next.
//! Nothing here uses 64-bit arithmetic, since it must suit an 8-bit CPU.

mod active;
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
use active::Active;
use key::Hold;
use queue::Queue;
use timeline::Timeline;

/// Debounces up to 1,024 keys, and gives their presses, long presses and releases as events.
///
/// When the loop suddenly stalls, that time is left out and the hold is flagged as partial. So the
/// stall does not become the longest hold.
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
    /// Whose hold `longest` is.
    longest_key: u16,
    timeline: Timeline,
    queue: Queue,
    active: Active,
    longest: Option<Hold>,
    keys: S,
}

impl<S: AsRef<[KeypadKey]> + AsMut<[KeypadKey]>> Keypad<S> {
    /// Starts a keypad with every key up.
    ///
    /// # Errors
    /// Those of [`KeypadConfig::check`].
    #[inline(always)]
    pub fn new(config: KeypadConfig, mut keys: S) -> Result<Self, Error> {
        config.check(keys.as_ref().len())?;
        // Small CPUs cannot divide.
        let mut rows = 1;
        while usize::from(rows) * usize::from(config.columns) < keys.as_ref().len() {
            rows += 1;
        }
        keys.as_mut().fill_with(KeypadKey::new);
        let (timeline, queue) = (Timeline::new(), Queue::EMPTY);
        Ok(Self {
            config,
            rows,
            timeline,
            queue,
            active: Active::NONE,
            longest: None,
            longest_key: 0,
            keys,
        })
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
        self.timeline.advance(now, &self.config, self.active.is_empty());
        if !self.active.is_empty()
            || rows.iter().fold(0, |any, levels| any | levels) & self.column_bits() != 0
        {
            self.scan_rows(rows);
        }
        Ok(())
    }

    fn column_bits(&self) -> u32 {
        u32::MAX >> (32 - self.config.columns)
    }

    /// This is out of line, so that an idle scan does not pay for its registers.
    #[inline(never)]
    fn scan_rows(&mut self, rows: &[u32]) {
        let was_active = core::mem::replace(&mut self.active, Active::NONE);
        for (row, &levels) in rows.iter().enumerate() {
            let mut to_visit = levels & self.column_bits() | was_active.in_row(row);
            while to_visit != 0 {
                let column = to_visit.trailing_zeros() as usize;
                self.scan_key(row, column, levels >> column & 1 == 1);
                to_visit &= to_visit - 1;
            }
        }
    }

    #[inline(never)]
    fn scan_key(&mut self, row: usize, column: usize, closed: bool) {
        let (keys, number) = (self.keys.as_mut(), row * usize::from(self.config.columns) + column);
        // The last row may be short.
        let Some(key) = keys.get_mut(number) else { return };
        let (number, was_waiting) = (number as u16, key.has_event());
        if let Some(hold) = key.scan(closed, self.timeline.step(), &self.config) {
            let score = |hold: Hold, key: u16| Tie::LargestKey.score(hold.duration, key.into());
            let beats = |longest| score(hold, number).beats(score(longest, self.longest_key));
            if self.longest.is_none_or(beats) {
                (self.longest, self.longest_key) = (Some(hold), number);
            }
        }
        if key.is_active() {
            self.active.add(row, column);
        }
        if !was_waiting && key.has_event() {
            self.queue.push(keys, number);
        }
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
        let Hold { duration, partial } = self.longest?;
        let (key, kind) = (self.longest_key.into(), KeypadEventKind::Release);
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
        if !self.active.is_empty() {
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
