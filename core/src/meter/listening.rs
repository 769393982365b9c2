//! The calls that tell a meter something. Each places its reading, checks, and only then commits.

use super::slot::Line;
use super::{Burst, Edge, Hold, Meter, Slot, State};
use crate::{Error, LogError};

/// A meter with callbacks for both its holds and its bursts, from [`Meter::listen`].
///
/// Each call is the meter's own of that name. Both callbacks may read the meter, and see the same
/// state. For a release that ends a measured hold, `on_burst` comes first.
pub struct Listening<'a, S, H, B> {
    pub(super) meter: &'a Meter<S>,
    pub(super) on_hold: H,
    pub(super) on_burst: B,
}

impl<S: AsRef<[Slot]>, H: FnMut(&Hold), B: FnMut(&Burst)> Listening<'_, S, H, B> {
    /// See [`Meter::edge`].
    pub fn edge(&mut self, key: u32, state: impl TryInto<State>, now: u64) -> Result<(), Error> {
        let meter = self.meter;
        meter.check_not_busy()?;
        let slot = meter.slot(key)?;
        let state = state.try_into().or(Err(Error::Range))?;
        let now = meter.place(now)?;
        let jumped = meter.is_jump(&now);
        if jumped {
            self.jump(&now);
        } else if meter.refuses(slot, state.line(), now.time) {
            return Err(Error::Order);
        } else {
            meter.commit(&now);
        }
        match state {
            _ if state.line() == slot.line() => self.repeat(key, slot, state),
            State::Down if jumped => self.change(key, slot, State::StillDown),
            _ => self.change(key, slot, state),
        }
        Ok(())
    }

    /// See [`Meter::feed`].
    pub fn feed(
        &mut self,
        edges: impl IntoIterator<Item = Edge<impl TryInto<State>>>,
    ) -> Result<(), LogError> {
        self.meter.check_not_busy().map_err(|cause| cause.at(0))?;
        for (position, Edge { time, key, state }) in edges.into_iter().enumerate() {
            self.edge(key, state, time).map_err(|cause| cause.at(position))?;
        }
        Ok(())
    }

    /// See [`Meter::scan`].
    #[inline(always)]
    pub fn scan(&mut self, down_bits: &[u32], now: u64) -> Result<(), Error> {
        let meter = self.meter;
        meter.check_not_busy()?;
        if down_bits.len() != meter.words() {
            return Err(Error::Length);
        }
        let nothing_happens = meter.is_settled() && meter.has_lines(down_bits);
        if !(nothing_happens && meter.step_forward(now)) {
            self.scan_keys(down_bits, now)?;
        }
        meter.scanned.set(true);
        Ok(())
    }

    /// Out of line, so that a scan in which nothing happens does not pay for its registers.
    #[inline(never)]
    fn scan_keys(&mut self, down_bits: &[u32], now: u64) -> Result<(), Error> {
        let meter = self.meter;
        let now = meter.place(now)?;
        let level = |key: u32| match down_bits.get(key as usize / 32) {
            Some(word) if word >> (key % 32) & 1 == 1 => Line::Closed,
            _ => Line::Open,
        };
        let refused = |(key, slot)| meter.refuses(slot, level(key), now.time);
        let jumped = meter.is_jump(&now);
        if jumped {
            self.jump(&now);
        } else if meter.may_be_out_of_order(&now) && meter.keys_to_scan(down_bits).any(refused) {
            return Err(Error::Order);
        } else {
            meter.commit(&now);
        }
        for (key, slot) in meter.keys_to_scan(down_bits) {
            match level(key) {
                line if line == slot.line() => self.end_burst_if_due(key, slot),
                Line::Open => self.change(key, slot, State::Up),
                Line::Closed if jumped || meter.is_unheard(slot) => {
                    self.change(key, slot, State::StillDown)
                }
                Line::Closed => self.change(key, slot, State::Down),
            }
        }
        Ok(())
    }

    /// See [`Meter::tick`].
    pub fn tick(&mut self, now: u64) -> Result<(), Error> {
        let meter = self.meter;
        meter.check_not_busy()?;
        let now = meter.place(now)?;
        if meter.is_jump(&now) {
            self.jump(&now);
        } else if now.time.is_before(meter.now()) {
            return Ok(());
        } else {
            meter.commit(&now);
        }
        if !meter.is_settled() {
            for (key, slot) in meter.active_keys() {
                self.end_burst_if_due(key, slot);
            }
        }
        Ok(())
    }

    /// See [`Meter::flush`].
    pub fn flush(&mut self) -> Result<(), Error> {
        self.meter.check_not_busy()?;
        self.end_every_burst();
        Ok(())
    }

    /// See [`Meter::resync`]. Each key that it drops gets a release of length 0, at `now`.
    pub fn resync(&mut self, now: u64) -> Result<(), Error> {
        let meter = self.meter;
        meter.check_not_busy()?;
        let mut now = meter.place(now)?;
        if now.time.is_before(meter.now()) {
            now.time = meter.now();
        }
        if meter.max_step().is_some() {
            // Or the flush would take a dropout for a release.
            meter.doubt_every_hold();
        }
        self.end_every_burst();
        meter.commit(&now);
        meter.scanned.set(false);
        for (key, slot) in (0..).zip(meter.slots()) {
            self.start_afresh(key, slot);
        }
        Ok(())
    }

    pub(super) fn end_every_burst(&mut self) {
        for (key, slot) in self.meter.active_keys() {
            self.end_burst(key, slot);
        }
    }
}
