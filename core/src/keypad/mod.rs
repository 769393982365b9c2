//! The keypad: presses, long presses and true hold times, for use inside a product.
//!
//! A scan asks the `timeline` how much time it may believe, and shows that step to each `key` that
//! is `active` or closed. The key's `contact` turns levels into holds, whose events go to the `queue`.
//! Nothing here uses 64-bit arithmetic, since it must suit an 8-bit CPU.

mod active;
mod contact;
#[cfg(test)]
mod every_state;
mod hold;
mod key;
mod layout;
mod queue;
mod rules;
mod timeline;
mod types;
mod view;

pub use key::KeypadKey;
pub use types::{KeypadConfig, KeypadEvent, KeypadEventKind};

pub(crate) use hold::{Flags, Hold};
pub(crate) use timeline::Step;
pub(crate) use view::View;

use crate::Error;
use crate::pace::sooner;
use active::Active;
use contact::Contact;
use layout::Layout;
use queue::{Entry, Queue};
use rules::Rules;
use timeline::Timeline;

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
pub struct Keypad<S> {
    layout: Layout,
    rules: Rules,
    timeline: Timeline,
    active: Active,
    keys: S,
    longest: Option<Entry>,
    queue: Queue,
}

impl<const N: usize> Keypad<[KeypadKey; N]> {
    /// Does what [`new`](Self::new) does, for keys of its own, and can make a `static`.
    ///
    /// ```
    /// use dwell_core::{Keypad, KeypadConfig, KeypadKey};
    /// use std::sync::Mutex;
    ///
    /// static KEYPAD: Mutex<Keypad<[KeypadKey; 16]>> = {
    ///     let Ok(keypad) = Keypad::with_own_keys(KeypadConfig::new(10)) else { panic!() };
    ///     Mutex::new(keypad)
    /// };
    /// assert_eq!(KEYPAD.lock().unwrap().held_for(15), Ok(None));
    /// ```
    pub const fn with_own_keys(config: KeypadConfig) -> Result<Self, Error> {
        match config.check(N) {
            Ok(()) => Ok(Self::start(&config, [const { KeypadKey::new() }; N], N)),
            Err(error) => Err(error),
        }
    }
}

impl<S: AsRef<[KeypadKey]> + AsMut<[KeypadKey]>> Keypad<S> {
    /// Starts a keypad with every key up.
    ///
    /// # Errors
    /// Those of [`KeypadConfig::check`].
    #[inline(always)] // The keypad is then built in its place, and not on a small stack.
    pub fn new(config: KeypadConfig, mut keys: S) -> Result<Self, Error> {
        let count = keys.as_ref().len();
        config.check(count)?;
        keys.as_mut().fill_with(KeypadKey::new);
        Ok(Self::start(&config, keys, count))
    }

    #[inline(always)] // As for `new`.
    const fn start(config: &KeypadConfig, keys: S, count: usize) -> Self {
        Self {
            layout: Layout::new(config.columns, count),
            rules: Rules::new(config),
            timeline: Timeline::new(),
            active: Active::NONE,
            keys,
            longest: None,
            queue: Queue::EMPTY,
        }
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
    #[inline(always)] // This saves a tenth of an idle poll.
    pub fn scan(&mut self, rows: &[u32], now: u32) -> Result<(), Error> {
        if rows.len() != self.layout.rows.into() {
            return Err(Error::Length);
        }
        self.timeline.advance(now, &self.rules, self.active.is_empty());
        if !self.active.is_empty() || self.layout.trim(rows).any(|levels| levels != 0) {
            self.scan_rows(rows);
        }
        Ok(())
    }

    #[inline(never)] // An idle scan then does not pay for its registers.
    fn scan_rows(&mut self, rows: &[u32]) {
        let mut step = *self.timeline.step();
        if self.rules.every_edge && !step.is_stall {
            step.ticks = self.replay(step.ticks);
        }
        let mut was_active = core::mem::replace(&mut self.active, Active::NONE);
        let mut row = 1;
        let mut first_key = 0;
        for levels in self.layout.trim(rows) {
            let mut to_visit = levels | was_active.next_row();
            let mut column = 1;
            let mut number = first_key;
            while to_visit != 0 {
                while to_visit & column == 0 {
                    column <<= 1;
                    number += 1;
                }
                to_visit &= !column;
                if self.scan_key(number, levels & column != 0, &step) {
                    self.active.add(row, column);
                }
            }
            row <<= 1;
            first_key += u16::from(self.layout.columns);
        }
    }

    /// If every edge is scanned, no line has changed in these ticks. So this makes the scans that
    /// were due in them, and a late scan gives its events in order. It returns the ticks left.
    fn replay(&mut self, mut ticks: u32) -> u32 {
        while let Some(due) = self.keys_due_in().filter(|&due| due < ticks) {
            for number in 0..self.key_count() {
                let is_closed = self.contact(number).is_some_and(Contact::is_closed);
                self.scan_key(number, is_closed, &Step::plain(due));
            }
            ticks -= due;
        }
        ticks
    }

    /// Tells whether the key is active afterwards.
    fn scan_key(&mut self, number: u16, is_closed: bool, step: &Step) -> bool {
        let Some(key) = self.keys.as_mut().get_mut(usize::from(number)) else { return false };
        if let Some(hold) = key.scan(is_closed, step, &self.rules) {
            let release = Entry::new(number, KeypadEventKind::Release, hold);
            if self.longest.is_none_or(|longest| release.beats(&longest)) {
                self.longest = Some(release);
            }
        }
        let is_active = key.contact().is_active();
        if key.untold(&self.rules).is_some() {
            self.tell(number);
        }
        is_active
    }

    /// Queues the events that a key has to give, and tells whether there was room for them all.
    fn tell(&mut self, number: u16) -> bool {
        let keys = self.keys.as_mut();
        let at = usize::from(number);
        while let Some((kind, hold)) = keys.get(at).and_then(|key| key.untold(&self.rules)) {
            if !self.queue.push(Entry::new(number, kind, hold), keys) {
                return false;
            }
            if let Some(key) = keys.get_mut(at) {
                key.told(kind);
            }
        }
        true
    }

    /// Takes the waiting events one by one, in the order in which they were decided. Those that
    /// you do not take stay.
    ///
    /// Eight more events can wait than there are keys. Beyond that, events are flagged as
    /// [`missed`](KeypadEvent::missed), but each key's presses and releases still alternate.
    pub fn events(&mut self) -> impl Iterator<Item = KeypadEvent> {
        core::iter::from_fn(|| if self.queue.is_empty() { None } else { self.take_event() })
    }

    #[inline(never)] // Most polls find no event, and then do not pay for its registers.
    fn take_event(&mut self) -> Option<KeypadEvent> {
        let entry = self.queue.pop(self.keys.as_mut())?;
        let may_catch_up = self.queue.is_empty() && self.queue.is_behind();
        if may_catch_up && (0..self.key_count()).all(|number| self.tell(number)) {
            self.queue.caught_up();
        }
        Some(entry.event())
    }

    /// Gives each row of a [`scan`](Self::scan) after debouncing: a bit is set if its key is down.
    ///
    /// ```
    /// # use dwell_core::{Keypad, KeypadConfig, KeypadKey};
    /// let mut keypad = Keypad::new(KeypadConfig::new(10), [const { KeypadKey::new() }; 4])?;
    /// keypad.scan(&[0b0100], 0)?;
    /// keypad.scan(&[0b0101], 10)?;
    /// assert!(keypad.down().eq([0b0100]));
    /// # Ok::<(), dwell_core::Error>(())
    /// ```
    pub fn down(&self) -> impl ExactSizeIterator<Item = u32> {
        let mut keys = self.keys.as_ref().iter();
        (0..self.layout.rows).map(move |_| {
            let mut bits = 0;
            for column in 0..self.layout.columns {
                bits |= u32::from(keys.next().is_some_and(|key| key.contact().is_down())) << column;
            }
            bits
        })
    }

    fn key_count(&self) -> u16 {
        self.keys.as_ref().len() as u16 // There are at most 1,024.
    }

    fn contact(&self, number: u16) -> Option<&Contact> {
        self.keys.as_ref().get(usize::from(number)).map(KeypadKey::contact)
    }

    /// How long a key has been held, as of the previous scan, or `None` if it is up. A release
    /// that is still settling does not count.
    ///
    /// # Errors
    /// [`Error::Key`] if the keypad has no such key.
    pub fn held_for(&self, key: u32) -> Result<Option<u32>, Error> {
        let contact = key.try_into().ok().and_then(|key| self.contact(key)).ok_or(Error::Key)?;
        Ok(contact.is_down().then(|| contact.hold().duration))
    }

    /// The release of the longest hold, partial or not. Among equals the largest key wins, then
    /// the first.
    pub fn longest(&self) -> Option<KeypadEvent> {
        self.longest.as_ref().map(Entry::event)
    }

    /// Forgets the longest hold, and nothing else.
    pub fn clear(&mut self) {
        self.longest = None;
    }

    /// The ticks from the previous scan until the next is needed, if no line changes first. It is
    /// 0 while an event waits, and before the first scan. With `None`, a device that scans at
    /// every edge may sleep for any time.
    pub fn next_due(&self) -> Option<u32> {
        if !self.queue.is_empty() {
            return Some(0);
        }
        let mut due = self.timeline.due_in();
        if !self.active.is_empty() {
            due = sooner(due, Some(self.timeline.longest_sleep(&self.rules)));
            due = sooner(due, self.keys_due_in());
        }
        due.map(|due| due + self.timeline.lag())
    }

    fn keys_due_in(&self) -> Option<u32> {
        let mut due = None;
        for key in self.keys.as_ref().iter().filter(|key| key.contact().is_active()) {
            due = sooner(due, key.contact().due_in(&self.rules));
        }
        due
    }
}

/// What the gestures may ask.
impl<S: AsRef<[KeypadKey]> + AsMut<[KeypadKey]>> Keypad<S> {
    pub(crate) fn view(&mut self) -> View<'_> {
        View { keys: self.keys.as_mut(), rules: &self.rules }
    }

    /// The step that led to the latest scan.
    pub(crate) fn step(&self) -> &Step {
        self.timeline.step()
    }

    pub(crate) fn has_event(&self) -> bool {
        !self.queue.is_empty()
    }

    pub(crate) fn is_at_rest(&self) -> bool {
        self.active.is_empty() && self.queue.is_empty()
    }

    /// How long to sleep towards a time that is this far off, so that the sleep is no stall.
    pub(crate) fn sleep_for(&self, ticks: u32) -> u32 {
        ticks.min(self.timeline.longest_sleep(&self.rules)) + self.timeline.lag()
    }
}
