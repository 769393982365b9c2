//! However unevenly a loop scans, each hold's `resolution` keeps its promise against the true edges.

use dwell_core::{Clock, MeterConfig};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::common::seeded;
use crate::new_meter;

/// Each order of magnitude is as likely as any other.
fn ticks(bits: u32) -> impl Strategy<Value = u64> {
    (0..=bits).prop_flat_map(|bits| 0..1u64 << bits)
}

/// A key's edges. Each movement may bounce, for less than `bounce`.
#[derive(Debug)]
struct Finger {
    movements: Vec<u64>,
    edges: Vec<u64>,
}

fn finger(window: u64, bounce: u64) -> impl Strategy<Value = Finger> {
    vec((ticks(11), 0..=bounce, 0..=bounce), 0..40).prop_map(move |stays| {
        let mut finger = Finger { movements: Vec::new(), edges: Vec::new() };
        let mut time = 0;
        for (stay, a, b) in stays {
            time += window + bounce + 1 + stay;
            finger.movements.push(time);
            finger.edges.extend([time, time + a.min(b), time + a.max(b)]);
        }
        finger
    })
}

#[test]
fn a_duration_is_right_to_within_its_resolution_and_so_is_a_missed_pause() {
    let (measured, joined) = (std::cell::Cell::new(0), std::cell::Cell::new(0));
    let switches = prop_oneof![Just((0, 0)), Just((8, 0)), Just((8, 3))]
        .prop_flat_map(|(window, bounce)| (Just((window, bounce)), vec(finger(window, bounce), 3)));
    // Stretches of scans, each with a step of its own.
    let loops = vec((ticks(10), ticks(7)), 1..30);
    proptest!(seeded(1000), |(((window, bounce), fingers) in switches, stretches in loops)| {
        let mut config = MeterConfig::new(Clock::wrapping(u32::MAX.into())?);
        (config.press_debounce, config.release_debounce) = (window as u32, window as u32);
        let meter = new_meter(config, fingers.len(), 0);
        let steps = stretches.iter().flat_map(|&(step, scans)| (0..=scans).map(move |_| step));
        let (mut now, mut holds) = (0, Vec::new());
        for step in steps.chain([1]).cycle().take(10_000) {
            let level = |finger: &Finger| finger.edges.partition_point(|&edge| edge <= now) as u32 % 2;
            let levels = (0..).zip(&fingers).map(|(key, finger)| level(finger) << key).sum();
            meter.listen(|hold| holds.push(*hold), |_| {}).scan(&[levels], now)?;
            now += step;
        }
        for hold in holds {
            // The true press is the last by the hold's start, and the true release the last by its end.
            let movements = &fingers[hold.key as usize].movements;
            let moved_by = |time: u64| movements.partition_point(|&moved| moved <= time);
            let press = (moved_by(hold.start as u64) - 1) & !1;
            let release = (moved_by(hold.start as u64 + hold.duration) & !1).max(press + 2) - 1;
            let truth = movements.get(release).map(|release| release - movements[press]);
            // A single sample inside a bounce is a level that the finger never meant.
            let is_in_bounce = |time: u64| bounce > 0 && time - movements[moved_by(time) - 1] <= bounce;
            let ends = [hold.start as u64, hold.start as u64 + hold.duration];
            if hold.resolution >= window && ends.into_iter().any(is_in_bounce) {
                continue;
            }
            prop_assert!(truth.is_some_and(|truth| truth.abs_diff(hold.duration) <= hold.resolution + bounce), "{hold:?}");
            for pause in movements[press + 1..release].chunks(2) {
                prop_assert!(pause[1] - pause[0] < hold.resolution + window + bounce, "{hold:?}");
                joined.set(joined.get() + 1);
            }
            measured.set(measured.get() + 1);
        }
    });
    assert!(
        measured.get() > 3000 && joined.get() > 500,
        "{measured:?} holds and {joined:?} missed pauses are too few"
    );
}
