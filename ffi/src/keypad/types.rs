//! The keypad's structs and constants, and how they map to `core`'s.

use core::num::NonZeroU32;

use dwell_core::{KeypadConfig, KeypadEvent, KeypadEventKind};

use crate::config;
use crate::status::{Refusal, Result};

/// The key is up again. `duration` is the whole hold.
pub const DWELL_KEYPAD_RELEASE: u32 = 0;
/// The key is down. `duration` is 0.
pub const DWELL_KEYPAD_PRESS: u32 = 1;
/// The hold has reached `long_press`. `duration` is the time held so far.
pub const DWELL_KEYPAD_LONG_PRESS: u32 = 2;

/// Part of the hold was not seen well, and is left out of `duration`. This is a warning, and not
/// a proven lower bound. A hold gets the flag if:
/// - a gap came while the key was down or in a burst (see `dwell_keypad_scan`);
/// - its press or release began at a gap, or less than `debounce` after one;
/// - one of its bursts was too long to be bounce: over 8 times `debounce` and, if you poll, over
///   two polls (that burst adds no time); or
/// - its duration stopped at `UINT32_MAX`.
pub const DWELL_KEYPAD_PARTIAL: u32 = 1;
/// The key ended another hold before you took this RELEASE. The holds are reported as one, with
/// the longest of their durations, and PARTIAL if any of them was.
pub const DWELL_KEYPAD_MISSED: u32 = 2;

const _: () = {
    assert!(DWELL_KEYPAD_RELEASE == KeypadEventKind::Release as u32);
    assert!(DWELL_KEYPAD_PRESS == KeypadEventKind::Press as u32);
    assert!(DWELL_KEYPAD_LONG_PRESS == KeypadEventKind::LongPress as u32);
};

/// A keypad. You may move it with `memcpy`, but must then stop using the original.
#[repr(C)]
pub struct dwell_keypad {
    opaque: [u64; 10],
}

/// A keypad's memory for one key. Declare an array of them, and give it to init.
#[repr(C)]
pub struct dwell_keypad_key {
    opaque: [u32; 4],
}

/// How a keypad is set up. Most programs set only `debounce`. Times are in ticks.
#[repr(C)]
pub struct dwell_keypad_config {
    /// How many keys a row has, from 1 to 32. 0 means 32.
    pub columns: u32,
    /// How long a line must stay unchanged before the key counts as down or up: at most 65,535.
    /// 10 ms suits most switches. With 0, each change counts at once.
    pub debounce: u32,
    /// The longest step between two scans that still counts towards a hold. 0 follows your loop: it
    /// is 32 times `debounce`, or twice the previous step if that is more. With `every_edge` or
    /// with no debounce, 0 means 2^31 - 1, as any larger value does. In those two modes, set it if
    /// your loop can stall, or if your clock can be reset or wraps before 2^32.
    pub max_gap: u32,
    /// A hold that lasts this long gives a LONG_PRESS, even if it is over before you ask. A key
    /// that was already down at the first scan, or less than `debounce` after it, gives none.
    /// 0 turns long presses off.
    pub long_press: u32,
    /// 0 if you poll, in a loop or from a timer. 1 if you scan at every change of a line: then
    /// scan once at start-up, from a pin-change interrupt, and from the main loop with that
    /// interrupt masked.
    pub every_edge: u32,
    pub reserved: [u32; 3],
}

impl dwell_keypad_config {
    #[inline(always)]
    pub(crate) fn to_core(&self) -> Result<KeypadConfig> {
        config::reserved(&self.reserved)?;
        let mut core = KeypadConfig::new(self.debounce.try_into().or(Err(Refusal::Config))?);
        if self.columns != 0 {
            core.columns = self.columns.try_into().or(Err(Refusal::Config))?;
        }
        core.max_gap = NonZeroU32::new(self.max_gap);
        core.long_press = NonZeroU32::new(self.long_press);
        core.every_edge = config::switch(self.every_edge)?;
        Ok(core)
    }
}

/// Something that a key did.
#[repr(C)]
pub struct dwell_keypad_event {
    pub key: u32,
    /// `DWELL_KEYPAD_PRESS`, `_LONG_PRESS` or `_RELEASE`. Later releases may add kinds.
    pub kind: u32,
    /// In ticks, from the first edge of the press.
    pub duration: u32,
    /// Any of `DWELL_KEYPAD_PARTIAL` and `DWELL_KEYPAD_MISSED`. Later releases may add flags.
    pub flags: u32,
    pub reserved: [u32; 2],
}

impl From<KeypadEvent> for dwell_keypad_event {
    #[inline(always)]
    fn from(KeypadEvent { key, kind, duration, partial, missed, .. }: KeypadEvent) -> Self {
        let flags =
            u32::from(partial) * DWELL_KEYPAD_PARTIAL + u32::from(missed) * DWELL_KEYPAD_MISSED;
        Self { key, kind: kind as u32, duration, flags, reserved: [0; 2] }
    }
}
