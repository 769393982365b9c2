//! On every kind of clock, a feed leaves the tracker exactly as the same `record` calls would,
//! with something odd at each place in a block.

#[allow(dead_code, reason = "this test takes the counter, and no strategy")]
mod common;

use common::Counter;
use dwell_core::{Clock, Error, Event, LogError, Tie, Tracker};

/// Past two blocks of a feed's search.
const EVENTS: usize = 2 * 256 + 40;
const NEVER: i128 = 1 << 63;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Odd {
    Wrap,
    Winner,
    Tie,
    LongestStep,
    StepBack,
    OutOfRange,
}

/// The origin, and then each event's reading. The counter passes `edge` at `place` if that is the
/// oddity, and otherwise stays short of it.
fn readings(mut counter: Counter, odd: Odd, place: usize, edge: i128) -> Vec<u64> {
    let period = counter.period;
    let longest_step = if counter.wraps { period - 1 - counter.behind() } else { u32::MAX.into() };
    let step = |at: usize| match odd {
        Odd::Winner | Odd::Tie if at == place => 9,
        Odd::Tie if at == EVENTS / 2 => 9,
        Odd::LongestStep if at == place => longest_step,
        Odd::StepBack if at == place => -1,
        _ => 1 + at as i128 % 3,
    };
    let mut times = vec![0];
    (0..EVENTS).for_each(|at| times.push(times[at] + step(at)));
    let at_edge = if odd == Odd::Wrap { times[place + 1] } else { times[EVENTS] + 2 };
    counter.origin = if counter.counts_down { edge + at_edge - 1 } else { edge - at_edge };
    let mut readings: Vec<_> = times.iter().map(|&time| counter.reading(time)).collect();
    if odd == Odd::OutOfRange {
        let beyond = counter.out_of_range();
        readings[place + 1] = [beyond, u64::MAX, beyond + readings[place]][place % 3];
    }
    readings
}

fn check(clock: Clock, tie: Tie, readings: &[u64]) {
    let start = Tracker::new(clock, tie, readings[0]).unwrap();
    let (wide, bytes) = (&readings[1..], (0..EVENTS).map(|at| (at * 85 % 255) as u8));
    let (bytes, keys): (Vec<u8>, Vec<u32>) = bytes.map(|key| (key, u32::from(key))).unzip();

    let same = |times: &[u64], feed: &dyn Fn(&mut Tracker) -> Result<(), LogError>| {
        let (mut recorded, mut fed) = (start.clone(), start.clone());
        let refused: Option<(Error, usize)> =
            (0..EVENTS).find_map(|at| Some((recorded.record(keys[at], times[at]).err()?, at)));
        assert_eq!(feed(&mut fed).err().map(|error| (error.cause, error.position)), refused);
        assert_eq!(format!("{fed:?}"), format!("{recorded:?}"));
    };
    same(wide, &|tracker| tracker.feed_u64(wide, &keys));

    // Cut to 32 bits, the readings of a wider counter make one more log.
    let times: Vec<u32> = wide.iter().map(|&time| time as u32).collect();
    let cut: Vec<u64> = times.iter().map(|&time| time.into()).collect();
    let events: Vec<_> = times.iter().zip(&keys).map(|(&time, &key)| Event { key, time }).collect();
    same(&cut, &|tracker| tracker.feed_keys(&times, &bytes));
    same(&cut, &|tracker| tracker.feed_events(&events));
}

#[test]
fn a_feed_equals_its_records_with_anything_at_any_place() {
    use Odd::*;
    let wrapping =
        [1 << 16, 72_000, 1 << 24, 4_194_304_000, 1 << 32, (1 << 32) + 1, 1 << 48, NEVER];
    for (period, wraps) in wrapping.map(|period| (period, true)).into_iter().chain([(NEVER, false)])
    {
        for (counts_down, edge) in
            [(false, period), (false, period.min(1 << 32)), (true, 0), (true, period - 5000)]
        {
            let counter = Counter { period, wraps, counts_down, origin: 0 };
            for odd in [Wrap, Winner, Tie, LongestStep, StepBack, OutOfRange] {
                for place in 0..EVENTS {
                    let tie =
                        [dwell_core::Tie::LargestKey, dwell_core::Tie::SmallestKey][place / 3 % 2];
                    check(counter.clock(), tie, &readings(counter, odd, place, edge));
                }
            }
        }
    }
}
