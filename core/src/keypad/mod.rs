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

use crate::Error;
use active::Active;
use queue::{NOBODY, Queue};
use rules::Rules;
use timeline::{Timeline, sooner};
use types::{Hold, Longest};

/// Debounces up to 1,024 keys, and gives their presses, long presses and releases as events.
///
/// When the loop suddenly stalls, the hold is flagged as partial, and that time counts only if the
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
    /// The key that is active, if only one is. Otherwise it is `NOBODY`, or means nothing.
    lone_key: u16,
    queue: Queue,
    timeline: Timeline,
    rules: Rules,
    active: Active,
    longest: Longest,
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
            longest: Longest::NONE,
            lone_key: NOBODY,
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
        let is_calm = self.timeline.advance(now, &self.rules, self.active.is_empty());
        // In most scans, all keys are up or one is steadily held, and no line has changed.
        let is_done = if self.active.is_empty() {
            rows.iter().all(|levels| levels & self.column_bits() == 0)
        } else {
            is_calm && self.hold_lone_key(rows)
        };
        if !is_done {
            self.scan_rows(rows);
        }
        Ok(())
    }

    fn column_bits(&self) -> u32 {
        u32::MAX >> (32 - self.columns)
    }

    /// Adds the step to the only active key, if that is all that the scan has to do.
    #[inline(always)]
    fn hold_lone_key(&mut self, rows: &[u32]) -> bool {
        let (mut active, column_bits) = (self.active, self.column_bits());
        let Some(key) = self.keys.as_mut().get_mut(usize::from(self.lone_key)) else {
            return false;
        };
        !key.in_burst()
            && rows.iter().all(|levels| levels & column_bits == active.next_row())
            && key.hold_steadily(self.timeline.step().ticks, &self.rules)
    }

    /// This is out of line, so that an idle scan does not pay for its registers.
    #[inline(never)]
    fn scan_rows(&mut self, rows: &[u32]) {
        let mut was_active = core::mem::replace(&mut self.active, Active::NONE);
        let (mut row, mut first_key) = (1, 0);
        for levels in rows {
            let mut to_visit = levels & self.column_bits() | was_active.next_row();
            let (mut column, mut number) = (1, first_key);
            while to_visit != 0 {
                while to_visit & column == 0 {
                    (column, number) = (column << 1, number + 1);
                }
                to_visit ^= column;
                if self.scan_key(number, levels & column != 0) {
                    self.lone_key = if self.active.is_empty() { number } else { NOBODY };
                    self.active.add(row, column);
                }
            }
            (row, first_key) = (row << 1, first_key + u16::from(self.columns));
        }
    }

    /// Tells whether the key is active afterwards.
    #[inline(never)]
    fn scan_key(&mut self, number: u16, closed: bool) -> bool {
        let keys = self.keys.as_mut();
        // The last row may be short.
        let Some(key) = keys.get_mut(usize::from(number)) else { return false };
        let was_waiting = key.mailbox.has_event();
        if let Some(hold) = key.scan(closed, self.timeline.step(), &self.rules) {
            self.longest.offer(hold, number);
        }
        let is_active = key.is_active();
        if !was_waiting && key.mailbox.has_event() {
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
        self.longest.event()
    }

    /// Forgets the longest hold, and nothing else.
    pub fn clear(&mut self) {
        self.longest = Longest::NONE;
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
