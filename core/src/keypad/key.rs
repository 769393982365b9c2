//! One key: how the changes of its line become holds, and its holds become events.
//!
//! A key keeps ages and no timestamps, so leaving a gap out only means adding nothing:
//!
//! ```text
//! line   closed  ───────────────┐ ┌─┐ ┌─┐
//!        open                   └─┘ └─┘ └───────────
//!                ──── held ─────┼ length ┼─ still ─┤ the previous scan
//! ```

use super::bits::Bits;
use super::bits::Flag::*;
use super::timeline::{Phase, Sight, Step};
use super::types::{KeypadConfig, KeypadEvent, KeypadEventKind};

/// A burst that is longer than this many debounce windows is noise, and not bounce.
const NOISE_WINDOWS: u32 = 8;
const _: () = assert!(NOISE_WINDOWS * (u16::MAX as u32) < Bits::MAX_LENGTH);

/// A [`Keypad`](crate::Keypad)'s memory for one key: 16 bytes.
#[derive(Clone, Debug, Default)]
#[cfg_attr(test, derive(PartialEq, Eq, Hash))]
pub struct KeypadKey {
    bits: Bits,
    /// The hold in progress, as far as the start of any pending burst.
    held: u32,
    /// The duration of the hold whose release waits.
    ended: u32,
    /// The ticks since the pending burst's last change, which are fewer than `debounce`.
    still: u16,
    /// This belongs to the [`Queue`](super::queue::Queue).
    pub(super) link: u16,
}

/// A hold that has just ended.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(test, derive(PartialEq, Eq, Hash))]
pub(super) struct Hold {
    pub duration: u32,
    pub partial: bool,
}

impl KeypadKey {
    /// A key that is up. For many: `[const { KeypadKey::new() }; 16]`.
    pub const fn new() -> Self {
        Self { bits: Bits::NONE, held: 0, ended: 0, still: 0, link: 0 }
    }

    /// Whether the key is down or in a burst. If not, a scan that finds it open changes nothing.
    #[inline(always)]
    pub(super) fn is_active(&self) -> bool {
        self.bits.has_any([Down, InBurst])
    }

    /// Takes the level that a scan found, and returns the hold that this ends.
    #[inline(always)]
    pub(super) fn scan(&mut self, closed: bool, step: Step, config: &KeypadConfig) -> Option<Hold> {
        let changed = closed != self.bits.has(Closed);
        let is_gap = step.sight == Sight::Gap || changed && step.sight == Sight::Late;
        let ticks = if is_gap { 0 } else { step.ticks };
        self.bits.set_if(Partial, is_gap);

        let mut hold = None;
        if self.bits.has(InBurst) {
            let still = u32::from(core::mem::take(&mut self.still)).saturating_add(ticks);
            // A poll that finds a change cannot tell how long the old level lasted.
            if still >= config.debounce.into() && (config.every_edge || !changed) {
                hold = self.end_burst(still, config);
            } else if changed || is_gap {
                self.bits.lengthen(still);
            } else {
                self.still = still as u16;
            }
        } else if self.bits.has(Down) {
            self.add_time(ticks, config);
        }

        if changed {
            self.bits.flip(Closed);
            self.bits.set(InBurst);
            self.bits.set_if(Partial, step.phase != Phase::Steady);
            self.bits.set_if(DownAtStartUp, step.phase == Phase::StartUp);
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
        if length > NOISE_WINDOWS * u32::from(config.debounce) {
            self.bits.set(Partial);
            length = 0;
        }
        self.bits.clear([InBurst]);
        if self.bits.has(Closed) {
            self.bits.set(Down);
            self.add_time(length.saturating_add(still), config);
            return None;
        }
        let hold = self.bits.has(Down).then(|| self.end_hold());
        self.bits.clear([Down, Partial, DownAtStartUp, Long]);
        hold
    }

    fn add_time(&mut self, ticks: u32, config: &KeypadConfig) {
        self.held = self.held.saturating_add(ticks);
        self.bits.set_if(Partial, self.held == u32::MAX);
        self.bits.set_if(Long, self.long_press_in(config) == Some(0));
    }

    /// Makes the hold wait for the caller, merged with any that waits already.
    fn end_hold(&mut self) -> Hold {
        let hold =
            Hold { duration: core::mem::take(&mut self.held), partial: self.bits.has(Partial) };
        self.ended = self.ended.max(hold.duration);
        self.bits.set_if(EndedMissed, self.bits.has(Ended));
        self.bits.set_if(EndedPartial, hold.partial);
        self.bits.set_if(EndedLong, self.bits.has(Long));
        self.bits.set(Ended);
        hold
    }

    #[inline(always)]
    fn long_press_in(&self, config: &KeypadConfig) -> Option<u32> {
        let long_press = config.long_press.filter(|_| !self.bits.has_any([Long, DownAtStartUp]))?;
        Some(long_press.get().saturating_sub(self.held))
    }

    pub(super) fn held_for(&self) -> Option<u32> {
        self.bits.has(Down).then_some(self.held)
    }

    /// The ticks until a scan would end the burst or give a long press.
    pub(super) fn due_in(&self, config: &KeypadConfig) -> Option<u32> {
        if self.bits.has(InBurst) {
            return Some((config.debounce - self.still).into());
        }
        self.long_press_in(config).filter(|_| self.bits.has(Down))
    }

    #[inline(always)]
    pub(super) fn has_event(&self) -> bool {
        let bits = self.bits;
        bits.has(Ended)
            || bits.has(Down) && !bits.has(PressTaken)
            || bits.has(Long) && !bits.has(LongPressTaken)
    }

    /// Takes the oldest event of a key that [has one](Self::has_event).
    #[inline(always)]
    pub(super) fn take_event(&mut self, key: u32) -> KeypadEvent {
        let bits = self.bits;
        let (duration, partial, long) = if bits.has(Ended) {
            (self.ended, bits.has(EndedPartial), bits.has(EndedLong))
        } else {
            (self.held, bits.has(Partial), bits.has(Long))
        };
        let event = |kind, duration, missed| KeypadEvent { key, kind, duration, partial, missed };
        if !bits.has(PressTaken) {
            self.bits.set(PressTaken);
            event(KeypadEventKind::Press, 0, false)
        } else if long && !bits.has(LongPressTaken) {
            self.bits.set(LongPressTaken);
            event(KeypadEventKind::LongPress, duration, false)
        } else {
            self.bits.clear([PressTaken, LongPressTaken]);
            self.bits.clear([Ended, EndedPartial, EndedLong, EndedMissed]);
            self.ended = 0;
            event(KeypadEventKind::Release, duration, bits.has(EndedMissed))
        }
    }
}
