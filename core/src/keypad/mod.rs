//! The keypad: many contacts, the one queue, and plain events.
//!
//! A scan shows its step to each key that is active or closed. If that gives any contact news, a
//! teller turns the news into entries of the `queue`, oldest first. The gestures are the other teller.

mod key;
mod layout;
mod queue;

pub use queue::KeypadKey;

pub(crate) use key::{Key, Stroke, Taken};
pub(crate) use queue::{Entry, Index, Queue};

use core::ops::Range;

use crate::switch::{Contact, Flags, NEVER, Timeline, plain};
use crate::{Error, KeypadConfig, KeypadEvent, KeypadEventKind, Tie};
use layout::Layout;

/// Debounces up to 1,024 keys, and gives their presses, long presses and releases as events.
///
/// When the loop suddenly stalls, the hold is flagged as partial, and that time counts only if the
/// key was plainly held through it. So a stall can make a hold too short, but seldom too long.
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
#[repr(C)] // As for `Timeline`.
pub struct Keypad<S> {
    /// Every contact that is active lies in this range, so a scan can pass over the other keys.
    active: Range<Index>,
    layout: Layout,
    pub(crate) timeline: Timeline,
    longest: Option<Longest>,
    pub(crate) queue: Queue<S>,
}

#[derive(Clone, Copy, Debug)]
struct Longest {
    duration: u32,
    key: Index,
    flags: Flags,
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
        // Without the count, this would divide by the size of a key, which small CPUs cannot.
        for at in 0..count {
            if let Some(key) = keys.as_mut().get_mut(at) {
                *key = KeypadKey::new();
            }
        }
        Ok(Self::start(&config, keys, count))
    }

    #[inline(always)] // As for `new`.
    const fn start(config: &KeypadConfig, keys: S, count: usize) -> Self {
        Self {
            layout: Layout::new(config.columns, count),
            active: 0..0,
            timeline: Timeline::new(config),
            longest: None,
            queue: Queue::new(keys),
        }
    }

    /// How many rows the keys fill.
    pub fn row_count(&self) -> usize {
        self.layout.rows.into()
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
    #[inline(always)] // As for `Timeline::advance`.
    pub fn scan(&mut self, rows: &[u32], now: u32) -> Result<(), Error> {
        if self.scan_contacts(rows, now)? {
            self.tell();
            self.note_rest();
        }
        Ok(())
    }

    /// Tells whether any contact has news.
    #[inline(always)] // As for `Timeline::advance`.
    pub(crate) fn scan_contacts(&mut self, rows: &[u32], now: u32) -> Result<bool, Error> {
        if rows.len() != self.row_count() {
            return Err(Error::Length);
        }
        self.timeline.advance(now, self.active.end == 0);
        Ok((self.active.end > 0 || self.layout.is_any_closed(rows)) && self.scan_rows(rows))
    }

    #[inline(never)] // An idle scan then does not pay for its registers.
    fn scan_rows(&mut self, rows: &[u32]) -> bool {
        let Range { start, end } = core::mem::replace(&mut self.active, 0..0);
        let (start, end) = (usize::from(start), usize::from(end));
        let mut has_news = false;
        let mut row_end = 0;
        for &levels in rows {
            let mut levels = self.layout.trim(levels);
            let mut number = row_end;
            row_end += usize::from(self.layout.columns);
            while levels != 0 || number < end && number < row_end && start < row_end {
                while levels & 1 == 0 && number < start {
                    levels >>= 1;
                    number += 1;
                }
                has_news |= self.scan_key(number, levels & 1 != 0);
                levels >>= 1;
                number += 1;
            }
        }
        has_news
    }

    /// Tells whether the key has news.
    #[inline(never)] // The keys that are passed over then do not pay for its registers.
    fn scan_key(&mut self, number: usize, is_closed: bool) -> bool {
        let Ok(number) = Index::try_from(number) else { return false };
        let Some(Key { contact, .. }) = self.queue.key(number) else { return false };
        if !is_closed && !contact.is_active() {
            return false;
        }
        let was_down = contact.is_down();
        contact.scan(is_closed, &self.timeline);
        if contact.is_active() {
            if self.active.end == 0 {
                self.active.start = number;
            }
            self.active.end = number + 1;
        }
        if was_down && !contact.is_down() {
            let (duration, flags) = (contact.latest_hold(), contact.flags());
            let score = |duration, key: Index| Tie::LargestKey.score(duration, key.into());
            if self
                .longest
                .is_none_or(|it| score(duration, number).beats(score(it.duration, it.key)))
            {
                let flags = flags.only(Flags::PARTIAL | Flags::AT_START_UP);
                self.longest = Some(Longest { duration, key: number, flags });
            }
        }
        contact.has_news()
    }

    /// Queues the events that the keys have to give, as far as there is room.
    #[inline(never)] // Most scans have no news, and then do not pay for its registers.
    fn tell(&mut self) {
        while let Some(key) =
            oldest(self.active.clone(), |key| self.queue.key(key)?.contact.news_age())
        {
            if !self.queue.has_room() {
                return;
            }
            let Some(Key { contact, .. }) = self.queue.key(key) else { return };
            let (kind, duration) = plain::tell(contact, &self.timeline);
            let entry = Entry { duration, key, flags: plain::flags(contact), ..Entry::UNUSED };
            self.queue.push(&entry, kind as u8);
        }
        self.queue.caught_up();
    }

    /// Telling the news may have left every key at rest, and a sleep is then no stall.
    #[inline(never)]
    pub(crate) fn note_rest(&mut self) {
        if !self.contacts().any(Contact::is_active) {
            self.active = 0..0;
        }
    }

    /// Takes the waiting events one by one, in the order in which they happened. Those that you do
    /// not take stay.
    ///
    /// At least eight more events can wait than there are keys. Beyond that, events are flagged as
    /// [`missed`](KeypadEvent::missed), and the next scan that finds room tells each key as it is.
    pub fn events(&mut self) -> impl Iterator<Item = KeypadEvent> {
        use KeypadEventKind::{LongPress, Press, Release};
        core::iter::from_fn(|| {
            let &mut Entry { duration, key, flags, .. } = self.queue.pop()?;
            let kind = match flags.code() {
                0 => Release,
                1 => Press,
                _ => LongPress,
            };
            Some(KeypadEvent::new(key.into(), kind, duration, flags))
        })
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
        let mut contacts = self.contacts();
        (0..self.layout.rows).map(move |_| {
            let mut bits = 0;
            for column in 0..self.layout.columns {
                bits |= u32::from(contacts.next().is_some_and(Contact::is_down)) << column;
            }
            bits
        })
    }

    fn contacts(&self) -> impl Iterator<Item = &Contact> {
        self.queue.keys().iter().map(|key| &key.key.contact)
    }

    /// How long a key has been held, as of the previous scan, or `None` if it is up. A release
    /// that is still settling does not count.
    ///
    /// # Errors
    /// [`Error::Key`] if the keypad has no such key.
    pub fn held_for(&self, key: u32) -> Result<Option<u32>, Error> {
        let contact = key.try_into().ok().and_then(|key| self.queue.keys().get::<usize>(key));
        Ok(contact.ok_or(Error::Key)?.key.contact.held_for())
    }

    /// The release of the longest hold, partial or not. Among equals the largest key wins, then
    /// the first.
    pub fn longest(&self) -> Option<KeypadEvent> {
        let Longest { duration, key, flags } = self.longest?;
        Some(KeypadEvent::new(key.into(), KeypadEventKind::Release, duration, flags))
    }

    /// Forgets the longest hold, and nothing else.
    pub fn clear(&mut self) {
        self.longest = None;
    }

    /// The ticks from the previous scan until the next is needed, if no line changes first. It is
    /// 0 while an event waits, and before the first scan. With `None`, a device that scans at
    /// every edge may sleep for any time.
    pub fn next_due(&self) -> Option<u32> {
        self.next_due_before(NEVER)
    }

    /// The same, beside another contact that is due in this many ticks.
    pub(crate) fn next_due_before(&self, mut due: u32) -> Option<u32> {
        if self.queue.len() > 0 {
            due = 0;
        } else if self.active.end > 0 {
            for contact in self.contacts() {
                due = due.min(contact.due_in(&self.timeline));
            }
        }
        self.timeline.next_due(due)
    }
}

/// Of these contacts, the number of the one whose news is oldest. The lowest wins a tie.
#[inline(always)] // As for `plain::tell`.
pub(crate) fn oldest(
    numbers: Range<Index>,
    mut age_of: impl FnMut(Index) -> Option<u32>,
) -> Option<Index> {
    let mut oldest = None;
    let mut most = 0;
    for number in numbers.rev() {
        if let Some(age) = age_of(number).filter(|&age| age >= most) {
            oldest = Some(number);
            most = age;
        }
    }
    oldest
}
