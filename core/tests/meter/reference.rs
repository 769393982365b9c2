//! The meter's rules, as slowly and plainly as they can be written. It is told the true time,
//! keeps every change and hold in a list, and works its answers out when asked.

use dwell_core::{BurstKind, Error, Flags, Hold, KeyStats, MeterConfig, State, Tie};

#[derive(Clone, Default)]
struct Key {
    heard: bool,
    closed: bool,
    /// When the line last changed, spikes included.
    changed: i128,
    /// Each change of the pending burst, spikes left out.
    burst: Vec<i128>,
    /// Whether the pending burst began at an unknown time.
    missed: bool,
    /// Whether edges were lost just before the pending burst.
    after_loss: bool,
    /// Whether a strict meter took a closing edge out of order, since the last real release.
    misdated: bool,
    down: Option<(i128, Flags)>,
    previous_hold_ended: Option<i128>,
    bounces: u32,
    glitches: u32,
    unmeasured: u32,
}

/// What a callback is given.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Report {
    Burst { start: i64, length: u64, key: u32, kind: BurstKind },
    Hold(Hold),
}

pub struct Reference {
    config: MeterConfig,
    min_pulse: i128,
    max_step: Option<i128>,
    pub strict: bool,
    /// `None` if the clock never wraps.
    period: Option<i128>,
    keys: Vec<Key>,
    /// The time of the previous reading.
    pub now: i128,
    /// The steps that were accepted and added no time.
    pub ticks_lost: i128,
    /// The measured holds since the last `clear`.
    holds: Vec<Hold>,
    /// What the callbacks are due, and what each sees of its key.
    pub reports: Vec<(Report, KeyStats)>,
}

impl Reference {
    pub fn new(config: MeterConfig, period: Option<i128>, keys: usize) -> Self {
        Self {
            config,
            min_pulse: 0,
            max_step: None,
            strict: false,
            period,
            keys: vec![Key::default(); keys],
            now: 0,
            ticks_lost: 0,
            holds: vec![],
            reports: vec![],
        }
    }

    pub fn set_limits(&mut self, min_pulse: u32, max_step: u32) -> Result<(), Error> {
        let windows = [self.config.press_debounce, self.config.release_debounce];
        let workable = 2..self.period.unwrap_or(i128::MAX);
        let max_step = Some(max_step.into()).filter(|&ticks| ticks != 0);
        if windows.iter().any(|&window| min_pulse > window)
            || max_step.is_some_and(|ticks| !workable.contains(&ticks))
        {
            return Err(Error::Config);
        }
        (self.min_pulse, self.max_step) = (min_pulse.into(), max_step);
        Ok(())
    }

    pub fn edge(&mut self, k: usize, state: State, time: i128) -> Result<(), Error> {
        let (jumped, closed) = (self.jump(time), state != State::Up);
        if !jumped {
            self.check_order(k, closed, self.strict && state == State::Down, time)?;
            self.now = time;
        }
        if !self.keys[k].heard && !closed {
            self.keys[k].unmeasured += 1;
        }
        let missed = state == State::StillDown || closed && jumped;
        let mut after_loss = self.strict && !closed && jumped;
        self.end_due_burst(k);
        let key = &mut self.keys[k];
        if let Some((_, flags)) = &mut key.down
            && state == State::Down
            && key.burst.is_empty()
        {
            flags.suspect = true;
            if self.strict {
                let misdated = key.misdated || self.now < key.changed;
                self.drop_hold(k, true);
                (self.keys[k].misdated, after_loss) = (misdated, true);
            }
        }
        self.apply(k, closed, missed, after_loss);
        Ok(())
    }

    pub fn scan(&mut self, closed: &[bool], time: i128) -> Result<(), Error> {
        let jumped = self.jump(time);
        if !jumped {
            (0..closed.len()).try_for_each(|k| self.check_order(k, closed[k], false, time))?;
            self.now = time;
        }
        for (k, &closed) in closed.iter().enumerate() {
            let seen = self.keys[k].heard && !jumped;
            self.apply(k, closed, closed && !seen, self.strict && !closed && jumped);
        }
        Ok(())
    }

    pub fn tick(&mut self, time: i128) {
        if !self.jump(time) && time >= self.now {
            self.now = time;
            (0..self.keys.len()).for_each(|k| self.end_due_burst(k));
        }
    }

    pub fn flush(&mut self) {
        (0..self.keys.len()).for_each(|k| self.end_burst(k));
    }

    pub fn resync(&mut self, time: i128) {
        if self.strict || self.max_step.is_some() {
            self.make_partial();
        }
        self.flush();
        self.ticks_lost += (time - self.now).min(0);
        self.now = self.now.max(time);
        (0..self.keys.len()).for_each(|k| self.drop_hold(k, false));
    }

    /// Leaves a settled key up as of now, with only its counts.
    fn drop_hold(&mut self, k: usize, heard: bool) {
        let Key { down, bounces, glitches, unmeasured, .. } = self.keys[k];
        let (changed, unmeasured) = (self.now, unmeasured + u32::from(down.is_some()));
        self.keys[k] = Key { heard, changed, bounces, glitches, unmeasured, ..Key::default() };
        if down.is_some() {
            self.report_burst(k, self.now, self.now, BurstKind::Release);
        }
    }

    pub fn clear(&mut self) {
        self.holds.clear();
        for key in &mut self.keys {
            (key.bounces, key.glitches, key.unmeasured) = (0, 0, 0);
        }
    }

    pub fn longest(&self) -> Option<Hold> {
        self.best(self.holds.iter().copied())
    }

    pub fn longest_open(&self) -> Option<Hold> {
        self.best((0..self.keys.len()).filter_map(|k| self.hold(k, self.now)))
    }

    pub fn stats(&self, k: usize) -> KeyStats {
        let key = &self.keys[k];
        let holds = || self.holds.iter().filter(|hold| hold.key as usize == k);
        let mut stats = KeyStats::default();
        stats.longest = holds().map(|hold| hold.duration).max().unwrap_or(0);
        stats.shortest = holds().map(|hold| hold.duration).min().unwrap_or(0);
        stats.total = holds().map(|hold| hold.duration).sum();
        stats.holds = holds().count() as u32;
        stats.chatter = holds().filter(|hold| hold.flags.chatter).count() as u32;
        stats.held_for = self.hold(k, self.now).map(|hold| hold.duration);
        stats.unsettled_for = key.burst.first().map(|first| (self.now - first).max(0) as u64);
        (stats.bounces, stats.glitches, stats.unmeasured) =
            (key.bounces, key.glitches, key.unmeasured);
        stats
    }

    pub fn next_due(&self) -> Option<u64> {
        let windows = self.keys.iter().filter_map(|key| Some((self.due(key)? - self.now).max(0)));
        let spans = self.period.into_iter().chain(self.max_step).filter(|_| self.is_timing());
        windows.chain(spans.map(|span| span / 2)).min().map(|ticks| ticks as u64)
    }

    fn is_timing(&self) -> bool {
        self.keys.iter().any(|key| key.down.is_some() || !key.burst.is_empty())
    }

    /// Takes the reading if it is a jump, and tells whether it was.
    fn jump(&mut self, time: i128) -> bool {
        let jump =
            self.is_timing() && self.max_step.is_some_and(|most| (time - self.now).abs() > most);
        if jump {
            self.ticks_lost += time - self.now;
            self.make_partial();
            self.flush();
            for key in &mut self.keys {
                key.changed = key.changed.min(self.now);
                key.previous_hold_ended.take_if(|_| self.strict);
            }
        }
        jump
    }

    fn make_partial(&mut self) {
        for key in &mut self.keys {
            key.down.iter_mut().for_each(|(_, flags)| flags.partial = true);
            (key.missed, key.after_loss) = (true, false);
        }
    }

    fn check_order(&self, k: usize, closed: bool, is_press: bool, time: i128) -> Result<(), Error> {
        let early = (is_press || closed != self.keys[k].closed) && time < self.keys[k].changed;
        let new_press = closed && (self.period.is_some() || self.max_step.is_some());
        if early && !new_press { Err(Error::Order) } else { Ok(()) }
    }

    fn apply(&mut self, k: usize, closed: bool, missed: bool, after_loss: bool) {
        if closed != self.keys[k].closed && self.now < self.keys[k].changed {
            self.end_burst(k);
            self.keys[k].previous_hold_ended = None;
            self.keys[k].misdated |= self.strict;
        }
        self.end_due_burst(k);
        let key = &mut self.keys[k];
        key.heard = true;
        if closed != key.closed {
            if key.burst.is_empty() {
                (key.missed, key.after_loss) = (missed, after_loss && !missed);
            } else {
                key.bounces += 1;
            }
            let is_brief = |&last: &i128| !key.missed && self.now - last < self.min_pulse;
            let spike = key.burst.last().is_some_and(is_brief);
            key.burst.push(self.now);
            (key.closed, key.changed) = (closed, self.now);
            match key.burst.len() {
                len @ 3.. if spike => key.burst.truncate(len - 2),
                _ if spike => self.end_burst(k),
                _ => {}
            }
        }
        self.end_due_burst(k);
    }

    /// When the pending burst will be due.
    fn due(&self, key: &Key) -> Option<i128> {
        let MeterConfig { press_debounce, release_debounce, .. } = self.config;
        Some(
            key.burst.last()?
                + i128::from(if key.closed { press_debounce } else { release_debounce }),
        )
    }

    fn end_due_burst(&mut self, k: usize) {
        if self.due(&self.keys[k]).is_some_and(|due| self.now >= due) {
            self.end_burst(k);
        }
    }

    fn end_burst(&mut self, k: usize) {
        let burst = std::mem::take(&mut self.keys[k].burst);
        let (Some(&first_edge), Some(&last_edge)) = (burst.first(), burst.last()) else { return };
        let hold = self.hold(k, first_edge);
        let key = &mut self.keys[k];
        if key.closed == key.down.is_some() {
            key.glitches += 1;
            self.report_burst(k, first_edge, last_edge, BurstKind::Glitch);
        } else if let Some(hold) = hold {
            (key.down, key.previous_hold_ended) = (None, (!key.after_loss).then_some(first_edge));
            key.misdated = false;
            let measured = Some(hold).filter(|hold| !hold.flags.partial);
            key.unmeasured += u32::from(measured.is_none());
            self.holds.extend(measured);
            self.report_burst(k, first_edge, last_edge, BurstKind::Release);
            self.reports.extend(measured.map(|hold| (Report::Hold(hold), self.stats(k))));
        } else {
            let mut flags = Flags::default();
            (flags.partial, flags.suspect) = (key.missed || key.misdated, key.after_loss);
            flags.chatter = key
                .previous_hold_ended
                .is_some_and(|ended| (first_edge - ended).max(0) < self.config.chatter_gap.into());
            key.down = Some((first_edge, flags));
            self.report_burst(k, first_edge, last_edge, BurstKind::Press);
        }
    }

    fn report_burst(&mut self, k: usize, first_edge: i128, last_edge: i128, kind: BurstKind) {
        let (start, length) = (first_edge as i64, (last_edge - first_edge) as u64);
        self.reports.push((Report::Burst { start, length, key: k as u32, kind }, self.stats(k)));
    }

    fn hold(&self, k: usize, until: i128) -> Option<Hold> {
        let (start, flags) = self.keys[k].down?;
        Some(Hold {
            start: start as i64,
            duration: (until - start).max(0) as u64,
            key: k as u32,
            flags,
        })
    }

    /// `min_by_key` keeps the first of equals.
    fn best(&self, holds: impl Iterator<Item = Hold>) -> Option<Hold> {
        let sign = if self.config.tie == Tie::LargestKey { -1 } else { 1 };
        holds.min_by_key(|hold| (u64::MAX - hold.duration, sign * i64::from(hold.key)))
    }
}
