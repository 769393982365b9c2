//! A simulated hardware counter, and the strategies that the property tests share.

use dwell_core::{Clock, Tie};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1629);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..Default::default() }
}

pub fn tie() -> impl Strategy<Value = Tie> {
    prop_oneof![Just(Tie::LargestKey), Just(Tie::SmallestKey)]
}

/// Turns true time, which starts at 0 and never wraps, into readings.
#[derive(Clone, Copy, Debug)]
pub struct Counter {
    pub period: i128,
    pub wraps: bool,
    pub counts_down: bool,
    /// The reading at time 0.
    pub origin: i128,
}

pub fn counter() -> impl Strategy<Value = Counter> {
    let period = prop_oneof![
        (2..=1000i128).prop_map(Some),
        (1..=63u32).prop_map(|bits| Some(1i128 << bits)),
        (2..=63u32).prop_flat_map(|bits| 2..=1i128 << bits).prop_map(Some),
        Just(None),
    ];
    (period, any::<bool>(), prop_oneof![-200..200i64, any::<i64>()]).prop_map(
        |(period, counts_down, origin)| {
            let (wraps, period) = (period.is_some(), period.unwrap_or(1 << 63));
            Counter { period, wraps, counts_down, origin: i128::from(origin).rem_euclid(period) }
        },
    )
}

impl Counter {
    pub fn clock(self) -> Clock {
        let wrapping = Clock::wrapping((self.period - 1) as u64).unwrap();
        let clock = if self.wraps { wrapping } else { Clock::NEVER_WRAPS };
        if self.counts_down { clock.counting_down() } else { clock }
    }

    fn unwrapped(self, time: i128) -> i128 {
        if self.counts_down { self.origin - time } else { self.origin + time }
    }

    pub fn can_show(self, time: i128) -> bool {
        self.wraps || (0..self.period).contains(&self.unwrapped(time))
    }

    pub fn reading(self, time: i128) -> u64 {
        self.unwrapped(time).rem_euclid(self.period) as u64
    }

    pub fn out_of_range(self) -> u64 {
        self.period as u64
    }

    /// How far behind a wrapping counter's reading can be, and still be a step back.
    pub fn behind(self) -> i128 {
        if self.period > 1 << 31 { self.period / 4 + self.period / 8 } else { self.period / 16 }
    }

    /// Steps that the counter can tell apart. Its two extremes give neighbouring readings, one on
    /// each side of that boundary.
    pub fn step(self) -> impl Strategy<Value = i128> + use<> {
        let back = if self.wraps { self.behind() } else { self.period - 1 };
        let ahead = if self.wraps { self.period - 1 - back } else { back };
        prop_oneof![
            12 => 0..=ahead.min(8),
            2 => -back.min(8)..=0,
            2 => -back..=ahead,
            1 => Just(-back),
            1 => Just(ahead),
        ]
    }
}
