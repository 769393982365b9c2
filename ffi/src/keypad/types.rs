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

/// Part of the hold was not seen well, so `duration` is uncertain, and most likely short. The hold
/// met a stall, began at start-up, had a burst of over 16 times `debounce`, or reached `UINT32_MAX`.
pub const DWELL_KEYPAD_PARTIAL: u32 = 1;
/// Events were taken too late, so this one may be late, or whole holds may be lost near it.
/// A RELEASE that is PARTIAL as well may have lost its duration, and is no tap.
pub const DWELL_KEYPAD_MISSED: u32 = 2;
/// The key was already down at the first scan, or less than `debounce` after it. Each event of that
/// hold has this flag. Do not take it for a tap, unless you set `long_press_at_start_up`.
pub const DWELL_KEYPAD_AT_START_UP: u32 = 4;

const _: () = {
    assert!(DWELL_KEYPAD_RELEASE == KeypadEventKind::Release as u32);
    assert!(DWELL_KEYPAD_PRESS == KeypadEventKind::Press as u32);
    assert!(DWELL_KEYPAD_LONG_PRESS == KeypadEventKind::LongPress as u32);
};

/// A keypad. You may move it with `memcpy`, but must then stop using the original.
#[repr(C)]
pub struct dwell_keypad {
    #[cfg(target_arch = "avr")]
    opaque: [u8; 194],
    #[cfg(not(target_arch = "avr"))]
    opaque: [u32; 60],
}

/// A keypad's memory for one key. Declare an array of them, and give it to init.
#[repr(C)]
pub struct dwell_keypad_key {
    #[cfg(target_arch = "avr")]
    opaque: [u8; 33],
    #[cfg(not(target_arch = "avr"))]
    opaque: [u32; 9],
}

/// How a keypad or a button is set up. Most programs set only `debounce`. Times are in ticks.
#[repr(C)]
pub struct dwell_keypad_config {
    /// How many keys a row has, from 1 to 32. 0 means 32.
    pub columns: u32,
    /// How long a line must keep its level before the key counts as down or up: at most 65,535.
    /// 10 ms suits most switches. With 0, each change counts at once. 1 counts as 2.
    pub debounce: u32,
    /// Leave this 0, and the keypad works out what a stall is. If you set it, a step between two scans
    /// is a stall only if it is longer than this, and its time is then never added back.
    pub max_gap: u32,
    /// A hold that lasts this long gives a LONG_PRESS, even if it is over before you ask. 0 turns
    /// long presses off.
    pub long_press: u32,
    /// 0 if you poll, in a loop or from a timer. 1 if you scan at every change of a line: then
    /// scan once at start-up, from a pin-change interrupt, and from the main loop with that
    /// interrupt masked.
    pub every_edge: u32,
    /// 1 if a key that is down at start-up counts as any other, as it should on a device that boots because
    /// a key is pressed. With 0, a finger that stays through a reboot gives no long press, and no tap.
    pub long_press_at_start_up: u32,
    pub reserved: [u32; 2],
}

impl dwell_keypad_config {
    #[inline(always)] // A C compiler can then work out a constant config as it compiles `dwell.c`.
    pub(crate) fn to_core(&self) -> Result<KeypadConfig> {
        config::reserved(self.reserved)?;
        let mut core = KeypadConfig::new(self.debounce.try_into().or(Err(Refusal::Config))?);
        if self.columns != 0 {
            core.columns = self.columns.try_into().or(Err(Refusal::Config))?;
        }
        core.max_gap = NonZeroU32::new(self.max_gap);
        core.long_press = NonZeroU32::new(self.long_press);
        core.every_edge = config::switch(self.every_edge)?;
        core.long_press_at_start_up = config::switch(self.long_press_at_start_up)?;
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
    /// Any of `DWELL_KEYPAD_PARTIAL`, `_MISSED` and `_AT_START_UP`. Later releases may add flags.
    pub flags: u32,
    pub reserved: [u32; 2],
}

impl From<KeypadEvent> for dwell_keypad_event {
    fn from(event: KeypadEvent) -> Self {
        let KeypadEvent { key, kind, duration, .. } = event;
        let flags = flags(event.partial, event.missed, event.at_start_up);
        Self { key, kind: kind as u32, duration, flags, reserved: [0; 2] }
    }
}

pub(crate) fn flags(partial: bool, missed: bool, at_start_up: bool) -> u32 {
    u32::from(partial) * DWELL_KEYPAD_PARTIAL
        + u32::from(missed) * DWELL_KEYPAD_MISSED
        + u32::from(at_start_up) * DWELL_KEYPAD_AT_START_UP
}
