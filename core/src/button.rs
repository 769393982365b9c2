//! One key, with no queue.

use crate::switch::{Contact, Timeline, plain};
use crate::{Error, KeypadConfig, KeypadEvent};

/// Debounces one key, in about a quarter of a [`Keypad`](crate::Keypad)'s memory.
///
/// If you take its events after each scan, it gives what a keypad of one key would. It has no
/// queue, so it keeps only one hold that you have not taken. A second is flagged as
/// [`missed`](KeypadEvent::missed).
///
/// ```
/// use dwell_core::KeypadEventKind::{Press, Release};
/// use dwell_core::{Button, KeypadConfig};
///
/// let mut button = Button::new(KeypadConfig::new(10))?;
/// let mut events = Vec::new();
/// for now in 0..400 {
///     button.scan((100..300).contains(&now), now);
///     events.extend(button.events().map(|event| (event.kind, event.duration)));
/// }
/// assert_eq!(events, [(Press, 0), (Release, 200)]);
/// # Ok::<(), dwell_core::Error>(())
/// ```
#[derive(Clone, Debug)]
#[cfg_attr(test, derive(PartialEq, Eq, Hash))]
#[repr(C)] // As for `Timeline`.
pub struct Button {
    pub(crate) contact: Contact,
    pub(crate) timeline: Timeline,
}

impl Button {
    /// Starts a button that is up.
    ///
    /// # Errors
    /// Those of [`KeypadConfig::check`].
    #[inline(always)] // As for `Keypad::new`.
    pub const fn new(config: KeypadConfig) -> Result<Self, Error> {
        match config.check(1) {
            Ok(()) => Ok(Self { contact: Contact::new(), timeline: Timeline::new(&config) }),
            Err(error) => Err(error),
        }
    }

    /// Reports the level of the line. `now` is as for [`Keypad::scan`](crate::Keypad::scan).
    #[inline]
    pub fn scan(&mut self, is_closed: bool, now: u32) {
        let is_active = self.contact.is_active();
        self.timeline.advance(now, !is_active);
        if is_closed || is_active {
            self.contact.scan(is_closed, &self.timeline);
        }
    }

    /// Takes the waiting events one by one. Their `key` is 0.
    pub fn events(&mut self) -> impl Iterator<Item = KeypadEvent> {
        core::iter::from_fn(|| {
            if !self.contact.has_news() {
                return None;
            }
            let (kind, duration) = plain::tell(&mut self.contact, &self.timeline);
            Some(KeypadEvent::new(0, kind, duration, plain::flags(&self.contact)))
        })
    }

    /// How long it has been held, as of the previous scan, or `None` if it is up.
    pub fn held_for(&self) -> Option<u32> {
        self.contact.held_for()
    }

    /// The ticks until the next scan is needed, as [`Keypad::next_due`](crate::Keypad::next_due)
    /// gives them.
    pub fn next_due(&self) -> Option<u32> {
        self.timeline.next_due(self.contact.due_in(&self.timeline))
    }
}
