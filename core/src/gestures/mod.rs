//! Taps, presses, holds, repeats and chords, from a keypad's events.
//!
//! Everything is decided at the scan, and by when the edges came. A scan may report an edge long
//! after it, and the caller may read a gesture long after that. The `matcher` looks up each key in
//! the `table`, and puts what it decides in the `outbox`.

mod keys;
mod matcher;
mod outbox;
mod repeats;
mod table;
mod types;

pub use types::{Action, Gesture, GestureKind, GesturesConfig};

use crate::pace::sooner;
use crate::stroke::Stroke;
use crate::{Error, Keypad, KeypadEventKind, KeypadKey};
use matcher::{Matcher, Memory};
use outbox::Outbox;
use table::Table;

/// Turns a [`Keypad`]'s events into gestures, and keeps up to 12 of them until they are taken.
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
/// assert_eq!(gestures.take().and_then(|gesture| gesture.action), Some(1));
/// # Ok::<(), dwell_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Gestures<'a> {
    memory: Memory,
    config: GesturesConfig,
    actions: &'a [Action],
    outbox: Outbox,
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
        if keypad.view().long_press().map_or(config.repeat > 0, |ticks| config.chord > ticks) {
            return Err(Error::Config);
        }
        forget_keys(keypad);
        Ok(Self { memory: Memory::new(), config, actions: &[], outbox: Outbox::new() })
    }

    /// From now on, gives only what these rows list. With none, there is no table. It empties the
    /// queue, and keys that are down give nothing more.
    ///
    /// # Errors
    /// [`Error::Config`] for a row that can never come or has a field with no effect, [`Error::Key`]
    /// for a key that the keypad lacks, and [`Error::Length`] for over 65,535 rows.
    pub fn set_actions<S>(
        &mut self,
        keypad: &mut Keypad<S>,
        actions: &'a [Action],
    ) -> Result<(), Error>
    where
        S: AsRef<[KeypadKey]> + AsMut<[KeypadKey]>,
    {
        let view = keypad.view();
        Table::new(actions, &self.config, view.long_press()).check(view.key_count())?;
        forget_keys(keypad);
        self.actions = actions;
        self.memory = Memory::new();
        self.outbox.clear();
        Ok(())
    }

    /// Does a [`Keypad::scan`], and takes the keypad's events.
    ///
    /// # Errors
    /// Those of the scan.
    #[inline(always)] // As for `Keypad::scan`.
    pub fn scan<S>(&mut self, keypad: &mut Keypad<S>, rows: &[u32], now: u32) -> Result<(), Error>
    where
        S: AsRef<[KeypadKey]> + AsMut<[KeypadKey]>,
    {
        keypad.scan(rows, now)?;
        if !keypad.is_at_rest() || !self.memory.is_at_rest() {
            let is_due = self.memory.pass(keypad.step());
            if is_due || keypad.has_event() {
                self.follow(keypad, is_due);
            }
        }
        Ok(())
    }

    #[inline(never)] // Most scans then do not pay for its registers and its stack.
    fn follow<S>(&mut self, keypad: &mut Keypad<S>, is_due: bool)
    where
        S: AsRef<[KeypadKey]> + AsMut<[KeypadKey]>,
    {
        let table = Table::new(self.actions, &self.config, keypad.view().long_press());
        let (memory, outbox) = (&mut self.memory, &mut self.outbox);

        let mut matcher = Matcher { keypad: keypad.view(), table: &table, memory, outbox };
        matcher.catch_up();
        // Otherwise the scan that found an edge has already fired what was due before it.
        if is_due && matcher.keypad.is_instant() {
            matcher.run_timers();
        }
        loop {
            let event = keypad.events().next();
            let mut matcher = Matcher { keypad: keypad.view(), table: &table, memory, outbox };
            match event.map(|event| (event.kind, event.key as u16)) {
                Some((KeypadEventKind::Press, key)) => matcher.press(key),
                Some((KeypadEventKind::Release, key)) => matcher.release(key),
                Some((KeypadEventKind::LongPress, _)) => {}
                None => return matcher.run_timers(),
            }
        }
    }

    /// Takes the oldest gesture.
    pub fn take(&mut self) -> Option<Gesture> {
        let has_table = !self.actions.is_empty();
        self.outbox.pop().map(|entry| entry.gesture(has_table))
    }

    /// The ticks from the previous scan until the next is needed, as [`Keypad::next_due`] gives
    /// them. It is 0 while a gesture waits.
    pub fn next_due<S>(&self, keypad: &Keypad<S>) -> Option<u32>
    where
        S: AsRef<[KeypadKey]> + AsMut<[KeypadKey]>,
    {
        if !self.outbox.is_empty() {
            return Some(0);
        }
        sooner(keypad.next_due(), self.memory.next_due().map(|due| keypad.sleep_for(due)))
    }
}

/// Makes the keys that are down give nothing more.
fn forget_keys<S: AsRef<[KeypadKey]> + AsMut<[KeypadKey]>>(keypad: &mut Keypad<S>) {
    keypad.events().for_each(drop);
    let mut view = keypad.view();
    for key in 0..view.key_count() {
        if let Some(stroke) = view.stroke_mut(key) {
            *stroke = Stroke::NONE;
        }
    }
}
