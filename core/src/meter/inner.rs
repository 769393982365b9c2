//! All that a meter holds, and how it takes a reading. Each `admit` makes every check of its call
//! before it changes anything.

use super::active::{Keys, Set, Slot};
use super::hold::Doubt;
use super::key::Report;
use super::pace::{LONG_STALL, Pace};
use super::rules::Rules;
use super::timeline::{Moment, Timeline};
use super::types::{Hold, MeterConfig, State};
use crate::Error;
use crate::clock::Reading;

/// What a reading asks of the keys.
#[derive(Clone, Copy)]
pub(super) struct Work {
    /// Every burst must end, due or not, as at a gap.
    pub ends_bursts: bool,
    /// The doubt about a hold that begins at this reading.
    pub doubt: Doubt,
}

impl Work {
    pub const GAP: Self = Self { ends_bursts: true, doubt: Doubt::Partial };
    const USUAL: Self = Self { ends_bursts: false, doubt: Doubt::None };
}

/// What an edge asks for, in order: to end every burst or its own, to count a loss, and to change.
pub(super) struct Turn {
    pub is_gap: bool,
    pub ends_own_burst: bool,
    pub follows_loss: bool,
    pub changes: bool,
}

#[derive(Debug)]
// The small fields come first, since a Cortex-M0 loads only the first 32 bytes in one instruction.
#[repr(C)]
pub(super) struct Inner<S> {
    pace: Pace,
    pub rules: Rules,
    pub keys: Keys<S>,
    pub timeline: Timeline,
    pub longest: Option<Hold>,
}

impl<S: AsRef<[Slot]> + AsMut<[Slot]>> Inner<S> {
    #[inline(always)]
    pub fn new(config: &MeterConfig, slots: S, now: u64) -> Result<Self, Error> {
        config.check(slots.as_ref().len(), now)?;
        let (rules, timeline) = (Rules::new(config), Timeline::new(config.clock, now)?);
        Ok(Self { pace: Pace::default(), rules, keys: Keys::new(slots), timeline, longest: None })
    }

    /// Where a reading lies, and whether it breaks the caller's promise of a `max_step`.
    fn place(&self, reading: Reading) -> Moment {
        let now = self.timeline.place(reading);
        let is_late = now.ticks > self.rules.usual_step && self.rules.has_max_step;
        Moment { is_gap: is_late && !self.keys.is_idle(), ..now }
    }

    /// A gap adds no time, and no hold or pause may span it.
    fn accept(&mut self, now: &Moment) -> Work {
        if !now.is_gap {
            self.timeline.accept(now);
            return Work::USUAL;
        }
        self.pace.note_gap();
        self.timeline.accept(&Moment { step: 0, ..*now });
        self.keys.for_each(|key| key.cross_gap(self.timeline.now()));
        Work::GAP
    }

    pub fn admit_edge(&mut self, number: u32, state: State, now: u64) -> Result<Turn, Error> {
        let key = self.keys.get(number).ok_or(Error::Key)?;
        let now = self.place(self.timeline.clock.read(now)?);
        let is_misdated = !now.is_gap && key.is_misdated(state, self.timeline.now().plus(now.step));
        // A closing edge can be a new press: after a sleep or a reset, a wrapping clock may show
        // anything. And with a `max_step`, no bad reading may lock a key out.
        let may_be_new = self.timeline.clock.period().is_some() || self.rules.has_max_step;
        if is_misdated && (state == State::Up || !may_be_new) {
            return Err(Error::Order);
        }
        self.accept(&now);
        let key = self.keys.get(number).ok_or(Error::Key)?;
        let ends_own_burst =
            now.is_gap || is_misdated || key.line.due_in(self.timeline.now(), &self.rules) == 0;
        let is_settled = ends_own_burst || !key.line.in_burst();
        let changes = key.line.is_closed() == (state == State::Up);
        let follows_loss = !changes && (is_misdated || self.rules.strict && is_settled);
        Ok(Turn { is_gap: now.is_gap, ends_own_burst, follows_loss, changes })
    }

    /// With `None`, no key needs a visit.
    pub fn admit_tick(&mut self, now: u64) -> Result<Option<Work>, Error> {
        let now = self.place(self.timeline.clock.read(now)?);
        if now.step < 0 && !now.is_gap {
            return Ok(None);
        }
        Ok(Some(self.accept(&now)).filter(|_| !self.keys.is_settled()))
    }

    #[inline(always)]
    pub fn admit_scan(&mut self, levels: &[u32], now: u64) -> Result<Option<Work>, Error> {
        if levels.len() != self.keys.words {
            return Err(Error::Length);
        }
        let (now, mut work) = (self.timeline.clock.read(now)?, Work::USUAL);
        match self.timeline.accept_usual(now, |step| self.pace.is_usual(step, &self.rules)) {
            Some(step) => self.pace.count(step, false, &self.rules),
            None => work = self.admit_odd_step(now),
        }
        let is_quiet = !work.ends_bursts && self.keys.is_settled() && self.keys.has_lines(levels);
        if is_quiet {
            self.pace.note_scan(true);
            return Ok(None);
        } else if self.pace.note_scan(false) {
            work.doubt = Doubt::Partial; // Nobody knows when the keys that it finds were pressed.
        }
        self.keys.mark_changes(levels);
        Ok(Some(work))
    }

    /// This is out of line, so that an ordinary scan does not pay for its registers.
    #[inline(never)]
    fn admit_odd_step(&mut self, now: Reading) -> Work {
        let (mut now, limit) = (self.place(now), self.pace.limit(&self.rules));
        let (is_stall, is_active) =
            (now.ticks > limit && self.pace.is_polling(), !self.keys.is_idle());
        if now.step < 0 {
            // A step back needs no knowledge of the loop. A small one is a stale reading.
            if is_active && now.ticks <= limit {
                return Work::USUAL;
            }
            (now.step, now.is_gap) = (0, is_active);
        } else if self.pace.has_scanned {
            // A stall that is too long to count is a gap too.
            let gap = self.pace.gap(&self.rules).min(u32::MAX - 1);
            now.is_gap |= is_stall && is_active && now.ticks > gap;
            let is_starting = self.timeline.now().0.cast_unsigned() < limit.into();
            self.pace.count(now.ticks, is_starting, &self.rules);
        }
        if !is_stall || now.is_gap {
            return self.accept(&now);
        }
        let doubt = if now.ticks / LONG_STALL > limit { Doubt::Stalled } else { Doubt::Suspect };
        let time = &self.timeline;
        self.keys.for_each(|key| key.stopwatch.cross_stall(doubt, key.line.burst_start(), time));
        self.timeline.accept_stall(&now);
        Work { doubt: Doubt::Suspect, ..Work::USUAL }
    }

    /// Unlike other gaps, this one adds its time, unless it is a step back.
    pub fn admit_resync(&mut self, now: u64) -> Result<Work, Error> {
        let mut now = self.place(self.timeline.clock.read(now)?);
        (now.step, now.is_gap, self.pace.has_scanned) = (now.step.max(0), true, false);
        self.timeline.accept(&now);
        Ok(self.accept(&now))
    }

    /// Changes a key's level, and tells whether its burst must end at once.
    #[inline(always)]
    pub fn change(&mut self, number: u32, doubt: Doubt) -> bool {
        let Some(key) = self.keys.get_mut(number) else { return false };
        let (was_closed, was_in_burst) = (key.line.is_closed(), key.line.in_burst());
        let is_over = key.change(doubt, &mut self.timeline, &self.rules);
        self.keys.note(Set::Closed, number, !was_closed);
        if !was_in_burst {
            self.keys.note(Set::InBurst, number, true);
        }
        is_over
    }

    /// Ends a key's burst, due or not, if it has one.
    #[inline(always)]
    pub fn end_burst(&mut self, number: u32) -> Option<Report> {
        let key = self.keys.get_mut(number).filter(|key| key.line.in_burst())?;
        let report = key.end_burst(number, &self.timeline, &self.rules);
        self.keys.note(Set::InBurst, number, false);
        report.1.as_ref().inspect(|hold| self.rules.keep_longer(&mut self.longest, hold));
        Some(report)
    }

    pub fn longest_open(&self) -> Option<Hold> {
        let mut longest = None;
        self.find_longer(Set::Closed, &mut longest);
        // A key is still down while its release is in a burst.
        if !self.keys.is_settled() {
            self.find_longer(Set::InBurst, &mut longest);
        }
        longest
    }

    /// Puts the set's longest hold in progress in `longest`, if it beats that.
    fn find_longer(&self, set: Set, longest: &mut Option<Hold>) {
        for (number, key) in self.keys.iter(set).filter(|(_, key)| key.stopwatch.is_down()) {
            self.rules.keep_longer(longest, &key.stopwatch.hold_until(number, self.timeline.now()));
        }
    }

    pub fn next_due(&self) -> Option<u64> {
        if self.keys.is_idle() {
            return None;
        }
        let half_period = self.timeline.clock.period().map(|period| period / 2);
        let has_limit = self.rules.has_max_step || self.pace.is_polling();
        let mut due = if has_limit { self.pace.limit(&self.rules) / 2 } else { u32::MAX };
        if !self.keys.is_settled() {
            for (_, key) in self.keys.iter(Set::InBurst) {
                due = due.min(key.line.due_in(self.timeline.now(), &self.rules));
            }
        } else if !has_limit {
            return half_period;
        }
        Some(half_period.map_or(due, |half| half.min(due.into()) as u32).into())
    }
}
