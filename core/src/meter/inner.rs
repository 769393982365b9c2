//! All that a meter holds, and how it takes a reading. Each `admit` makes every check of its call
//! before it changes anything.

use super::active::{Keys, Slot, Wanted};
use super::hold::Doubt;
use super::key::Report;
use super::rules::Rules;
use super::scans::{Scans, Sight};
use super::timeline::{Moment, Timeline};
use super::types::{Hold, MeterConfig, State};
use crate::Error;
use crate::packed::Packed;

/// What a reading asks of the keys.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Work {
    /// End the bursts that are due.
    Usual,
    /// The same at a first scan. Nobody knows when the keys that it finds closed were pressed.
    First,
    /// End every burst, due or not. Nobody knows when any key was pressed.
    Gap,
}

/// What an edge asks for, in order: to end every burst or its own, and then to change the line.
pub(super) struct Turn {
    pub is_gap: bool,
    pub ends_own_burst: bool,
    pub changes: bool,
    pub is_misdated: bool,
}

#[derive(Debug)]
pub(super) struct Inner<S> {
    pub keys: Keys<S>,
    pub timeline: Timeline,
    pub rules: Rules,
    scans: Scans,
    /// Every active key knows of a step like this, so most scans need tell them nothing.
    shown: Sight,
    pub longest: Option<Packed<Hold>>,
}

impl<S: AsRef<[Slot]> + AsMut<[Slot]>> Inner<S> {
    #[inline(always)] // As for `Meter::new`.
    pub fn new(config: &MeterConfig, slots: S, now: u64) -> Result<Self, Error> {
        config.check(slots.as_ref().len(), now)?;
        let (rules, timeline) = (Rules::new(config), Timeline::new(config.clock, now)?);
        let scans = Scans::new(&rules);
        Ok(Self {
            keys: Keys::new(slots),
            rules,
            timeline,
            scans,
            shown: Sight::PERFECT,
            longest: None,
        })
    }

    /// Whether a reading breaks the caller's promise of a `max_step`.
    #[inline(always)] // As for `accept`.
    fn is_gap(&self, now: Moment) -> bool {
        let is_late = self.rules.max_step().is_some_and(|most| now.step.unsigned_abs() > most);
        is_late && !self.keys.is_idle()
    }

    #[inline(always)] // Calls with 64-bit arguments would add a quarter to an idle scan.
    fn accept(&mut self, now: Moment, is_gap: bool) -> Work {
        if is_gap {
            return self.cross_gap(now);
        }
        self.timeline.accept(now);
        Work::Usual
    }

    /// A gap adds no time, and no hold or pause may span it.
    fn cross_gap(&mut self, now: Moment) -> Work {
        self.timeline.accept(Moment { step: 0, ..now });
        self.keys.for_each(|key| key.cross_gap(self.timeline.now()));
        Work::Gap
    }

    pub fn admit_edge(&mut self, number: u32, state: State, now: u64) -> Result<Turn, Error> {
        let key = self.keys.get(number).ok_or(Error::Key)?;
        let now = self.timeline.place(now)?;
        let is_gap = self.is_gap(now);
        let time = self.timeline.now().plus(now.step);
        let is_misdated = !is_gap && key.is_misdated(state, time);
        // A closing edge can be a new press: after a sleep or a reset, a wrapping clock may show
        // anything. And with a `max_step`, no bad reading may lock a key out.
        let may_be_new = self.timeline.clock.period().is_some() || self.rules.max_step().is_some();
        if is_misdated && (state == State::Up || !may_be_new) {
            return Err(Error::Order);
        }
        let ends_own_burst = is_misdated || key.line.is_due(time, false, &self.rules);
        let changes = key.line.is_closed() == (state == State::Up);
        self.accept(now, is_gap);
        Ok(Turn { is_gap, ends_own_burst, changes, is_misdated })
    }

    /// With `None`, no key needs a visit.
    pub fn admit_tick(&mut self, now: u64) -> Result<Option<Work>, Error> {
        let now = self.timeline.place(now)?;
        let is_gap = self.is_gap(now);
        if now.step < 0 && !is_gap {
            return Ok(None);
        }
        let work = self.accept(now, is_gap);
        self.scans.looked_at = self.timeline.now();
        Ok((!self.keys.is_settled()).then_some(work))
    }

    pub fn admit_scan(&mut self, levels: &[u32], now: u64) -> Result<Option<Work>, Error> {
        if levels.len() != self.keys.words() {
            return Err(Error::Length);
        }
        let now = self.timeline.place(now)?;
        let mut work = Work::Usual;
        let mut step = now.step.unsigned_abs();
        if now.step >= 0 {
            work = self.accept(now, self.is_gap(now));
            step = self.timeline.now().elapsed_since(self.scans.looked_at);
        } else if self.keys.is_idle() || step > self.scans.limit(&self.rules) {
            // Any other step back is a stale reading, and counts as the previous one.
            work = self.accept(Moment { step: 0, ..now }, !self.keys.is_idle());
        }
        if work == Work::Usual && !self.scans.has_scanned {
            work = Work::First;
        }

        let is_quiet = self.keys.has_lines(levels);
        self.scans.looked_at = self.timeline.now();
        self.scans.count(step, is_quiet, &self.rules);
        if !self.keys.is_idle() && !self.shown.covers(&self.scans.latest) {
            self.show_step();
        }
        Ok((!is_quiet || !self.keys.is_settled()).then_some(work))
    }

    /// Tells each active key of the step to the latest scan.
    #[inline(never)] // An idle scan then does not pay for its registers.
    fn show_step(&mut self) {
        self.shown.add(&self.scans.latest);
        let mut from = 0;
        while let Some((number, _)) = self.keys.next(Wanted::Active, from)
            && let Some(key) = self.keys.get_mut(number)
        {
            key.stopwatch.see(&self.scans.latest, key.line.in_burst());
            from = number + 1;
        }
    }

    /// Unlike other gaps, this one adds its time, unless it is a step back.
    pub fn admit_resync(&mut self, now: u64) -> Result<Work, Error> {
        let now = self.timeline.place(now)?;
        self.timeline.accept(Moment { step: now.step.max(0), ..now });
        self.scans.has_scanned = false;
        Ok(self.cross_gap(now))
    }

    /// Changes a key's level, and tells whether its burst must end at once.
    pub fn change(&mut self, number: u32, doubt: Doubt, by_scan: bool) -> bool {
        let Some(key) = self.keys.get_mut(number) else { return false };
        let scan = by_scan.then_some(&self.scans.latest);
        let is_over = key.change(doubt, scan, &mut self.timeline, &self.rules);
        self.keys.note(number);
        self.shown = Sight::PERFECT;
        is_over
    }

    /// Ends a key's burst, due or not, if it has one.
    pub fn end_burst(&mut self, number: u32) -> Option<Report> {
        let key = self.keys.get_mut(number).filter(|key| key.line.in_burst())?;
        let (burst, hold) = key.end_burst(number, &self.timeline, &self.rules);
        self.keys.note(number);
        if hold.is_some_and(|hold| self.rules.is_longer(&hold, self.longest.map(Packed::get))) {
            self.longest = hold.map(Packed::new);
        }
        Some((burst, hold))
    }

    pub fn longest_open(&self) -> Option<Hold> {
        let mut longest = None;
        for (number, key) in self.keys.iter(Wanted::Active) {
            let hold = key.stopwatch.hold_until(number, self.timeline.now());
            if key.stopwatch.is_down() && self.rules.is_longer(&hold, longest) {
                longest = Some(hold);
            }
        }
        longest
    }

    pub fn next_due(&self) -> Option<u64> {
        if self.keys.is_idle() {
            return None;
        }
        let has_limit = self.rules.max_step().is_some() || self.scans.is_polling;
        let limit = has_limit.then(|| self.scans.limit(&self.rules));
        let mut due = sooner(self.timeline.clock.period(), limit).map(|ticks| ticks / 2);
        if !self.keys.is_settled() {
            for (_, key) in self.keys.iter(Wanted::Unsettled(&[])) {
                due = sooner(due, Some(key.line.due_in(self.timeline.now(), &self.rules)));
            }
        }
        due
    }
}

/// The sooner of two times at which a loop must scan, either of which may never come.
fn sooner(a: Option<u64>, b: Option<u64>) -> Option<u64> {
    match (a, b) {
        (Some(a), Some(b)) => Some(a.min(b)),
        _ => a.or(b),
    }
}
