//! Taps, presses, holds, repeats and chords.
//!
//! Everything is decided at the scan, and by when the edges came. The `teller` looks at a key only
//! when its contact has news. It asks the `table` for that key's rows, and the key's `stroke` gives
//! what they mean, and sets the alarm for the next thing that time alone can decide. A `chord` is one more key. The `reader` gives each
//! gesture its row as it leaves the queue.

mod chord;
mod reader;
mod repeats;
mod stroke;
mod table;
mod teller;
mod types;

pub use types::{Action, Gesture, GestureKind, GesturesConfig};

use crate::keypad::Stroke;
use crate::switch::Flags;
use crate::{Error, Keypad, KeypadKey};
use chord::Chord;
use table::Table;
use teller::Teller;

/// Turns what a [`Keypad`]'s keys do into gestures. At least 12 can wait in the keypad's queue.
///
/// Each [`Action`] of a table comes at the first moment at which no other row can match. With no
/// table, every key gives counted taps and a long press, and so does every pair that is pressed
/// together.
///
/// ```
/// use dwell_core::{Action, Gestures, GesturesConfig, Keypad, KeypadConfig, KeypadKey};
///
/// const ACTIONS: [Action; 2] = [Action::tap(0), Action::tap(0).taps(2)];
///
/// let mut keypad = Keypad::new(KeypadConfig::new(10), [KeypadKey::new()])?;
/// let mut config = GesturesConfig::default();
/// config.multi_tap = 300;
/// let mut gestures = Gestures::new(config, &mut keypad)?;
/// gestures.set_actions(&mut keypad, &ACTIONS)?;
/// for now in 0..400 {
///     let closed = (100..180).contains(&now) || (300..380).contains(&now);
///     gestures.scan(&mut keypad, &[closed.into()], now)?;
/// }
/// assert_eq!(gestures.take(&mut keypad).and_then(|gesture| gesture.action), Some(1));
/// # Ok::<(), dwell_core::Error>(())
/// ```
#[derive(Clone, Debug)]
#[repr(C)] // As for `Timeline`.
pub struct Gestures<'a> {
    chord: Chord,
    /// The flags that the next gesture gets for those that the reader has dropped.
    dropped: Flags,
    table: Table<'a>,
}

impl<'a> Gestures<'a> {
    /// Starts with no table. Pass the same keypad to every later call. Keys that are down give
    /// nothing.
    ///
    /// # Errors
    /// [`Error::Config`] for a `repeat` with no `long_press`, or a `chord` above `long_press`.
    #[inline(always)] // As for `Keypad::new`.
    pub fn new<S>(config: GesturesConfig, keypad: &mut Keypad<S>) -> Result<Self, Error>
    where
        S: AsRef<[KeypadKey]> + AsMut<[KeypadKey]>,
    {
        let table = Table::new(config, keypad.timeline.rules.long_press)?;
        keypad.queue.clear();
        for key in keypad.queue.keys_mut() {
            key.key.stroke = Stroke::NONE;
            key.key.taps = 0;
        }
        Ok(Self { dropped: Flags::NONE, chord: Chord::new(), table })
    }

    /// From now on, gives only what these rows list. With none, there is no table.
    ///
    /// Gestures that wait go by the new rows. So does a key that is down, if you have taken nothing
    /// of its hold and that has not lasted for `long_press`. Any other gives only the release of its press. The
    /// same slice again changes nothing.
    ///
    /// # Errors
    /// [`Error::Config`] for a row that can never come or has a field with no effect, [`Error::Key`]
    /// for a key that the keypad lacks, and [`Error::Length`] for over 65,535 rows, or 255 on an AVR.
    pub fn set_actions<S>(
        &mut self,
        keypad: &mut Keypad<S>,
        actions: &'a [Action],
    ) -> Result<(), Error>
    where
        S: AsRef<[KeypadKey]> + AsMut<[KeypadKey]>,
    {
        if !self.table.is(actions) {
            self.table.set(actions, keypad.queue.key_count(), &keypad.timeline)?;
            Teller::new(self, keypad).change_table();
        }
        Ok(())
    }

    /// Does a [`Keypad::scan`], and queues gestures in place of the keypad's events.
    ///
    /// # Errors
    /// Those of the scan.
    #[inline(always)] // As for `Keypad::scan`.
    pub fn scan<S>(&mut self, keypad: &mut Keypad<S>, rows: &[u32], now: u32) -> Result<(), Error>
    where
        S: AsRef<[KeypadKey]> + AsMut<[KeypadKey]>,
    {
        let has_news = keypad.scan_contacts(rows, now)?;
        if has_news || self.chord.key.contact.is_active() {
            Teller::new(self, keypad).follow(has_news);
            keypad.note_rest();
        }
        Ok(())
    }

    /// Takes the oldest gesture.
    #[inline(always)] // Most polls find none, and then pay for no call.
    pub fn take<S>(&mut self, keypad: &mut Keypad<S>) -> Option<Gesture>
    where
        S: AsRef<[KeypadKey]> + AsMut<[KeypadKey]>,
    {
        if keypad.queue.len() == 0 { None } else { Teller::new(self, keypad).take() }
    }

    /// The ticks from the previous scan until the next is needed, as [`Keypad::next_due`] gives
    /// them. It is 0 while a gesture waits.
    pub fn next_due<S>(&self, keypad: &Keypad<S>) -> Option<u32>
    where
        S: AsRef<[KeypadKey]> + AsMut<[KeypadKey]>,
    {
        keypad.next_due_before(self.chord.key.contact.due_in(&keypad.timeline))
    }
}
