//! The settings by which a meter judges edges, readings and holds.

use core::num::NonZeroU32;

use super::types::{Hold, MeterConfig};
use crate::windows::{NOISE_WINDOWS, STALL_WINDOWS};
use crate::{Clock, Error, Tie};

#[derive(Debug)]
pub(super) struct Rules {
    tie: Tie,
    /// Whether a repeated level means that an edge may have been lost.
    pub strict: bool,
    press_window: u32,
    release_window: u32,
    pub chatter_gap: u32,
    pub min_pulse: u32,
    max_step: Option<NonZeroU32>,
}

impl Rules {
    pub fn new(config: &MeterConfig) -> Self {
        Self {
            tie: config.tie,
            strict: true,
            press_window: config.press_debounce,
            release_window: config.release_debounce,
            chatter_gap: config.chatter_gap,
            min_pulse: 0,
            max_step: None,
        }
    }

    /// Checks both limits before it sets either.
    pub fn set_limits(&mut self, min_pulse: u32, max_step: u32, clock: Clock) -> Result<(), Error> {
        let shorter_window = self.press_window.min(self.release_window);
        if min_pulse > shorter_window || max_step == 1 || clock.max_reading() < max_step.into() {
            return Err(Error::Config);
        }
        self.min_pulse = min_pulse;
        self.max_step = NonZeroU32::new(max_step);
        Ok(())
    }

    pub fn max_step(&self) -> Option<u64> {
        self.max_step.map(|ticks| ticks.get().into())
    }

    /// A step of up to this is no stall at any pace, unless there is a `max_step`.
    pub fn stall_floor(&self) -> u64 {
        u64::from(STALL_WINDOWS) * self.larger_window()
    }

    fn larger_window(&self) -> u64 {
        self.press_window.max(self.release_window).into()
    }

    /// How long a line must stay as it is to end its burst.
    pub fn window(&self, closed: bool) -> u32 {
        if closed { self.press_window } else { self.release_window }
    }

    pub fn is_noise(&self, burst_length: u64) -> bool {
        burst_length > u64::from(NOISE_WINDOWS) * self.larger_window()
    }

    pub fn is_longer(&self, hold: &Hold, longest: Option<Hold>) -> bool {
        let score = |hold: &Hold| self.tie.score(hold.duration, hold.key);
        longest.is_none_or(|longest| score(hold).beats(score(&longest)))
    }
}
