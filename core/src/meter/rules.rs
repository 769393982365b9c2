//! The settings by which a meter judges edges, readings and holds.

use core::cell::Cell;

use super::types::{Hold, MeterConfig};
use crate::{Error, Tie};

#[derive(Debug)]
#[repr(C)] // The small fields come first, as in `Parts`.
pub(super) struct Rules {
    tie: Tie,
    strict: Cell<bool>,
    press_debounce: u32,
    release_debounce: u32,
    chatter_gap: u32,
    min_pulse: Cell<u32>,
    max_step: Cell<u32>,
}

impl Rules {
    #[inline(always)]
    pub fn new(config: &MeterConfig) -> Self {
        Self {
            tie: config.tie,
            strict: Cell::new(false),
            press_debounce: config.press_debounce,
            release_debounce: config.release_debounce,
            chatter_gap: config.chatter_gap,
            min_pulse: Cell::new(0),
            max_step: Cell::new(0),
        }
    }

    /// Checks both limits before it sets either. `period` is the clock's.
    pub fn set_limits(
        &self,
        min_pulse: u32,
        max_step: u32,
        period: Option<u64>,
    ) -> Result<(), Error> {
        if min_pulse > self.press_debounce.min(self.release_debounce)
            || max_step == 1
            || period.is_some_and(|period| u64::from(max_step) >= period)
        {
            return Err(Error::Config);
        }
        self.min_pulse.set(min_pulse);
        self.max_step.set(max_step);
        Ok(())
    }

    pub fn set_strict(&self, strict: bool) {
        self.strict.set(strict);
    }

    pub fn is_strict(&self) -> bool {
        self.strict.get()
    }

    /// How long a line must stay as it is to end its burst.
    pub fn window(&self, closed: bool) -> u32 {
        if closed { self.press_debounce } else { self.release_debounce }
    }

    pub fn is_spike(&self, length: u64) -> bool {
        length < self.min_pulse.get().into()
    }

    pub fn is_chatter(&self, pause: u64) -> bool {
        pause < self.chatter_gap.into()
    }

    pub fn max_step(&self) -> Option<u64> {
        Some(self.max_step.get().into()).filter(|&max_step| max_step != 0)
    }

    pub fn believes_step(&self, ticks: u64) -> bool {
        self.max_step().is_none_or(|max_step| ticks <= max_step)
    }

    #[inline(always)]
    pub fn beats(&self, hold: &Hold, other: Option<Hold>) -> bool {
        let score = |hold: &Hold| self.tie.score(hold.duration, hold.key);
        other.is_none_or(|other| score(hold).beats(score(&other)))
    }
}
