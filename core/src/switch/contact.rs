//! One switch: how the changes of its line become holds.
//!
//! A contact keeps ages and no timestamps, so leaving a stall out only means adding nothing. Its
//! `time` runs from the latest press, through the release and the pause after it. It stands still
//! during a burst, so an alarm never rings for a moment that the finger did not reach:
//!
//! ```text
//! line   closed     ┌─────────────┐             ┌─┐ ┌─┐
//!        open    ───┘             └─────────────┘ └─┘ └─
//!                   ├─── held ────┤
//!                   ├────────── time ───────────┼─ age ─┤ the previous scan
//! ```

use super::NEVER;
use super::flags::Flags;
use super::timeline::{Step, Timeline};
use crate::bits::bits;
use crate::windows::NOISE_WINDOWS;

/// A lead wears away this many times as fast as it grows. At 1, mains hum would be a press.
const WEAR: u16 = 4;

bits! {
    struct State {
        /// The level of the line.
        CLOSED = 0,
        /// The position of the key, after debouncing.
        DOWN = 1,
        BURST = 2,
        /// The burst's lead belongs to the level that the line does not have.
        TRAILING = 3,
        /// The alarm is set, for this hold or this pause.
        ARMED = 4,
        /// The alarm has rung, and the teller has not answered it.
        RUNG = 5,
        /// The key has gone down or up, and the teller has not taken that edge.
        MOVED = 6,
        /// The teller takes the key to be down.
        TOLD = 7,
    }
}

#[derive(Clone, Debug)]
#[cfg_attr(test, derive(PartialEq, Eq, Hash))]
#[repr(C)] // As for `Timeline`.
pub(crate) struct Contact {
    state: State,
    /// The hold's flags. The high half has those of the burst, which go to the hold that the burst
    /// begins, ends or interrupts.
    flags: Flags,
    /// In a burst the two levels race, and the first to lead by a window wins. So a blip sets a
    /// burst back and does not restart it, and a worn contact still settles.
    lead: u16,
    age: u32,
    time: u32,
    /// The length of the latest hold that has ended.
    held: u32,
    alarm: u32,
}

/// What the line does to it.
impl Contact {
    pub const fn new() -> Self {
        Self { state: State::NONE, flags: Flags::NONE, lead: 0, age: 0, time: 0, held: 0, alarm: 0 }
    }

    /// Takes the level that a scan found. The key goes down or up at most once.
    #[inline(never)]
    pub fn scan(&mut self, is_closed: bool, timeline: &Timeline) {
        let has_changed = is_closed != self.is_closed();
        if is_closed && self.flags.has(Flags::OWED) {
            self.add_time(timeline.repaid);
        }
        let is_stall = timeline.step != Step::Seen;
        let counts = !is_stall || self.cross_stall(has_changed, timeline.step);
        let ticks = if counts { timeline.ticks } else { 0 };

        if !self.state.has(State::BURST) {
            self.add_time(ticks);
        } else {
            // A poll that finds a change cannot tell how long the old level lasted.
            let has_lasted = timeline.rules.every_edge || !has_changed;
            if has_lasted && (is_stall || self.race(ticks) >= timeline.rules.window) {
                self.end_burst(ticks, timeline);
            } else {
                self.age = self.age.saturating_add(ticks);
            }
        }
        if has_changed {
            self.change(timeline);
        }
    }

    /// Tells whether the stall's time counts now.
    fn cross_stall(&mut self, has_changed: bool, step: Step) -> bool {
        self.flags.set(Flags::PARTIAL | Flags::PARTIAL.to_high_half());
        // Before the key is down, the line may have been closed by noise.
        let may_be_held = self.is_down() && self.is_closed() && !has_changed;
        if !may_be_held {
            self.flags.clear(Flags::OWED);
        } else if step == Step::Owed {
            self.flags.set(Flags::OWED);
        }
        // A pause goes on through any stall, so that two taps far apart are no double tap.
        !self.state.has(State::BURST) && (!self.is_down() || may_be_held && step == Step::Brief)
    }

    /// Counts time at the line's level, and returns that level's lead if it is the one ahead.
    fn race(&mut self, ticks: u32) -> u16 {
        let ticks = ticks.try_into().unwrap_or(u16::MAX);
        if !self.state.has(State::TRAILING) {
            self.lead = self.lead.saturating_add(ticks);
        } else if ticks <= self.lead / WEAR {
            self.lead -= WEAR * ticks;
        } else {
            self.lead = ticks;
            self.state.clear(State::TRAILING);
        }
        self.lead
    }

    fn change(&mut self, timeline: &Timeline) {
        if !self.state.has(State::BURST) {
            self.state.set(State::BURST);
            self.flags = self.flags.low_half();
            self.lead = 0;
            self.age = 0;
        }
        self.state.flip(State::CLOSED | State::TRAILING);
        self.flags.set(timeline.doubt.to_high_half());
        if timeline.rules.window == 0 {
            self.end_burst(0, timeline);
        }
    }

    /// Both ends of a hold are dated at the first change of their burst, so bounce adds no bias.
    #[inline(never)]
    fn end_burst(&mut self, last_step: u32, timeline: &Timeline) {
        let mut flags = self.flags.high_half();
        // In a slow loop, a single noisy sample makes a burst as long as two polls.
        let is_few_polls = !timeline.rules.every_edge && self.age / 2 <= last_step;
        if self.age > NOISE_WINDOWS * u32::from(timeline.rules.window) && !is_few_polls {
            flags.set(Flags::PARTIAL);
            self.age = 0;
        }
        self.state.clear(State::BURST | State::TRAILING);
        if self.is_closed() != self.is_down() {
            self.go_down_or_up();
        }
        self.flags.set(flags);
        self.add_time(self.age);
        self.add_time(last_step);
    }

    fn go_down_or_up(&mut self) {
        if self.is_down() {
            self.held = self.time;
            self.flags.clear(Flags::OWED);
        } else {
            // An alarm that has rung keeps its age.
            self.alarm = self.alarm.wrapping_sub(self.time);
            self.time = 0;
            if self.has_moved() {
                self.flags = Flags::MISSED;
            } else if !self.state.has(State::ARMED) {
                // While the alarm times a pause, a run of taps goes on, and so do its flags.
                self.flags = Flags::NONE;
            }
        }
        self.state.flip(State::DOWN);
        self.state.set(State::MOVED);
        self.state.clear(State::ARMED);
    }

    #[inline(never)]
    fn add_time(&mut self, ticks: u32) {
        self.time = self.time.checked_add(ticks).unwrap_or_else(|| {
            self.flags.set(Flags::PARTIAL);
            u32::MAX
        });
        if self.state.has(State::ARMED) && self.time >= self.alarm {
            self.state.set(State::RUNG);
        }
    }
}

/// What anyone may ask.
impl Contact {
    pub fn is_closed(&self) -> bool {
        self.state.has(State::CLOSED)
    }

    pub fn is_down(&self) -> bool {
        self.state.has(State::DOWN)
    }

    /// Whether the key is down, with no edge settling.
    pub fn is_steady(&self) -> bool {
        self.state.only(State::DOWN | State::BURST) == State::DOWN
    }

    /// Unless it is active, a scan that finds it open changes nothing.
    pub fn is_active(&self) -> bool {
        self.state != State::NONE
    }

    /// The hold in progress, as far as any edge that is still settling.
    pub fn held_for(&self) -> Option<u32> {
        self.is_down().then_some(self.time)
    }

    pub fn latest_hold(&self) -> u32 {
        self.held
    }

    pub fn flags(&self) -> Flags {
        self.flags.only(Flags::PARTIAL | Flags::MISSED | Flags::AT_START_UP)
    }

    /// The ticks since the latest press began.
    #[inline(never)]
    pub fn pressed_for(&self) -> u32 {
        self.time.saturating_add(if self.state.has(State::BURST) { self.age } else { 0 })
    }

    /// The ticks until a scan would end the burst or ring the alarm. It is `NEVER` only if the
    /// contact is not active.
    pub fn due_in(&self, timeline: &Timeline) -> u32 {
        if self.has_news() {
            0
        } else if self.state.has(State::TRAILING) {
            timeline.rules.window.into()
        } else if self.state.has(State::BURST) {
            (timeline.rules.window - self.lead).into()
        } else if self.state.has(State::ARMED) {
            (self.alarm - self.time).min(NEVER - 1)
        } else {
            NEVER - u32::from(self.is_down())
        }
    }
}

/// What its teller may do.
impl Contact {
    pub fn has_news(&self) -> bool {
        self.state.has(State::MOVED | State::RUNG)
    }

    pub fn has_moved(&self) -> bool {
        self.state.has(State::MOVED)
    }

    /// An alarm that has rung is older than any edge that is not taken yet.
    pub fn has_rung(&self) -> bool {
        self.state.has(State::RUNG)
    }

    /// Whether the teller takes the key to be down.
    pub fn is_told(&self) -> bool {
        self.state.has(State::TOLD)
    }

    /// The ticks since its oldest news, if it has any.
    #[inline(always)] // Most have none.
    pub fn news_age(&self) -> Option<u32> {
        let edge = if self.is_down() { 0 } else { self.held };
        let date = if self.has_rung() { self.alarm } else { edge };
        self.has_news().then(|| self.time.wrapping_sub(date))
    }

    /// The length of the hold that the teller knows of, so far.
    pub fn duration(&self) -> u32 {
        if self.state.only(State::DOWN | State::MOVED) == State::DOWN {
            self.time
        } else {
            self.held
        }
    }

    /// Takes one edge. If the key has moved twice, the other is still news.
    pub fn take_edge(&mut self) {
        self.state.flip(State::TOLD);
        if self.is_told() == self.is_down() {
            self.state.clear(State::MOVED);
        }
    }

    /// The `time` for which the alarm was set last.
    pub fn alarm(&self) -> u32 {
        self.alarm
    }

    /// Has the alarm ring at this `time`, or at once if that is past. If the hold that the teller
    /// knows of has ended, it rings only for a time that the hold did reach.
    #[inline(never)]
    pub fn set_alarm(&mut self, at: u32) {
        self.silence();
        self.alarm = at;
        if !self.has_moved() {
            self.state.set(State::ARMED);
            self.add_time(0);
        } else if self.held >= at {
            self.state.set(State::RUNG);
        }
    }

    /// If the alarm times the pause after a release, has it ring as of that release. It tells whether
    /// that changes anything.
    #[inline(never)]
    pub fn end_pause(&mut self) -> bool {
        let is_pausing =
            self.state.only(State::ARMED | State::TOLD) == State::ARMED && self.alarm > self.held;
        if is_pausing {
            self.set_alarm(self.held);
        }
        is_pausing
    }

    /// Has an alarm that rang ring again once the burst is over, unless the key is up by then.
    pub fn snooze(&mut self) {
        self.state.clear(State::RUNG);
    }

    pub fn silence(&mut self) {
        self.state.clear(State::ARMED | State::RUNG);
    }

    /// Starts a hold that runs from the later press of two keys that are down. If an edge of the
    /// first is settling, that may end it, so it takes that burst over.
    pub fn join(&mut self, first: &Self, second: &Self, timeline: &Timeline) {
        let source = if first.is_steady() { second } else { first };
        let settling = source.pressed_for() - source.time;
        let run = if self.state.has(State::ARMED) { self.flags() } else { Flags::NONE };
        *self = Self {
            state: source.state.only(State::CLOSED | State::BURST | State::TRAILING),
            flags: first.flags() | second.flags | run,
            time: first.pressed_for().min(second.pressed_for()).saturating_sub(settling),
            held: self.held,
            alarm: 0,
            ..*source
        };
        self.state.set(State::DOWN | State::TOLD | State::RUNG);
        if self.is_closed() && !second.is_closed() {
            self.change(timeline);
        }
    }

    /// Ends the hold that the teller knows of, here and now, and tells whether there is one.
    pub fn let_go(&mut self) -> bool {
        if self.is_down() {
            self.go_down_or_up();
            self.state.keep(State::RUNG | State::MOVED | State::TOLD);
        }
        self.is_told()
    }
}
