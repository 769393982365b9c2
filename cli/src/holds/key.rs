//! One key: its edges go to a meter of its own, and each hold that it measures is counted.

use anyhow::Result;
use dwell_core::{Burst, Clock, Hold, KeyStats, Listening, Meter, MeterConfig, Slot, State};

use super::rest::Levels;
use super::time::FURTHEST;

/// Each bar of a histogram but the first begins at one of these milliseconds.
pub const BARS: [u16; 12] = [2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000];

/// A hold that was measured. Its times are nanoseconds.
#[derive(Clone, Copy)]
pub struct Measured {
    pub began: i64,
    pub duration: u64,
}

#[derive(Default)]
pub struct Tally {
    pub histogram: [u64; BARS.len() + 1],
    /// The first of the longest.
    pub longest: Option<Measured>,
    /// The latest, until it is listed.
    pub unlisted: Option<Measured>,
}

impl Tally {
    #[inline]
    fn add(&mut self, hold: &Hold) {
        let hold = Measured { began: hold.start - FURTHEST, duration: hold.duration };
        let ms = (hold.duration / 1_000_000).try_into().unwrap_or(u16::MAX);
        self.histogram[BARS.iter().map(|&from| usize::from(ms >= from)).sum::<usize>()] += 1;
        if self.longest.is_none_or(|longest| hold.duration > longest.duration) {
            self.longest = Some(hold);
        }
        self.unlisted = Some(hold);
    }
}

/// What a log has said of a key that is down.
#[derive(Clone, Copy)]
pub struct Down {
    pub latest_row: i64,
    /// How many presses, and how many releases with no press, the whole log had had by its press.
    pub presses: u64,
    pub strays: u64,
}

pub struct Key {
    pub name: String,
    /// Whether its low level is the closed one, once that is given or guessed.
    pub is_closed_low: Option<bool>,
    pub levels: Levels,
    pub down: Option<Down>,
    /// For a capture, whether its level is known.
    pub is_seen: bool,
    pub has_changed: bool,
    /// Its releases that had no press.
    pub strays: u32,
    pub tally: Tally,
    meter: Meter<[Slot; 1]>,
}

impl Key {
    pub fn new(name: String, debounce: u32, is_closed_low: Option<bool>) -> Result<Self> {
        let mut config = MeterConfig::new(Clock::NEVER_WRAPS);
        config.press_debounce = debounce;
        config.release_debounce = debounce;
        let meter = Meter::new(config, [Slot::new()], 0)?;
        meter.set_strict(false)?; // A line may come back from X at the level that it had.
        Ok(Self {
            name,
            is_closed_low,
            levels: Levels::default(),
            down: None,
            is_seen: false,
            has_changed: false,
            strays: 0,
            tally: Tally::default(),
            meter,
        })
    }

    /// The meter, which counts each hold in the tally.
    #[inline]
    fn listen(&mut self) -> Listening<'_, [Slot; 1], impl FnMut(&Hold), impl FnMut(&Burst)> {
        self.meter.listen(|hold| self.tally.add(hold), |_| {})
    }

    #[inline]
    pub fn edge(&mut self, state: State, time: i64) -> Result<()> {
        Ok(self.listen().edge(0, state, reading(time))?)
    }

    /// Ends a burst that is over by this time, and tells whether none is left.
    pub fn settle(&mut self, time: i64) -> Result<bool> {
        self.listen().tick(reading(time))?;
        Ok(self.meter.stats(0)?.unsettled_for.is_none())
    }

    /// Leaves a hold that is in progress at this time unmeasured.
    pub fn lose_sight(&mut self, time: i64) -> Result<()> {
        self.settle(time)?;
        Ok(self.listen().resync(reading(time))?)
    }

    /// Ends any burst, as at the end of the file.
    pub fn flush(&mut self) -> Result<()> {
        Ok(self.listen().flush()?)
    }

    /// A key that is still down keeps its `held_for`, and counts as unmeasured.
    pub fn stats(&self) -> Result<KeyStats> {
        let mut stats = self.meter.stats(0)?;
        let unseen = self.strays.saturating_add(stats.held_for.is_some().into());
        stats.unmeasured = stats.unmeasured.saturating_add(unseen);
        Ok(stats)
    }
}

/// A meter's clock has no readings below 0, and a time before a trigger has.
fn reading(time: i64) -> u64 {
    (time + FURTHEST) as u64
}
