//! The calls that tell a meter something. Each places its reading, checks, and only then commits.

use super::slot::Line;
use super::{Edge, Hold, Meter, Slot, State};
use crate::{Error, LogError};

/// A meter, with the callback that hears of its holds.
pub(super) struct Listening<'a, S, H> {
    pub(super) meter: &'a Meter<S>,
    pub(super) on_hold: H,
}

impl<S: AsRef<[Slot]>, H: FnMut(&Hold)> Listening<'_, S, H> {
    pub fn edge(&mut self, key: u32, state: impl TryInto<State>, now: u64) -> Result<(), Error> {
        let meter = self.meter;
        meter.check_not_busy()?;
        let slot = meter.slot(key)?;
        let state = state.try_into().or(Err(Error::Range))?;
        let now = meter.place(now)?;
        if meter.refuses(slot, state.line(), now.time) {
            return Err(Error::Order);
        }
        meter.commit(now);
        if state.line() == slot.line() {
            self.repeat(key, slot, state);
        } else {
            self.change(key, slot, state);
        }
        Ok(())
    }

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
        if meter.may_be_out_of_order(now)
            && meter
                .keys_to_scan(down_bits)
                .any(|(key, slot)| meter.refuses(slot, level(key), now.time))
        {
            return Err(Error::Order);
        }
        meter.commit(now);
        for (key, slot) in meter.keys_to_scan(down_bits) {
            match level(key) {
                line if line == slot.line() => self.end_burst_if_due(key, slot),
                Line::Open => self.change(key, slot, State::Up),
                Line::Closed if meter.is_unheard(slot) => self.change(key, slot, State::StillDown),
                Line::Closed => self.change(key, slot, State::Down),
            }
        }
        Ok(())
    }

    pub fn tick(&mut self, now: u64) -> Result<(), Error> {
        let meter = self.meter;
        meter.check_not_busy()?;
        let now = meter.place(now)?;
        if now.time.is_before(meter.now()) {
            return Ok(());
        }
        meter.commit(now);
        if !meter.is_settled() {
            for (key, slot) in meter.active_keys() {
                self.end_burst_if_due(key, slot);
            }
        }
        Ok(())
    }

    pub fn flush(&mut self) -> Result<(), Error> {
        self.meter.check_not_busy()?;
        self.end_every_burst();
        Ok(())
    }

    pub fn resync(&mut self, now: u64) -> Result<(), Error> {
        let meter = self.meter;
        meter.check_not_busy()?;
        let mut now = meter.place(now)?;
        if now.time.is_before(meter.now()) {
            now.time = meter.now();
        }
        self.end_every_burst();
        meter.commit(now);
        meter.scanned.set(false);
        for (key, slot) in (0..).zip(meter.slots()) {
            self.start_afresh(key, slot);
        }
        Ok(())
    }

    fn end_every_burst(&mut self) {
        for (key, slot) in self.meter.active_keys() {
            self.end_burst(key, slot);
        }
    }
}
