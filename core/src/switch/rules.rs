//! The limits by which stalls and holds are judged.

use super::flags::Flags;
use super::types::KeypadConfig;
use crate::windows::STALL_WINDOWS;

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
    /// The debounce time.
    pub window: u16,
    /// This is 0 if there is none.
    pub long_press: u32,
    /// The longest step that is no stall, if the caller has said, or else 0.
    pub promise: u32,
}

impl Rules {
    #[inline(always)] // A C compiler can then work out a constant config as it compiles `dwell.c`.
    pub const fn new(config: &KeypadConfig) -> Self {
        Self {
            every_edge: config.every_edge,
            long_press_at_start_up: config.long_press_at_start_up,
            // One tick can be no time at all.
            window: if config.debounce == 1 { 2 } else { config.debounce },
            long_press: if let Some(ticks) = config.long_press { ticks.get() } else { 0 },
            promise: match config.max_gap {
                Some(max_gap) => max_gap.get(),
                None if config.every_edge => u32::MAX,
                None => 0,
            },
        }
    }

    /// The longest step that is no stall, in a loop of this pace.
    #[inline(never)]
    pub fn longest_step(&self, pace: u32) -> u32 {
        if self.promise > 0 {
            return self.promise;
        }
        let (window, pace) = (u32::from(self.window), pace.max(1));
        // A step that counts in full must be small beside a long press.
        let mut floor = STALL_WINDOWS * window;
        if self.long_press > 0 {
            let eighth = self.long_press / 8;
            floor = if window > 0 { floor.min(eighth) } else { eighth };
        } else if window == 0 {
            return pace.min(u32::MAX / STALL_PACES) * STALL_PACES;
        }
        // Two windows are never a stall. A pace is under half of the clock's period.
        floor.max(pace.max(window).wrapping_mul(2))
    }

    /// How long a key must stay closed after this stall to get its time back.
    pub fn wait_after(&self, stall: u32) -> u32 {
        if self.long_press > 0 {
            self.long_press.div_ceil(2)
        } else if self.window > 0 {
            WAIT_WINDOWS * u32::from(self.window)
        } else {
            stall
        }
    }

    /// Whether a hold with these flags is a finger that stayed through a reboot.
    pub fn is_left_over(&self, flags: Flags) -> bool {
        flags.has(Flags::AT_START_UP) && !self.long_press_at_start_up
    }
}
