//! One key: how the changes of its line become holds, and its holds become events.
//!
//! A key keeps ages and no timestamps, so leaving a gap out only means adding nothing:
//!
//! ```text
//! line   closed  ───────────────┐ ┌─┐ ┌─┐
//!        open                   └─┘ └─┘ └───────────
//!                ──── held ─────┼ length ┼─ still ─┤ the previous scan
//! ```

use super::bits::*;
use super::timeline::{Phase, Sight, Step};
use super::types::{KeypadConfig, KeypadEvent, KeypadEventKind};

/// No keypad has a key of this number.
pub(super) const NOBODY: u16 = u16::MAX;

/// A burst that is longer than this many debounce windows is noise, and not bounce.
const NOISE_WINDOWS: u32 = 8;
const _: () = assert!(NOISE_WINDOWS * (u16::MAX as u32) < Bits::MAX_LENGTH);

/// A [`Keypad`](crate::Keypad)'s memory for one key: 16 bytes.
#[derive(Clone, Debug)]
#[cfg_attr(test, derive(PartialEq, Eq, Hash))]
pub struct KeypadKey {
    bits: Bits,
    /// The hold in progress, as far as the start of any pending burst.
    held: u32,
    /// The duration of the hold whose release waits.
    ended: u32,
    /// The ticks since the pending burst's last change, which are fewer than `debounce`.
    still: u16,
    /// The key behind this one in the queue, which alone uses this field.
    pub(super) link: u16,
}

/// A hold that has just ended.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(test, derive(PartialEq, Eq, Hash))]
pub(super) struct Hold {
    pub duration: u32,
    pub partial: bool,
}

impl Default for KeypadKey {
    fn default() -> Self {
        Self::new()
    }
}

impl KeypadKey {
    /// A key that is up. For many: `[const { KeypadKey::new() }; 16]`.
    pub const fn new() -> Self {
        Self { bits: Bits::NONE, held: 0, ended: 0, still: 0, link: NOBODY }
    }

    /// Whether the key is down or in a burst. If not, a scan that finds it open changes nothing.
    pub(super) fn is_active(&self) -> bool {
        self.bits.has(DOWN | IN_BURST)
    }

    /// Takes the level that a scan found, and returns the hold that this ends.
    #[inline(always)]
    pub(super) fn scan(
        &mut self,
        closed: bool,
        step: &Step,
        config: &KeypadConfig,
    ) -> Option<Hold> {
        let changed = closed != self.bits.has(CLOSED);
        let is_gap = step.sight == Sight::Gap || changed && step.sight == Sight::Late;
        let ticks = if is_gap { 0 } else { step.ticks };
        self.bits.set_if(PARTIAL, is_gap && self.is_active());

        let mut hold = None;
        if self.bits.has(IN_BURST) {
            let still = u32::from(core::mem::take(&mut self.still)).saturating_add(ticks);
            // A poll that finds a change cannot tell how long the old level lasted.
            if still >= config.debounce.into() && (config.every_edge || !changed) {
                hold = self.end_burst(still, config);
            } else if changed || is_gap {
                self.bits.lengthen(still);
            } else {
                self.still = still as u16;
            }
        } else if self.bits.has(DOWN) {
            self.add_time(ticks, config);
        }

        if changed {
            self.bits.flip(CLOSED);
            self.bits.set(IN_BURST);
            self.bits.set_if(PARTIAL, is_gap || step.phase != Phase::Steady);
            self.bits.set_if(DOWN_AT_START_UP, step.phase == Phase::StartUp);
            if config.debounce == 0 {
                hold = self.end_burst(0, config);
            }
        }
        hold
    }

    /// Both ends of a hold are dated at the first change of their burst, so bounce adds no bias.
    #[inline(never)]
    fn end_burst(&mut self, still: u32, config: &KeypadConfig) -> Option<Hold> {
        let mut length = self.bits.take_length();
        // In a slow loop, a single noisy sample makes a burst as long as a poll, which `still` is.
        let two_polls = if config.every_edge { 0 } else { 2 * still.min(Bits::MAX_LENGTH / 2) };
        if length > two_polls.max(NOISE_WINDOWS * u32::from(config.debounce)) {
            self.bits.set(PARTIAL);
            length = 0;
        }
        self.bits.clear(IN_BURST);
        if self.bits.has(CLOSED) {
            self.bits.set_if(DOWN | WAITING, !self.bits.has(DOWN));
            self.add_time(length.saturating_add(still), config);
            return None;
        }
        let hold = self.bits.has(DOWN).then(|| self.end_hold());
        self.bits.clear(DOWN | PARTIAL | LONG | DOWN_AT_START_UP);
        hold
    }

    #[inline(always)]
    fn add_time(&mut self, ticks: u32, config: &KeypadConfig) {
        self.held = self.held.saturating_add(ticks);
        self.bits.set_if(PARTIAL, self.held == u32::MAX);
        self.bits.set_if(LONG | WAITING, self.long_press_in(config) == Some(0));
    }

    /// Makes the hold wait for the caller, merged with any that waits already.
    fn end_hold(&mut self) -> Hold {
        let (duration, partial) = (core::mem::take(&mut self.held), self.bits.has(PARTIAL));
        self.ended = self.ended.max(duration);
        self.bits.set_if(ENDED_MISSED, self.bits.has(ENDED));
        self.bits.set_if(ENDED_PARTIAL, partial);
        self.bits.set_if(ENDED_LONG, self.bits.has(LONG));
        self.bits.set(ENDED | WAITING);
        Hold { duration, partial }
    }

    #[inline(always)]
    fn long_press_in(&self, config: &KeypadConfig) -> Option<u32> {
        let long_press = config.long_press.filter(|_| !self.bits.has(LONG | DOWN_AT_START_UP))?;
        Some(long_press.get().saturating_sub(self.held))
    }

    pub(super) fn held_for(&self) -> Option<u32> {
        self.bits.has(DOWN).then_some(self.held)
    }

    /// For an active key, the ticks until a scan would end its burst or give a long press.
    pub(super) fn due_in(&self, config: &KeypadConfig) -> Option<u32> {
        if self.bits.has(IN_BURST) {
            return Some((config.debounce - self.still).into());
        }
        self.long_press_in(config)
    }

    pub(super) fn has_event(&self) -> bool {
        self.bits.has(WAITING)
    }

    /// Takes the oldest event of a key that [has one](Self::has_event).
    #[inline(always)]
    pub(super) fn take_event(&mut self, key: u32) -> KeypadEvent {
        let bits = self.bits;
        let (duration, partial, long) = if bits.has(ENDED) {
            (self.ended, bits.has(ENDED_PARTIAL), bits.has(ENDED_LONG))
        } else {
            (self.held, bits.has(PARTIAL), bits.has(LONG))
        };
        let event = |kind, duration, missed| KeypadEvent { key, kind, duration, partial, missed };
        self.bits.clear(WAITING);
        if !bits.has(PRESS_TAKEN) {
            self.bits.set(PRESS_TAKEN);
            self.bits.set_if(WAITING, bits.has(LONG | ENDED));
            event(KeypadEventKind::Press, 0, false)
        } else if long && !bits.has(LONG_PRESS_TAKEN) {
            self.bits.set(LONG_PRESS_TAKEN);
            self.bits.set_if(WAITING, bits.has(ENDED));
            event(KeypadEventKind::LongPress, duration, false)
        } else {
            self.bits.clear(PRESS_TAKEN | LONG_PRESS_TAKEN);
            self.bits.clear(ENDED | ENDED_PARTIAL | ENDED_LONG | ENDED_MISSED);
            self.bits.set_if(WAITING, bits.has(DOWN));
            self.ended = 0;
            event(KeypadEventKind::Release, duration, bits.has(ENDED_MISSED))
        }
    }
}
