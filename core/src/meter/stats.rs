//! The statistics of one key.

use super::types::{Hold, KeyStats};

/// The part of [`KeyStats`] that adds up over time.
#[derive(Clone, Copy, Debug)]
#[repr(Rust, packed(4))] // As for `Packed`.
pub(super) struct Tally {
    longest: u64,
    /// This and `shortest_pause` are `NONE` until there is one.
    shortest: u64,
    total: u64,
    resolution: u64,
    longest_bounce: u32,
    holds: u32,
    shortest_pause: u64,
    chatter: u32,
    bounces: u32,
    glitches: u32,
    unmeasured: u32,
}

const NONE: u64 = u64::MAX;

impl Tally {
    pub const fn new() -> Self {
        Self {
            longest: 0,
            total: 0,
            resolution: 0,
            shortest: NONE,
            shortest_pause: NONE,
            longest_bounce: 0,
            holds: 0,
            chatter: 0,
            bounces: 0,
            glitches: 0,
            unmeasured: 0,
        }
    }

    pub fn add_bounce(&mut self) {
        self.bounces = self.bounces.saturating_add(1);
    }

    pub fn add_unmeasured(&mut self) {
        self.unmeasured = self.unmeasured.saturating_add(1);
    }

    pub fn add_glitch(&mut self) {
        self.glitches = self.glitches.saturating_add(1);
    }

    pub fn add_bounce_time(&mut self, length: u64) {
        self.longest_bounce = length.try_into().unwrap_or(u32::MAX).max(self.longest_bounce);
    }

    pub fn add_pause(&mut self, pause: u64) {
        self.shortest_pause = pause.min(self.shortest_pause);
    }

    pub fn add_hold(&mut self, hold: &Hold) {
        self.shortest = hold.duration.min(self.shortest);
        self.longest = hold.duration.max(self.longest);
        self.resolution = hold.resolution.max(self.resolution);
        self.total = hold.duration.wrapping_add(self.total);
        self.holds = self.holds.saturating_add(1);
        self.chatter = self.chatter.saturating_add(hold.flags.chatter.into());
    }

    pub fn report(&self, held_for: Option<u64>, unsettled_for: Option<u64>) -> KeyStats {
        KeyStats {
            longest: self.longest,
            shortest: if self.holds == 0 { 0 } else { self.shortest },
            total: self.total,
            resolution: self.resolution,
            held_for,
            unsettled_for,
            holds: self.holds,
            bounces: self.bounces,
            glitches: self.glitches,
            chatter: self.chatter,
            unmeasured: self.unmeasured,
            longest_bounce: self.longest_bounce.into(),
            shortest_pause: Some(self.shortest_pause).filter(|&pause| pause != NONE),
        }
    }
}

#[test]
fn a_count_stops_at_its_maximum() {
    let mut tally = Tally { bounces: u32::MAX - 1, ..Tally::new() };
    tally.add_bounce();
    tally.add_bounce();
    assert_eq!(tally.report(None, None).bounces, u32::MAX);
}
