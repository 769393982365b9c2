//! The tracker against a plain reference that knows the true, unwrapped time.

mod common;

use common::{counter, seeded, tie};
use dwell_core::{Clock, Error, Event, Longest, Tie, Tracker, longest_push, slowest_key};
use proptest::collection::vec;
use proptest::prelude::*;

/// The longest of `(key, duration)` pairs.
fn longest_of(intervals: &[(u32, u64)], tie: Tie) -> Option<Longest> {
    let duration = intervals.iter().map(|interval| interval.1).max()?;
    let keys =
        intervals.iter().filter(|interval| interval.1 == duration).map(|interval| interval.0);
    let key = if tie == Tie::LargestKey { keys.max() } else { keys.min() }?;
    let position = intervals.iter().position(|&interval| interval == (key, duration))? as u64;
    Some(Longest { duration, position, key })
}

#[derive(Clone, Copy, Debug)]
enum Call {
    Record(u32),
    Tick,
    Restart,
    Clear,
    OutOfRange,
}

fn call() -> impl Strategy<Value = Call> {
    prop_oneof![
        8 => (0..3u32).prop_map(Call::Record),
        8 => Just(Call::Tick),
        1 => Just(Call::Restart),
        1 => Just(Call::Clear),
        1 => Just(Call::OutOfRange),
    ]
}

/// Clocks on each side of 32 bits.
fn feed_clock() -> impl Strategy<Value = Clock> {
    let wrapping = |max_reading| Clock::wrapping(max_reading).unwrap();
    let bits_32 = wrapping(u32::MAX.into());
    prop_oneof![
        6 => Just(bits_32),
        4 => Just(Clock::NEVER_WRAPS),
        1 => Just(bits_32.counting_down()),
        1 => Just(Clock::NEVER_WRAPS.counting_down()),
        1 => Just(wrapping(1 << 32)),
        1 => Just(wrapping(0xFFFF)),
    ]
}

/// `(key, duration)` pairs. A few durations are huge, on either side of being a step back.
fn intervals() -> impl Strategy<Value = Vec<(u8, u32)>> {
    let huge = prop_oneof![any::<u32>(), 0xEFFF_FFFF..=0xF000_0000u32, Just(u32::MAX)];
    let key = prop_oneof![50 => 1..4u8, 1 => any::<u8>()];
    vec((key, prop_oneof![400 => 0..4u32, 2 => 0..100_000u32, 1 => huge]), 0..900)
}

fn events_from(start: u32, intervals: &[(u8, u32)]) -> Vec<Event> {
    let add = |time: &mut u32, &(key, duration): &(u8, u32)| {
        *time = time.wrapping_add(duration);
        Some(Event { key: key.into(), time: *time })
    };
    intervals.iter().scan(start, add).collect()
}

fn split(events: &[Event]) -> (Vec<u32>, Vec<u8>) {
    events.iter().map(|event| (event.time, event.key as u8)).unzip()
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn it_measures_true_time_on_any_counter(
        (counter, calls) in counter().prop_flat_map(|counter| (Just(counter), vec((call(), counter.step()), 0..60))),
        tie in tie(),
    ) {
        let mut tracker = Tracker::new(counter.clock(), tie, counter.reading(0)).unwrap();
        let (mut opened, mut previous, mut intervals) = (0, 0, Vec::new());
        for (call, step) in calls {
            let time = previous + step;
            if !counter.can_show(time) || time - opened > 1 << 63 {
                continue;
            }
            let now = counter.reading(time);
            match call {
                Call::Record(key) if step < 0 => prop_assert_eq!(tracker.record(key, now), Err(Error::Order)),
                Call::Record(key) => {
                    let duration = (time - opened) as u64;
                    prop_assert_eq!(tracker.record(key, now), Ok(duration));
                    intervals.push((key, duration));
                    (opened, previous) = (time, time);
                }
                Call::Tick => {
                    prop_assert_eq!(tracker.tick(now), Ok(()));
                    previous = previous.max(time);
                }
                Call::Restart => {
                    prop_assert_eq!(tracker.restart(now), Ok(()));
                    (opened, previous) = (time, time);
                }
                Call::Clear => {
                    tracker.clear();
                    intervals.clear();
                }
                Call::OutOfRange => {
                    let now = counter.out_of_range();
                    prop_assert_eq!(tracker.record(0, now), Err(Error::Range));
                    prop_assert_eq!(tracker.tick(now), Err(Error::Range));
                    prop_assert_eq!(tracker.restart(now), Err(Error::Range));
                }
            }
            prop_assert_eq!(tracker.longest(), longest_of(&intervals, tie));
        }
    }

    #[test]
    fn any_cut_into_feeds_equals_a_record_of_each_event(
        clock in feed_clock(),
        tie in tie(),
        start in prop_oneof![0..1000u32, u32::MAX - 1000..=u32::MAX],
        idle_ticks in prop_oneof![4 => Just(0), 1 => 0..4u32],
        intervals in intervals(),
        cuts in vec((0..3, prop_oneof![1..40usize, 1..600usize]), 1..6),
    ) {
        let mut recorded = Tracker::new(clock, tie, 0).unwrap();
        let _ = recorded.restart(start.into());
        // On a 32-bit clock, these make the first interval longer than any in a buffer can be.
        for half_periods in 1..=2 * idle_ticks {
            let _ = recorded.tick(start.wrapping_add(half_periods << 31).into());
        }
        let mut fed = recorded.clone();
        let events = events_from(start, &intervals);
        let mut rest = &events[..];
        for (form, len) in cuts.into_iter().cycle().take(50) {
            let part = &rest[..len.min(rest.len())];
            let refused = part.iter().enumerate().find_map(|(position, event)| {
                Some((recorded.record(event.key, event.time.into()).err()?, position))
            });
            let (times, keys) = split(part);
            let result = match form {
                0 => fed.feed_keys(&times, &keys),
                1 => fed.feed_events(part),
                _ => fed.feed(part.iter().map(|event| (event.key, event.time.into()))),
            };
            prop_assert_eq!(result.err().map(|error| (error.cause, error.position)), refused);
            prop_assert_eq!(format!("{fed:?}"), format!("{recorded:?}"));
            rest = &rest[refused.map_or(part.len(), |(_, position)| position + 1)..];
        }
    }

    #[test]
    fn from_time_zero_it_gives_the_solvers_answer(intervals in intervals()) {
        let events = events_from(0, &intervals);
        let (times, keys) = split(&events);
        let solved = [(Tie::LargestKey, slowest_key(&times, &keys)), (Tie::SmallestKey, longest_push(&events))];
        for (tie, solved) in solved {
            let mut tracker = Tracker::new(Clock::NEVER_WRAPS, tie, 0).unwrap();
            let tracked = tracker.feed_events(&events).map(|()| tracker.longest());
            prop_assert_eq!(tracked, if events.is_empty() { Ok(None) } else { solved.map(Some) });
        }
    }
}

#[test]
fn slices_of_different_lengths_are_refused() {
    let mut tracker = Tracker::new(Clock::NEVER_WRAPS, Tie::LargestKey, 0).unwrap();
    assert_eq!(tracker.feed_keys(&[1, 2], b"a").unwrap_err().cause, Error::Length);
    assert_eq!(tracker.longest(), None);
    assert_eq!(slowest_key(&[1], b"ab").unwrap_err().cause, Error::Length);
}
