//! One key: how the changes of its line become holds.
//!
//! A key keeps ages and no timestamps, so leaving a gap out only means adding nothing:
//!
//! ```text
//! line   closed  ───────────────┐ ┌─┐ ┌─┐
//!        open                   └─┘ └─┘ └───────────
//!                ──── held ─────┼───── length ─────┤ the previous scan
//! ```
//!
//! In a burst the two levels race, and the first to lead by a debounce window wins. So a blip sets
//! a burst back and does not restart it, and a worn contact still settles.

use super::bits::*;
use super::mailbox::Mailbox;
use super::rules::Rules;
use super::timeline::{Sight, Step};
use super::types::Hold;

/// The line was closed at the previous scan.
const CLOSED: Flags = Flags(1 << 3);
/// The key is down, after debouncing.
const DOWN: Flags = Flags(1 << 4);
const IN_BURST: Flags = Flags(1 << 5);
/// The lead belongs to the level that the line does not have.
const TRAILING: Flags = Flags(1 << 6);
/// The key was down, and its line closed, on both sides of the latest gap. So the hold may get
/// that time back.
const OWED: Flags = Flags(1 << 7);

/// A lead wears away this many times as fast as it grows. At 1, mains hum would be a press.
const WEAR: u32 = 4;
/// A burst that is longer than this many debounce windows is noise, and not bounce.
const NOISE_WINDOWS: u32 = 16;

/// A [`Keypad`](crate::Keypad)'s memory for one key: 16 bytes.
#[derive(Clone, Debug)]
#[cfg_attr(test, derive(PartialEq, Eq, Hash))]
#[repr(C)] // In this order, the packed fields are aligned all the same.
pub struct KeypadKey {
    /// The hold in progress, as far as the start of any pending burst.
    held: u32,
    pub(super) mailbox: Mailbox,
    /// How far one level is ahead in the pending burst, which is less than `debounce`.
    lead: u16,
    length: U24,
    /// `PARTIAL` and `AT_START_UP` describe the hold in progress, or the one that may begin.
    flags: Flags,
}

impl Default for KeypadKey {
    fn default() -> Self {
        Self::new()
    }
}

impl KeypadKey {
    /// A key that is up. For many: `[const { KeypadKey::new() }; 16]`.
    pub const fn new() -> Self {
        Self { held: 0, mailbox: Mailbox::EMPTY, lead: 0, length: U24::ZERO, flags: Flags::NONE }
    }

    /// Whether the key is down or in a burst. If not, a scan that finds it open changes nothing.
    pub(super) fn is_active(&self) -> bool {
        self.flags.has(DOWN | IN_BURST)
    }

    /// Takes the level that a scan found, and returns the hold that this ends.
    #[inline(always)]
    pub(super) fn scan(&mut self, closed: bool, step: &Step, rules: &Rules) -> Option<Hold> {
        let changed = closed != self.flags.has(CLOSED);
        let is_gap = (step.sight != Sight::Clear || step.repaid != 0)
            && self.weigh_stall(closed, changed, step, rules);
        let ticks = if is_gap { 0 } else { step.ticks };

        let mut hold = None;
        if self.flags.has(IN_BURST) {
            // A poll that finds a change cannot tell how long the old level lasted.
            if (rules.every_edge || !changed) && (is_gap || self.wins(ticks, rules.debounce)) {
                hold = self.end_burst(ticks, rules);
            } else {
                self.length.add(ticks);
            }
        } else if self.flags.has(DOWN) {
            self.add_time(ticks, rules);
        }

        if changed {
            self.flags.flip(CLOSED | TRAILING);
            self.flags.set(IN_BURST | step.doubt);
            self.flags.set_if(PARTIAL, is_gap);
            if rules.debounce == 0 {
                hold = self.end_burst(0, rules);
            }
        }
        hold
    }

    /// Adds a clear step to a key that is down and settled, unless more than that is due.
    #[inline(always)]
    pub(super) fn hold_steadily(&mut self, ticks: u32, rules: &Rules) -> bool {
        // A hold that is due for its long press, or is past half of its 32 bits, takes the long way.
        let is_steady =
            rules.longest_tap(self.flags).wrapping_sub(self.held) >= ticks && self.held >> 31 == 0;
        if is_steady {
            self.held += ticks;
        }
        is_steady
    }

    /// Takes back the time of an earlier gap, and tells whether this step is a gap for this key.
    #[inline(always)]
    fn weigh_stall(&mut self, closed: bool, changed: bool, step: &Step, rules: &Rules) -> bool {
        if step.repaid != 0 && self.flags.take(OWED) {
            if closed {
                self.add_time(step.repaid, rules);
            } else {
                self.flags.set(PARTIAL);
            }
        }
        let is_gap = match step.sight {
            Sight::Clear => false,
            Sight::Late => changed,
            Sight::Sudden => step.ticks > self.held / 4,
            Sight::Gap => true,
        };
        if is_gap {
            self.flags.set_if(PARTIAL, step.sight == Sight::Gap && self.is_active());
            self.flags.clear(OWED);
            // Before the key is down, the line may have been closed by noise.
            self.flags.set_if(OWED, closed && !changed && self.is_down());
        }
        is_gap
    }

    /// Counts time at the line's level, and tells whether that level now leads by a window.
    #[inline(always)]
    fn wins(&mut self, ticks: u32, window: u16) -> bool {
        let mut lead = u32::from(self.lead);
        if !self.flags.has(TRAILING) {
            lead += ticks;
        } else if ticks <= lead / WEAR {
            lead -= WEAR * ticks;
        } else {
            lead = ticks;
            self.flags.clear(TRAILING);
        }
        self.lead = lead as u16; // One that does not fit has won.
        lead >= window.into()
    }

    /// Both ends of a hold are dated at the first change of their burst, so bounce adds no bias.
    #[inline(never)]
    fn end_burst(&mut self, last_step: u32, rules: &Rules) -> Option<Hold> {
        let mut length = self.length.get();
        (self.length, self.lead) = (U24::ZERO, 0);
        // In a slow loop, a single noisy sample makes a burst as long as two polls.
        let is_few_polls = !rules.every_edge && length / 2 <= last_step && length < U24::MAX;
        if length > NOISE_WINDOWS * u32::from(rules.debounce) && !is_few_polls {
            self.flags.set(PARTIAL);
            length = 0;
        }
        if self.flags.has(CLOSED) {
            if !self.flags.has(DOWN) {
                self.mailbox.post_press();
            }
            self.flags.clear(IN_BURST | TRAILING);
            self.flags.set(DOWN);
            self.add_time(length + last_step, rules);
            return None;
        }
        self.flags.set_if(PARTIAL, self.flags.has(OWED));
        let hold = self.is_down().then(|| self.hold());
        (self.held, self.flags) = (0, Flags::NONE);
        self.mailbox.post_release(hold?, rules);
        hold
    }

    #[inline(never)]
    fn add_time(&mut self, ticks: u32, rules: &Rules) {
        let (before, longest_tap) = (self.held, rules.longest_tap(self.flags));
        self.held = before.saturating_add(ticks);
        self.flags.set_if(PARTIAL, self.held == u32::MAX);
        if before <= longest_tap && self.held > longest_tap {
            self.mailbox.post_long_press();
        }
    }

    pub(super) fn in_burst(&self) -> bool {
        self.flags.has(IN_BURST)
    }

    /// The ticks since the pending burst began, or 0 if there is none.
    #[inline(always)]
    pub(super) fn burst_length(&self) -> u32 {
        self.length.get()
    }

    pub(super) fn is_down(&self) -> bool {
        self.flags.has(DOWN)
    }

    /// The hold in progress, which has no length while the key is up.
    #[inline(always)]
    pub(super) fn hold(&self) -> Hold {
        Hold { duration: self.held, flags: self.flags & (PARTIAL | AT_START_UP) }
    }

    /// The ticks until a scan would end this key's burst or give its long press, or 0 if never.
    #[inline(never)]
    pub(super) fn due_in(&self, rules: &Rules) -> u32 {
        if self.flags.has(IN_BURST) {
            let lead = if self.flags.has(TRAILING) { 0 } else { self.lead };
            (rules.debounce - lead).into()
        } else {
            rules.longest_tap(self.flags).wrapping_add(1).saturating_sub(self.held)
        }
    }
}
