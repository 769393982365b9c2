//! The limits by which a keypad judges stalls and holds, worked out once from its config.

use core::num::NonZeroU32;

use super::hold::{Flags, Hold};
use super::types::KeypadConfig;
use crate::pace::{Pace, STALL_WINDOWS};

/// With no long press, a key must stay closed for this many windows to get a stall back.
const WAIT_WINDOWS: u32 = 32;
/// With no other scale, a step of over this many paces is a stall.
const STALL_PACES: u32 = 32;
/// A stall of over this many waits is never added back.
const MOST_WAITS: u32 = 8;

#[derive(Clone, Debug)]
#[cfg_attr(test, derive(PartialEq, Eq, Hash))]
pub(super) struct Rules {
    pub debounce: u16,
    pub every_edge: bool,
    long_press_at_start_up: bool,
    pub long_press: Option<NonZeroU32>,
    scale: Scale,
}

/// What tells a long step from a short one.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(test, derive(PartialEq, Eq, Hash))]
enum Scale {
    /// No step up to `floor` is a stall, and a tap is over within `wait`.
    Settings { floor: u32, wait: u32 },
    /// With no window and no long press, there is only the pace.
    Pace,
    /// The caller has said how long a step can be.
    Promise { longest_step: u32 },
}

impl Rules {
    #[inline(always)] // A C compiler can then work out a constant config as it compiles `dwell.c`.
    pub const fn new(config: &KeypadConfig) -> Self {
        // One tick can be no time at all.
        let debounce = if config.debounce == 1 { 2 } else { config.debounce };
        let window = debounce as u32;
        let scale = match (config.max_gap, config.long_press) {
            (Some(max_gap), _) => Scale::Promise { longest_step: max_gap.get() },
            _ if config.every_edge => Scale::Promise { longest_step: u32::MAX },
            (None, None) if window == 0 => Scale::Pace,
            (None, None) => {
                Scale::Settings { floor: STALL_WINDOWS * window, wait: WAIT_WINDOWS * window }
            }
            (None, Some(long_press)) => Scale::Settings {
                floor: floor(window, long_press.get()),
                wait: long_press.get().div_ceil(2),
            },
        };
        Self {
            debounce,
            every_edge: config.every_edge,
            long_press_at_start_up: config.long_press_at_start_up,
            long_press: config.long_press,
            scale,
        }
    }

    /// The longest step that is no stall.
    pub fn longest_step(&self, pace: &Pace<u32>) -> u32 {
        match self.scale {
            Scale::Settings { floor, .. } => pace.longest_step(floor),
            Scale::Pace => pace.ticks().saturating_mul(STALL_PACES),
            Scale::Promise { longest_step } => longest_step,
        }
    }

    /// How long a key must stay closed after this stall to get its time back, if it ever can.
    pub fn wait_after(&self, stall: u32) -> Option<u32> {
        match self.scale {
            // This one is too short both to hide a pause and to make a long press.
            Scale::Settings { wait, .. } if stall <= wait / 2 => Some(0),
            Scale::Settings { wait, .. } => (stall.div_ceil(MOST_WAITS) <= wait).then_some(wait),
            Scale::Pace => Some(stall),
            Scale::Promise { .. } => None,
        }
    }

    /// Whether a hold with these flags is a finger that stayed through a reboot.
    pub fn is_left_over(&self, flags: Flags) -> bool {
        flags.has(Flags::AT_START_UP) && !self.long_press_at_start_up
    }

    /// The ticks until this hold is a long press, if it can be one. It is 0 once it is.
    pub fn long_in(&self, hold: Hold) -> Option<u32> {
        let long_press = self.long_press.filter(|_| !self.is_left_over(hold.flags))?;
        Some(long_press.get().saturating_sub(hold.duration))
    }
}

/// A step that counts in full must be small beside a long press, but two windows are never a stall.
const fn floor(window: u32, long_press: u32) -> u32 {
    let eighth = long_press / 8;
    if window > 0 && STALL_WINDOWS * window < eighth {
        STALL_WINDOWS * window
    } else if eighth < 2 * window {
        2 * window
    } else {
        eighth
    }
}
