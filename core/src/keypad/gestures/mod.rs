//! Counted taps, long presses, repeats and chords, from a keypad's events.
//!
//! Everything is decided at the scan, and by when the edges came. A scan may report an edge long
//! after it, and the caller may read a gesture long after that.

mod outbox;

pub use outbox::{Gesture, GestureKind};

use super::hold::{Flags, Hold};
use super::types::KeypadEventKind;
use super::{Keypad, KeypadKey, sooner};
use crate::Error;
use outbox::{Entry, Outbox};

const NOBODY: u16 = u16::MAX;

/// Which gestures to look for. Times are in the keypad's ticks, and 0 turns each off.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct GesturesConfig {
    /// The longest pause between the taps of one gesture.
    pub multi_tap: u32,
    /// The time between repeats, after a long press.
    pub repeat: u32,
    /// The longest time between the presses of two keys that act as one.
    pub chord: u32,
}

/// Turns a [`Keypad`]'s events into gestures, and keeps up to 8 of them until they are taken.
///
/// ```
/// use dwell_core::{GestureKind, Gestures, GesturesConfig, Keypad, KeypadConfig, KeypadKey};
///
/// let mut keypad = Keypad::new(KeypadConfig::new(10), [KeypadKey::new()])?;
/// let mut config = GesturesConfig::default();
/// config.multi_tap = 300;
/// let mut gestures = Gestures::new(config);
/// for now in 0..1000 {
///     let closed = (100..180).contains(&now) || (300..380).contains(&now);
///     gestures.scan(&mut keypad, &[closed.into()], now)?;
/// }
/// assert_eq!(gestures.take().map(|it| (it.kind, it.count)), Some((GestureKind::Tap, 2)));
/// # Ok::<(), dwell_core::Error>(())
/// ```
#[derive(Clone, Debug)]
#[repr(C)] // The small fields come first, as in `Keypad`.
pub struct Gestures {
    chord_stage: ChordStage,
    is_repeating: bool,
    /// The keys of the chord that are still down, the lower first.
    chord: [u16; 2],
    /// The key that was pressed last, and its taps that are not told yet.
    run: Entry,
    /// When that key was pressed or, once it is up, released.
    edge_at: u32,
    now: u32,
    /// How much of its hold the long press and the repeats stand for.
    repeated: u32,
    config: GesturesConfig,
    outbox: Outbox,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum ChordStage {
    Forming,
    /// One key has been held for a long press. The other may yet turn out to have left before.
    HalfLong,
    Told,
}

impl Gestures {
    /// Starts with no gesture.
    #[inline(always)]
    pub const fn new(config: GesturesConfig) -> Self {
        Self {
            chord_stage: ChordStage::Told,
            is_repeating: false,
            chord: [NOBODY; 2],
            run: Entry::new([NOBODY; 2], GestureKind::Tap, 0, Hold::NONE),
            edge_at: 0,
            now: 0,
            repeated: 0,
            config,
            outbox: Outbox::new(),
        }
    }

    /// Does a [`Keypad::scan`], and takes the keypad's events. Pass the same keypad every time.
    ///
    /// # Errors
    /// Those of the scan.
    pub fn scan<S>(&mut self, keypad: &mut Keypad<S>, rows: &[u32], now: u32) -> Result<(), Error>
    where
        S: AsRef<[KeypadKey]> + AsMut<[KeypadKey]>,
    {
        keypad
            .scan(rows, now)
            .map(|()| self.follow(keypad, now.wrapping_add(keypad.timeline.lag())))
    }

    #[inline(never)]
    fn follow<S: AsRef<[KeypadKey]> + AsMut<[KeypadKey]>>(
        &mut self,
        keypad: &mut Keypad<S>,
        now: u32,
    ) {
        self.now = now;
        while let Some(event) = keypad.take_event() {
            let (key, keys) = (event.key as u16, keypad.keys.as_ref());
            let Some(source) = keys.get(usize::from(key)) else { continue };
            let hold = source.contact().hold();
            match event.kind {
                KeypadEventKind::Press => self.press(key, source, keys, now),
                KeypadEventKind::LongPress => {
                    self.long_press(key, hold, keypad.rules.long_press.map_or(0, Into::into))
                }
                KeypadEventKind::Release => {
                    self.release(key, hold, keypad.rules.long_in(hold) == Some(0), now)
                }
            }
        }
        let Some(last) = keypad.keys.as_ref().get(usize::from(self.run.key)) else { return };
        if !last.contact().is_down() {
            // A burst may be the next tap, so the pause is over when that begins.
            self.end_pause(now.wrapping_sub(last.contact().settling_for().unwrap_or(0)));
        } else if !(last.contact().settling_for().is_some()
            && last.contact().hold().flags.has(Flags::PARTIAL))
        {
            self.repeat(last.contact().hold());
        }
    }

    #[inline(always)]
    fn press(&mut self, key: u16, pressed: &KeypadKey, keys: &[KeypadKey], now: u32) {
        let at = now
            .wrapping_sub(pressed.contact().hold().duration)
            .wrapping_sub(pressed.contact().settling_for().unwrap_or(0));
        if key == self.run.key {
            self.end_pause(at);
        } else {
            self.tell_taps();
            // Two presses that one scan reports come in the order of their keys, and not of time.
            let after = at.wrapping_sub(self.edge_at).cast_signed();
            if let Some(other) = keys.get(usize::from(self.run.key))
                && after.unsigned_abs() <= self.config.chord
                && self.config.chord > 0
                && self.chord == [NOBODY; 2]
                && other.contact().is_down()
                && other.contact().hold().duration >= after.max(0).cast_unsigned()
                && !self.is_repeating
                && other.contact().hold().flags.has(Flags::AT_START_UP)
                    == pressed.contact().hold().flags.has(Flags::AT_START_UP)
            {
                self.chord = [key.min(self.run.key), key.max(self.run.key)];
                self.chord_stage = ChordStage::Forming;
            }
        }
        (self.run.key, self.edge_at, self.is_repeating) = (key, at, false);
    }

    #[inline(always)]
    fn long_press(&mut self, key: u16, hold: Hold, long_press: u32) {
        let mut keys = [key, NOBODY];
        if self.chord.contains(&key) {
            let stage = self.chord_stage;
            self.chord_stage =
                if stage == ChordStage::Forming { ChordStage::HalfLong } else { ChordStage::Told };
            if stage != ChordStage::HalfLong {
                return;
            }
            keys = self.chord;
        }
        let is_last = keys.contains(&self.run.key);
        if is_last {
            self.tell_taps();
        }
        let is_told = self.outbox.push(&Entry::new(keys, GestureKind::LongPress, 1, hold));
        if is_last {
            (self.is_repeating, self.repeated) = (is_told, long_press);
        }
    }

    #[inline(always)]
    fn release(&mut self, key: u16, hold: Hold, is_long: bool, now: u32) {
        let (mut keys, mut is_tap) = ([key, NOBODY], !is_long);
        if key == self.run.key {
            if hold.flags.has(Flags::PARTIAL) {
                // When it ended is uncertain, so a repeat now could come after the finger has left.
                self.edge_at = now;
            } else {
                self.repeat(hold);
                self.edge_at = self.edge_at.wrapping_add(hold.duration);
            }
        }
        if self.chord.contains(&key) {
            (keys, is_tap) = (self.chord, self.chord_stage != ChordStage::Told);
            self.chord = keys.map(|other| if other == key { NOBODY } else { other });
            self.chord_stage = ChordStage::Told;
        }
        self.is_repeating &= !keys.contains(&self.run.key);
        if !is_tap || hold.flags.has(Flags::AT_START_UP) {
            return;
        }
        if keys == [self.run.key, NOBODY] {
            self.run = Entry::new(keys, GestureKind::Tap, self.run.count.saturating_add(1), hold);
        } else {
            self.outbox.push(&Entry::new(keys, GestureKind::Tap, 1, hold));
        }
    }

    /// Repeats are counted from the time held, so a stall neither invents nor loses any.
    #[inline(never)]
    fn repeat(&mut self, hold: Hold) {
        let (every, key) = (self.config.repeat, self.run.key);
        let keys = if self.chord.contains(&key) { self.chord } else { [key, NOBODY] };
        while self.is_repeating && every > 0 && hold.duration.saturating_sub(self.repeated) >= every
        {
            self.repeated += every;
            self.outbox.push(&Entry::new(keys, GestureKind::Repeat, 1, hold));
        }
    }

    /// Tells the run of taps, if a pause that lasts until this time is too long for it.
    #[inline(always)]
    fn end_pause(&mut self, at: u32) {
        if at.wrapping_sub(self.edge_at) > self.config.multi_tap || self.config.multi_tap == 0 {
            self.tell_taps();
        }
    }

    #[inline(never)]
    fn tell_taps(&mut self) {
        if self.run.count > 0 {
            self.outbox.push(&self.run);
            self.run.count = 0;
        }
    }

    /// Takes the oldest gesture.
    #[inline(always)]
    pub fn take(&mut self) -> Option<Gesture> {
        self.outbox.pop()
    }

    /// The ticks from the previous scan until the next is needed, as [`Keypad::next_due`] gives
    /// them. It is 0 while a gesture waits.
    #[inline(always)]
    pub fn next_due<S>(&self, keypad: &Keypad<S>) -> Option<u32>
    where
        S: AsRef<[KeypadKey]> + AsMut<[KeypadKey]>,
    {
        let keypad_due = keypad.next_due();
        if keypad_due == Some(0) || !self.outbox.is_empty() {
            return Some(0);
        }
        // The keypad asks for the scan that ends a burst, and nothing is decided before that.
        let last = keypad
            .keys
            .as_ref()
            .get(usize::from(self.run.key))
            .filter(|key| key.contact().settling_for().is_none());
        let (limit, spent) = match last {
            Some(last) if self.is_repeating => {
                (self.config.repeat, last.contact().hold().duration.wrapping_sub(self.repeated))
            }
            Some(last) if self.run.count > 0 && !last.contact().is_down() => {
                (self.config.multi_tap.saturating_add(1), self.now.wrapping_sub(self.edge_at))
            }
            _ => (0, 0),
        };
        sooner(keypad_due, Some(limit.saturating_sub(spent)).filter(|&due| due > 0))
    }
}
