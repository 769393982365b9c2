//! The settings by which a meter judges edges, readings and holds.

use super::types::{Hold, MeterConfig};
use crate::{Clock, Error, Tie};

/// A burst that is longer than this many windows is noise, and not bounce.
const NOISE_WINDOWS: u64 = 16;
/// A step of up to this many windows, or this many paces, is no stall.
pub(super) const STALL: u32 = 16;

#[derive(Debug)]
#[repr(C)] // The small fields come first, as in `Inner`.
pub(super) struct Rules {
    tie: Tie,
    /// Whether a repeated level means that an edge was lost.
    pub strict: bool,
    pub has_max_step: bool,
    /// For an open line, and for a closed one.
    windows: [u32; 2],
    pub larger_window: u32,
    chatter_gap: u32,
    pub min_pulse: u32,
    /// A step that is no stall at any pace: the caller's `max_step`, or else `STALL` windows.
    pub usual_step: u32,
}

impl Rules {
    pub fn new(config: &MeterConfig) -> Self {
        let larger_window = config.press_debounce.max(config.release_debounce);
        Self {
            tie: config.tie,
            strict: true,
            has_max_step: false,
            windows: [config.release_debounce, config.press_debounce],
            larger_window,
            chatter_gap: config.chatter_gap,
            min_pulse: 0,
            usual_step: larger_window.wrapping_mul(STALL),
        }
    }

    /// Checks both limits before it sets either.
    pub fn set_limits(&mut self, min_pulse: u32, max_step: u32, clock: Clock) -> Result<(), Error> {
        let shorter_window = self.windows[0].min(self.windows[1]);
        if min_pulse > shorter_window || max_step == 1 || clock.max_reading() < max_step.into() {
            return Err(Error::Config);
        }
        (self.min_pulse, self.has_max_step) = (min_pulse, max_step > 0);
        let windows = self.larger_window.wrapping_mul(STALL);
        self.usual_step = if self.has_max_step { max_step } else { windows };
        Ok(())
    }

    /// How long a line must stay as it is to end its burst.
    pub fn window(&self, closed: bool) -> u32 {
        self.windows[usize::from(closed)]
    }

    pub fn is_noise(&self, burst_length: u64) -> bool {
        burst_length > NOISE_WINDOWS * u64::from(self.larger_window)
    }

    pub fn is_chatter(&self, pause: u64) -> bool {
        pause < self.chatter_gap.into()
    }

    pub fn keep_longer(&self, longest: &mut Option<Hold>, hold: &Hold) {
        let score = |hold: &Hold| self.tie.score(hold.duration, hold.key);
        if longest.as_ref().is_none_or(|longest| score(hold).beats(score(longest))) {
            *longest = Some(*hold);
        }
    }
}
