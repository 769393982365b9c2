//! All that a meter holds, and how it takes a reading. Each `admit` makes every check of its call
//! before it changes anything.

use super::active::{Keys, Set, Slot, Walk};
use super::hold::Doubt;
use super::key::{Progress, Report};
use super::pace::Pace;
use super::rules::Rules;
use super::timeline::{Moment, Timeline};
use super::types::{Hold, MeterConfig, State};
use crate::Error;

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

#[derive(Debug)]
// The small fields come first, since a Cortex-M0 loads only the first 32 bytes in one instruction.
#[repr(C)]
pub(super) struct Inner<S> {
    /// Whether a scan has told of every key, since the meter was made or resynced.
    has_scanned: bool,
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
        let keys = Keys::new(slots);
        Ok(Self { has_scanned: false, pace: Pace::UNKNOWN, rules, keys, timeline, longest: None })
    }

    /// Accepts a reading, adds no time, and lets no hold or pause span the step.
    #[cold]
    #[inline(never)]
    fn cross_gap(&mut self, now: &Moment) -> Work {
        self.timeline.skip_to(now);
        self.pace.note_gap();
        self.keys.for_each(|key| key.cross_gap(self.timeline.now()));
        Work::GAP
    }

    fn breaks_max_step(&self, now: &Moment) -> bool {
        let step = || now.time.since(self.timeline.now()).unsigned_abs();
        self.rules.max_step().is_some_and(|most| !self.keys.is_idle() && step() > most.into())
    }

    pub fn admit_edge(&mut self, key: u32, state: Option<State>, now: u64) -> Result<Work, Error> {
        let key = self.keys.get(key).ok_or(Error::Key)?;
        let (state, now) = (state.ok_or(Error::Range)?, self.timeline.place(now)?);
        if self.breaks_max_step(&now) {
            return Ok(self.cross_gap(&now));
        }
        // A closing edge can be a new press: after a sleep or a reset, a wrapping clock may show
        // anything. And with a `max_step`, no bad reading may lock a key out.
        let may_be_new = || self.timeline.period() < u64::MAX || self.rules.max_step().is_some();
        if key.is_misdated(state, now.time) && (state == State::Up || !may_be_new()) {
            return Err(Error::Order);
        }
        self.timeline.accept(&now);
        Ok(Work::USUAL)
    }

    /// With `None`, no key needs a visit.
    pub fn admit_tick(&mut self, now: u64) -> Result<Option<Work>, Error> {
        let now = self.timeline.place(now)?;
        if self.breaks_max_step(&now) {
            return Ok(Some(self.cross_gap(&now)));
        } else if now.time.is_before(self.timeline.now()) {
            return Ok(None);
        }
        self.timeline.accept(&now);
        Ok((!self.keys.is_settled()).then_some(Work::USUAL))
    }

    #[inline(always)]
    pub fn admit_scan(&mut self, levels: &[u32], now: u64) -> Result<Option<Work>, Error> {
        if levels.len() != self.keys.words {
            return Err(Error::Length);
        }
        let mut work = Work::USUAL;
        match self.timeline.accept_usual(now, |&step| self.pace.is_usual(step, &self.rules)) {
            Some(step) => self.pace.count(step),
            None => work = self.admit_odd_step(now)?,
        }
        if !core::mem::replace(&mut self.has_scanned, true) {
            work.doubt = Doubt::Partial; // Nobody knows when the keys that it finds were pressed.
        }
        let is_quiet = !work.ends_bursts && self.keys.is_settled() && self.keys.has_lines(levels);
        self.pace.note_scan(is_quiet);
        if !is_quiet && self.keys.is_idle() {
            self.timeline.forget_stall();
        }
        Ok((!is_quiet).then_some(work))
    }

    /// This is out of line, so that an ordinary scan does not pay for its registers.
    #[inline(never)]
    fn admit_odd_step(&mut self, now: u64) -> Result<Work, Error> {
        let (now, before) = (self.timeline.place(now)?, self.timeline.now());
        let (step, limit) = (now.time.since(before), self.pace.limit(&self.rules));
        if step > 0 && self.has_scanned {
            let ticks = step.try_into().unwrap_or(u32::MAX);
            if before.0.cast_unsigned() < limit {
                self.pace.adopt(ticks);
            }
            self.pace.count(ticks);
        }
        // A step back, or one past the caller's own limit, needs no knowledge of the loop. With no
        // window to judge it by, any other is compared with each hold that it falls in.
        let is_late = step.unsigned_abs() > limit && self.pace.is_polling();
        let is_plain = step.unsigned_abs() > limit && (step < 0 || self.rules.max_step().is_some());
        if !self.keys.is_idle() && (is_plain || is_late && self.rules.larger_window > 0) {
            return Ok(self.cross_gap(&now));
        } else if step >= 0 {
            self.timeline.accept(&now);
            if is_late {
                self.timeline.note_stall(step.cast_unsigned());
            }
        } else if self.keys.is_idle() {
            self.timeline.skip_to(&now);
        }
        Ok(Work { ends_bursts: false, doubt: if is_late { Doubt::Suspect } else { Doubt::None } })
    }

    /// Unlike other gaps, this one adds its time, unless it is a step back.
    pub fn admit_resync(&mut self, now: u64) -> Result<Work, Error> {
        let now = self.timeline.place(now)?;
        if self.timeline.now().is_before(now.time) {
            self.timeline.accept(&now);
        }
        self.has_scanned = false;
        Ok(self.cross_gap(&now))
    }

    #[inline(always)]
    pub fn edge(&mut self, number: u32, state: State, doubt: &mut Doubt) -> Progress {
        let Some(key) = self.keys.get_mut(number) else { return Progress::Done };
        let (was_closed, was_in_burst) = (key.line.is_closed(), key.line.in_burst());
        let progress = key.edge(state, doubt, &mut self.timeline, &self.rules);
        if key.line.is_closed() != was_closed {
            self.keys.note(Set::Closed, number, !was_closed);
            if !was_in_burst {
                self.keys.note(Set::InBurst, number, true);
            }
        }
        progress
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

    #[inline(always)]
    pub fn longest_open(&self) -> Option<Hold> {
        let (mut longest, mut walk) = (None, Walk::new(&[]));
        while let Some((number, key)) = self.keys.next(&mut walk) {
            if key.stopwatch.is_down() {
                let hold = key.stopwatch.hold_until(number, self.timeline.now());
                self.rules.keep_longer(&mut longest, &hold);
            }
        }
        longest
    }

    pub fn next_due(&self) -> Option<u64> {
        let mut longest_step = self.timeline.period();
        if self.rules.max_step().is_some() || self.pace.is_polling() {
            longest_step = longest_step.min(self.pace.limit(&self.rules));
        }
        if self.keys.is_idle() || self.keys.is_settled() && longest_step == u64::MAX {
            return None;
        }
        let (mut due, mut walk) = (longest_step / 2, Walk::new(&[]));
        while !self.keys.is_settled()
            && let Some((_, key)) = self.keys.next(&mut walk)
        {
            if key.line.in_burst() {
                due = due.min(key.line.due_in(self.timeline.now(), &self.rules));
            }
        }
        Some(due)
    }
}
