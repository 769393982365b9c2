//! The meter's rules, as slowly and plainly as they can be written. It is told the true time,
//! keeps every change and hold in a list, and works its answers out when asked.

use dwell_core::{Error, Flags, Hold, KeyStats, MeterConfig, State, Tie};

#[derive(Clone, Default)]
struct Key {
    heard: bool,
    closed: bool,
    changed: i128,
    /// Each change of the pending burst, and whether it was `StillDown`.
    burst: Vec<(i128, bool)>,
    down: Option<(i128, Flags)>,
    previous_hold_ended: Option<i128>,
    bounces: u32,
    glitches: u32,
    unmeasured: u32,
}

pub struct Reference {
    config: MeterConfig,
    /// `None` if the clock never wraps.
    period: Option<i128>,
    keys: Vec<Key>,
    /// The time of the previous reading.
    pub now: i128,
    /// The steps that were accepted and added no time.
    pub ticks_lost: i128,
    /// The measured holds since the last `clear`.
    holds: Vec<Hold>,
    /// What `on_hold` is due: each hold, and what it sees of that key.
    pub reports: Vec<(Hold, KeyStats)>,
}

impl Reference {
    pub fn new(config: MeterConfig, period: Option<i128>, keys: usize) -> Self {
        Self {
            config,
            period,
            keys: vec![Key::default(); keys],
            now: 0,
            ticks_lost: 0,
            holds: vec![],
            reports: vec![],
        }
    }

    pub fn edge(&mut self, k: usize, state: State, time: i128) -> Result<(), Error> {
        self.check_order(k, state != State::Up, time)?;
        self.now = time;
        if !self.keys[k].heard && state == State::Up {
            self.keys[k].unmeasured += 1;
        }
        self.apply(k, state, true);
        Ok(())
    }

    pub fn scan(&mut self, closed: &[bool], time: i128) -> Result<(), Error> {
        (0..closed.len()).try_for_each(|k| self.check_order(k, closed[k], time))?;
        self.now = time;
        for (k, &closed) in closed.iter().enumerate() {
            let when_closed = if self.keys[k].heard { State::Down } else { State::StillDown };
            self.apply(k, if closed { when_closed } else { State::Up }, false);
        }
        Ok(())
    }

    pub fn tick(&mut self, time: i128) {
        if time >= self.now {
            self.now = time;
            (0..self.keys.len()).for_each(|k| self.end_due_burst(k));
        }
    }

    pub fn flush(&mut self) {
        (0..self.keys.len()).for_each(|k| self.end_burst(k));
    }

    pub fn resync(&mut self, time: i128) {
        self.flush();
        self.ticks_lost += (time - self.now).min(0);
        self.now = self.now.max(time);
        for key in &mut self.keys {
            let unmeasured = key.unmeasured + u32::from(key.down.is_some());
            let (bounces, glitches) = (key.bounces, key.glitches);
            *key = Key { changed: self.now, bounces, glitches, unmeasured, ..Key::default() };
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
        stats.unsettled_for = key.burst.first().map(|first| (self.now - first.0).max(0) as u64);
        (stats.bounces, stats.glitches, stats.unmeasured) =
            (key.bounces, key.glitches, key.unmeasured);
        stats
    }

    pub fn next_due(&self) -> Option<u64> {
        let in_burst = self.keys.iter().filter(|key| !key.burst.is_empty());
        let windows = in_burst.map(|key| (key.changed + self.window(key) - self.now).max(0));
        let timing = self.keys.iter().any(|key| key.down.is_some() || !key.burst.is_empty());
        let wrap = self.period.filter(|_| timing).map(|period| period / 2);
        windows.chain(wrap).min().map(|ticks| ticks as u64)
    }

    fn check_order(&self, k: usize, closed: bool, time: i128) -> Result<(), Error> {
        let early = closed != self.keys[k].closed && time < self.keys[k].changed;
        if early && !(closed && self.period.is_some()) { Err(Error::Order) } else { Ok(()) }
    }

    fn apply(&mut self, k: usize, state: State, may_flag: bool) {
        let closed = state != State::Up;
        if closed != self.keys[k].closed && self.now < self.keys[k].changed {
            self.end_burst(k);
            self.keys[k].previous_hold_ended = None;
        }
        self.end_due_burst(k);
        let key = &mut self.keys[k];
        key.heard = true;
        if let Some((_, flags)) = &mut key.down {
            flags.suspect |= may_flag && state == State::Down && key.burst.is_empty();
        }
        if closed != key.closed {
            key.bounces += u32::from(!key.burst.is_empty());
            key.burst.push((self.now, state == State::StillDown));
            (key.closed, key.changed) = (closed, self.now);
        }
        self.end_due_burst(k);
    }

    fn window(&self, key: &Key) -> i128 {
        if key.closed { self.config.press_debounce } else { self.config.release_debounce }.into()
    }

    fn end_due_burst(&mut self, k: usize) {
        if self.now - self.keys[k].changed >= self.window(&self.keys[k]) {
            self.end_burst(k);
        }
    }

    fn end_burst(&mut self, k: usize) {
        let burst = std::mem::take(&mut self.keys[k].burst);
        let Some(&(first_edge, still_down)) = burst.first() else { return };
        let hold = self.hold(k, first_edge);
        let key = &mut self.keys[k];
        if key.closed == key.down.is_some() {
            key.glitches += 1;
        } else if let Some(hold) = hold {
            (key.down, key.previous_hold_ended) = (None, Some(first_edge));
            if hold.flags.partial {
                key.unmeasured += 1;
            } else {
                self.holds.push(hold);
                self.reports.push((hold, self.stats(k)));
            }
        } else {
            let mut flags = Flags::default();
            flags.partial = still_down;
            flags.chatter = key
                .previous_hold_ended
                .is_some_and(|ended| first_edge - ended < self.config.chatter_gap.into());
            key.down = Some((first_edge, flags));
        }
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
