//! One switch: how the changes of its line become holds.
//!
//! A contact keeps ages and no timestamps, so leaving a stall out only means adding nothing:
//!
//! ```text
//! line   closed  ───────────────┐ ┌─┐ ┌─┐
//!        open                   └─┘ └─┘ └───────────
//!                ──── held ─────┼────── age ───────┤ the previous scan
//! ```

use super::hold::{Flags, Hold};
use super::rules::Rules;
use super::timeline::Step;
use crate::pace::NOISE_WINDOWS;

/// A lead wears away this many times as fast as it grows. At 1, mains hum would be a press.
const WEAR: u32 = 4;

/// In a burst the two levels race, and the first to lead by a debounce window wins. So a blip sets
/// a burst back and does not restart it, and a worn contact still settles.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(test, derive(PartialEq, Eq, Hash))]
struct Burst {
    age: u32,
    /// How far one level is ahead, which is less than the window.
    lead: u16,
    /// Whether the lead belongs to the level that the line does not have.
    is_trailing: bool,
    /// These go to the hold that the burst begins, ends or interrupts.
    flags: Flags,
}

impl Burst {
    /// Counts time at the line's level, and tells whether that level now leads by a window.
    fn race(&mut self, ticks: u32, window: u16) -> bool {
        let mut lead = u32::from(self.lead);
        if !self.is_trailing {
            lead += ticks;
        } else if ticks <= lead / WEAR {
            lead -= WEAR * ticks;
        } else {
            lead = ticks;
            self.is_trailing = false;
        }
        self.lead = lead as u16; // One that does not fit has won.
        lead >= window.into()
    }

    fn is_noise(&self, rules: &Rules) -> bool {
        self.age > NOISE_WINDOWS * u32::from(rules.debounce)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Position {
    Up,
    Down,
    /// Down, and closed on both sides of the latest stall. So the hold may get that time back.
    Owed,
}

#[derive(Clone, Debug)]
#[cfg_attr(test, derive(PartialEq, Eq, Hash))]
pub(super) struct Contact {
    /// The latest hold, as far as the start of any burst. It stays until the next press.
    held: u32,
    flags: Flags,
    is_closed: bool,
    position: Position,
    burst: Option<Burst>,
}

impl Contact {
    pub const fn new() -> Self {
        Self { held: 0, flags: Flags::NONE, is_closed: false, position: Position::Up, burst: None }
    }

    /// Takes the level that a scan found. The key goes down or up at most once.
    pub fn scan(&mut self, is_closed: bool, step: &Step, rules: &Rules) {
        let has_changed = is_closed != self.is_closed;
        if self.position == Position::Owed && is_closed {
            self.add_time(step.repaid);
        }
        if step.is_stall {
            self.cross_stall(has_changed);
        }

        let ticks = if step.is_stall { 0 } else { step.ticks };
        if let Some(burst) = &mut self.burst {
            // A poll that finds a change cannot tell how long the old level lasted.
            let has_lasted = rules.every_edge || !has_changed;
            if has_lasted && (step.is_stall || burst.race(ticks, rules.debounce)) {
                self.end_burst(ticks, rules);
            } else {
                burst.age = burst.age.saturating_add(ticks);
            }
        } else if self.is_down() {
            self.add_time(ticks);
        }

        if has_changed {
            self.change(step.doubt, rules);
        }
    }

    fn cross_stall(&mut self, has_changed: bool) {
        if let Some(burst) = &mut self.burst {
            burst.flags |= Flags::PARTIAL;
        }
        // Before the key is down, the line may have been closed by noise.
        if self.is_down() {
            self.flags |= Flags::PARTIAL;
            let may_be_held = self.is_closed && !has_changed;
            self.position = if may_be_held { Position::Owed } else { Position::Down };
        }
    }

    fn change(&mut self, doubt: Flags, rules: &Rules) {
        self.is_closed = !self.is_closed;
        let new = Burst { age: 0, lead: 0, is_trailing: false, flags: Flags::NONE };
        let burst = self.burst.get_or_insert(new);
        burst.is_trailing = !burst.is_trailing;
        burst.flags |= doubt;
        if rules.debounce == 0 {
            self.end_burst(0, rules);
        }
    }

    /// Both ends of a hold are dated at the first change of their burst, so bounce adds no bias.
    fn end_burst(&mut self, last_step: u32, rules: &Rules) {
        let Some(mut burst) = self.burst.take() else { return };
        // In a slow loop, a single noisy sample makes a burst as long as two polls.
        let is_few_polls = !rules.every_edge && burst.age / 2 <= last_step;
        if burst.is_noise(rules) && !is_few_polls {
            burst.flags |= Flags::PARTIAL;
            burst.age = 0;
        }
        if self.is_closed && !self.is_down() {
            self.position = Position::Down;
            self.held = 0;
            self.flags = Flags::NONE;
        }
        if self.is_down() {
            self.flags |= burst.flags;
        }
        if self.is_closed {
            self.add_time(burst.age.saturating_add(last_step));
        } else {
            self.position = Position::Up;
        }
    }

    fn add_time(&mut self, ticks: u32) {
        self.held = self.held.saturating_add(ticks);
        if self.held == u32::MAX {
            self.flags |= Flags::PARTIAL;
        }
    }

    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    pub fn is_down(&self) -> bool {
        self.position != Position::Up
    }

    /// Whether the key is down or in a burst. If not, a scan that finds it open changes nothing.
    pub fn is_active(&self) -> bool {
        self.is_down() || self.burst.is_some()
    }

    /// The hold in progress, or else the latest one.
    pub fn hold(&self) -> Hold {
        Hold { duration: self.held, flags: self.flags }
    }

    /// The ticks since the pending burst began, unless it has turned out to be noise.
    pub fn settling_for(&self, rules: &Rules) -> Option<u32> {
        self.burst.filter(|burst| !burst.is_noise(rules)).map(|burst| burst.age)
    }

    /// The ticks until a scan would end the burst, or find the hold long. It is never 0.
    pub fn due_in(&self, rules: &Rules) -> Option<u32> {
        match self.burst {
            Some(burst) if burst.is_trailing => Some(rules.debounce.into()),
            Some(burst) => Some((rules.debounce - burst.lead).into()),
            None => rules.long_in(self.hold()).filter(|&ticks| ticks > 0 && self.is_down()),
        }
    }
}
