//! The limits by which stalls and holds are judged, worked out once from a config.

use super::flags::Flags;
use super::types::KeypadConfig;
use crate::pace::STALL_WINDOWS;

/// With no long press, a key must stay closed for this many windows to get a stall back.
const WAIT_WINDOWS: u32 = 32;
/// With neither a window nor a long press, a step of over this many paces is a stall.
const STALL_PACES: u32 = 32;

#[derive(Clone, Debug)]
#[cfg_attr(test, derive(PartialEq, Eq, Hash))]
#[repr(C)] // As for `Timeline`.
pub(crate) struct Rules {
    pub every_edge: bool,
    long_press_at_start_up: bool,
    /// Whether the caller has said how long a step can be. That is then the `floor`.
    pub is_promised: bool,
    /// The debounce time.
    pub window: u16,
    /// This is 0 if there is none.
    pub long_press: u32,
    /// No step up to this is a stall.
    floor: u32,
    /// A tap is over within this. It is 0 if no setting tells.
    wait: u32,
}

impl Rules {
    #[inline(always)] // A C compiler can then work out a constant config as it compiles `dwell.c`.
    pub const fn new(config: &KeypadConfig) -> Self {
        // One tick can be no time at all.
        let window = if config.debounce == 1 { 2 } else { config.debounce as u32 };
        let long_press = if let Some(ticks) = config.long_press { ticks.get() } else { 0 };
        let floor = match config.max_gap {
            Some(max_gap) => max_gap.get(),
            None if config.every_edge => u32::MAX,
            None => floor(window, long_press),
        };
        Self {
            every_edge: config.every_edge,
            long_press_at_start_up: config.long_press_at_start_up,
            is_promised: config.max_gap.is_some() || config.every_edge,
            window: window as u16,
            long_press,
            floor,
            wait: if long_press == 0 { WAIT_WINDOWS * window } else { long_press.div_ceil(2) },
        }
    }

    /// The longest step that is no stall, in a loop of this pace.
    pub fn longest_step(&self, pace: u32) -> u32 {
        let pace = pace.max(1);
        if self.is_promised {
            self.floor
        } else if self.wait == 0 {
            pace.min(u32::MAX / STALL_PACES) * STALL_PACES
        } else {
            self.floor.max(pace.wrapping_mul(2)) // A pace is under half of the clock's period.
        }
    }

    /// How long a key must stay closed after this stall to get its time back.
    pub fn wait_after(&self, stall: u32) -> u32 {
        if self.wait == 0 { stall } else { self.wait }
    }

    /// Whether a hold with these flags is a finger that stayed through a reboot.
    pub fn is_left_over(&self, flags: Flags) -> bool {
        flags.has(Flags::AT_START_UP) && !self.long_press_at_start_up
    }
}

/// A step that counts in full must be small beside a long press, but two windows are never a stall.
const fn floor(window: u32, long_press: u32) -> u32 {
    let eighth = long_press / 8;
    if long_press == 0 || window > 0 && STALL_WINDOWS * window < eighth {
        STALL_WINDOWS * window
    } else if eighth < 2 * window {
        2 * window
    } else {
        eighth
    }
}
