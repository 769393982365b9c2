//! The keypad: presses, long presses and true hold times, for use inside a product.
//!
//! A scan asks `timeline` how much time it may believe, and shows that step to each `key` that is
//! active or closed. A key's events wait in its `mailbox`, and `queue` knows whose turn is next.
//! Nothing here uses 64-bit arithmetic, since it must suit an 8-bit CPU.

mod active;
mod bits;
#[cfg(test)]
mod every_state;
mod gestures;
mod key;
mod mailbox;
mod queue;
mod rules;
mod timeline;
mod types;

pub use gestures::{Gesture, GestureKind, Gestures, GesturesConfig};
pub use key::KeypadKey;
pub use types::{KeypadConfig, KeypadEvent, KeypadEventKind};

use core::num::NonZeroU32;

use crate::Error;
use active::Active;
use queue::{NOBODY, Queue};
use rules::Rules;
use timeline::{Timeline, sooner};
use types::Hold;

/// Debounces up to 1,024 keys, and gives their presses, long presses and releases as events.
///
/// When the loop suddenly pauses, the hold is flagged as partial, and that time counts only if the
/// key was plainly held through it. So a stall makes no long press, and hides none.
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
    rows: u8,
    columns: u8,
    /// Whose hold `longest` is, or `NOBODY`.
    longest_key: u16,
    queue: Queue,
    timeline: Timeline,
    rules: Rules,
    active: Active,
    longest: Hold,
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
        keys.as_mut().fill_with(KeypadKey::new);
        // Small CPUs cannot divide.
        let mut rows = 1;
        while usize::from(rows) * usize::from(config.columns) < keys.as_ref().len() {
            rows += 1;
        }
        let (timeline, queue) = (Timeline::new(), Queue::EMPTY);
        Ok(Self {
            rules: Rules::new(&config),
            columns: config.columns,
            rows,
            timeline,
            queue,
            active: Active::NONE,
            longest: Hold::NONE,
            longest_key: NOBODY,
            keys,
        })
    }

    /// Reports the level of every key: key `k` is closed if bit `k % columns` of
    /// `rows[k / columns]` is set. Spare bits are ignored.
    ///
    /// `now` is any counter that runs up and wraps at 2^32. No reading is refused. One that is up
    /// to `debounce` behind the previous one counts as that one. Any other step back adds no time,
    /// and makes the holds in progress partial.
    ///
    /// # Errors
    /// [`Error::Length`] for the wrong number of rows.
    #[inline(always)]
    pub fn scan(&mut self, rows: &[u32], now: u32) -> Result<(), Error> {
        if rows.len() != self.rows.into() {
            return Err(Error::Length);
        }
        self.timeline.advance(now, &self.rules, self.active.is_empty());
        if !self.active.is_empty() || rows.iter().any(|levels| levels & self.column_bits() != 0) {
            self.scan_rows(rows);
        }
        Ok(())
    }

    fn column_bits(&self) -> u32 {
        u32::MAX >> (32 - self.columns)
    }

    /// This is out of line, so that an idle scan does not pay for its registers.
    #[inline(never)]
    fn scan_rows(&mut self, rows: &[u32]) {
        let was_active = core::mem::replace(&mut self.active, Active::NONE);
        for (row, &levels) in rows.iter().enumerate() {
            let mut to_visit = levels & self.column_bits() | was_active.in_row(row);
            while let Some(columns) = NonZeroU32::new(to_visit) {
                let column = columns.trailing_zeros() as usize;
                self.scan_key(row, column, levels >> column & 1 == 1);
                to_visit &= to_visit - 1;
            }
        }
    }

    #[inline(never)]
    fn scan_key(&mut self, row: usize, column: usize, closed: bool) {
        let (keys, number) = (self.keys.as_mut(), row * usize::from(self.columns) + column);
        // The last row may be short.
        let Some(key) = keys.get_mut(number) else { return };
        let (number, was_waiting) = (number as u16, key.mailbox.has_event());
        // `NOBODY` wraps to the lowest rank.
        let rank = |hold: Hold, key: u16| (hold.duration, key.wrapping_add(1));
        if let Some(hold) = key.scan(closed, self.timeline.step(), &self.rules)
            && rank(hold, number) > rank(self.longest, self.longest_key)
        {
            (self.longest, self.longest_key) = (hold, number);
        }
        if key.is_active() {
            self.active.add(row, column);
        }
        if !was_waiting && key.mailbox.has_event() {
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
            || self.take_event().map(|(key, kind, hold)| hold.event(key, kind)),
        )
    }

    #[inline(always)]
    fn take_event(&mut self) -> Option<(u16, KeypadEventKind, Hold)> {
        let number = self.queue.first()?;
        let key = self.keys.as_mut().get_mut(usize::from(number))?;
        let (kind, hold) = key.mailbox.take(key.hold(), key.is_down(), &self.rules);
        if !key.mailbox.has_event() {
            self.queue.pop(key);
        }
        Some((number, kind, hold))
    }

    /// How long a key has been held, as of the previous scan, or `None` if it is up. A release
    /// that is still settling does not count.
    ///
    /// # Errors
    /// [`Error::Key`] if the keypad has no such key.
    pub fn held_for(&self, key: u32) -> Result<Option<u32>, Error> {
        let key = usize::try_from(key).ok().and_then(|key| self.keys.as_ref().get(key));
        key.map(|key| key.is_down().then(|| key.hold().duration)).ok_or(Error::Key)
    }

    /// The release of the longest hold, partial or not. Among equals the largest key wins, then
    /// the first.
    pub fn longest(&self) -> Option<KeypadEvent> {
        (self.longest_key != NOBODY)
            .then(|| self.longest.event(self.longest_key, KeypadEventKind::Release))
    }

    /// Forgets the longest hold, and nothing else.
    pub fn clear(&mut self) {
        (self.longest, self.longest_key) = (Hold::NONE, NOBODY);
    }

    /// The ticks from the previous scan until the next is needed, if no line changes first. It is
    /// 0 while an event waits, and before the first scan. With `None`, a device that scans at
    /// every edge may sleep for any time.
    pub fn next_due(&self) -> Option<u32> {
        if self.queue.first().is_some() || !self.timeline.has_started() {
            return Some(0);
        }
        let mut due = self.timeline.doubt_left();
        if !self.active.is_empty() {
            due = sooner(due, self.timeline.longest_sleep(&self.rules));
            for key in self.keys.as_ref().iter().filter(|key| key.is_active()) {
                due = sooner(due, key.due_in(&self.rules));
            }
        }
        (due != 0).then(|| due + u32::from(self.timeline.step().behind))
    }
}
