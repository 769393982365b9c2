//! The limits by which a keypad judges stalls and holds, worked out once from its config.

use super::bits::{AT_START_UP, Flags};
use super::types::{Hold, KeypadConfig};

/// A counter that is further ahead than this has gone backwards.
pub(super) const LONGEST_STEP: u32 = i32::MAX as u32;

#[derive(Clone, Debug)]
#[cfg_attr(test, derive(PartialEq, Eq, Hash))]
#[repr(C)] // The small fields come first, as in `Keypad`.
pub(super) struct Rules {
    pub debounce: u16,
    pub every_edge: bool,
    /// A hold with this flag gives no long press.
    never_long: Flags,
    /// The longest hold that is no long press.
    longest_tap: u32,
    /// A longer stall cannot date an edge.
    pub late: u32,
    /// A longer stall is a gap. It is 0 if no setting gives a scale for that.
    pub gap: u32,
    /// How long a key must stay down after a gap to get that time back. It is 0 if `gap` is the
    /// caller's own, which neither follows the pace nor gives anything back.
    pub wait: u32,
}

impl Rules {
    #[inline(always)]
    pub fn new(config: &KeypadConfig) -> Self {
        // One tick can be no time at all.
        let debounce = if config.debounce == 1 { 2 } else { config.debounce };
        let long_press = config.long_press.map_or(0, |ticks| ticks.get());
        let least = if debounce > 0 { 8 * u32::from(debounce) } else { long_press / 8 };
        // A stall of a quarter of a long press cannot turn two taps into one, and after half of
        // it, a second tap would be over.
        let (mut gap, mut wait) = (4 * least, 4 * least);
        if long_press > 0 {
            (gap, wait) = (gap.min(least.max(long_press / 4)), long_press.div_ceil(2));
        }
        let mut late = least.min(gap / 2);
        if config.every_edge {
            (late, gap) = (LONGEST_STEP, LONGEST_STEP);
        }
        if let Some(max_gap) = config.max_gap {
            (gap, wait) = (max_gap.get(), 0);
            if debounce == 0 {
                late = LONGEST_STEP;
            }
        }
        Self {
            debounce,
            every_edge: config.every_edge,
            never_long: if config.long_press_at_start_up { Flags::NONE } else { AT_START_UP },
            longest_tap: long_press.wrapping_sub(1),
            late,
            gap,
            wait,
        }
    }

    pub fn long_press(&self) -> u32 {
        self.longest_tap.wrapping_add(1)
    }

    #[inline(always)]
    pub fn is_long(&self, hold: Hold) -> bool {
        hold.duration > self.longest_tap(hold.flags)
    }

    /// The longest that a hold with these flags can be, and give no long press.
    #[inline(always)]
    pub fn longest_tap(&self, flags: Flags) -> u32 {
        if flags.has(self.never_long) { u32::MAX } else { self.longest_tap }
    }
}
