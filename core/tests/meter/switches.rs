//! Simulated switches whose true holds are known, measured in each way that firmware would.

use dwell_core::{Burst, Clock, Hold, Listening, Meter, MeterConfig, Slot, State};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::common::seeded;
use crate::{key_count, new_meter, words};

const WINDOW: u64 = 8;
/// No contact of a bounce is shorter.
const MIN_PULSE: u64 = 3;
/// Short enough that both holds and sleeps span several periods.
const PERIOD: u64 = 200;

/// One movement of a key: the rest before it, and the pauses within its bounce.
type Movement = (u64, Vec<(u64, u64)>);

#[derive(Debug)]
struct Run {
    keys: usize,
    /// `(time, key, state)`, in order.
    edges: Vec<(u64, u32, State)>,
    /// The true durations, by key.
    holds: Vec<Vec<u64>>,
}

fn run() -> impl Strategy<Value = Run> {
    let movement = || {
        (
            prop_oneof![WINDOW..20, WINDOW..3 * PERIOD],
            vec((MIN_PULSE..WINDOW, MIN_PULSE..WINDOW), 0..3),
        )
    };
    (key_count(), vec((0..3usize, movement(), movement()), 0..20)).prop_map(|(keys, presses)| {
        let mut run = Run { keys, edges: Vec::new(), holds: vec![Vec::new(); keys] };
        let mut times = vec![0; keys];
        for (which, press, release) in presses {
            let key = [0, keys / 2, keys - 1][which];
            let mut act = |(rest, bounce): Movement, to, from| {
                let first_edge = times[key] + rest;
                times[key] = first_edge;
                run.edges.push((first_edge, key as u32, to));
                for (pause, state) in bounce.into_iter().flat_map(|(a, b)| [(a, from), (b, to)]) {
                    times[key] += pause;
                    run.edges.push((times[key], key as u32, state));
                }
                first_edge
            };
            let pressed = act(press, State::Down, State::Up);
            let released = act(release, State::Up, State::Down);
            run.holds[key].push(released - pressed);
        }
        run.edges.sort_by_key(|&(time, key, _)| (time, key));
        run
    })
}

fn config(clock: Clock) -> MeterConfig {
    let mut config = MeterConfig::new(clock);
    (config.press_debounce, config.release_debounce) = (WINDOW as u32, WINDOW as u32);
    config.chatter_gap = 12;
    config
}

/// The calls of a meter whose holds go into a list.
fn into<'a>(
    meter: &'a Meter<Vec<Slot>>,
    holds: &'a mut Vec<Hold>,
) -> Listening<'a, Vec<Slot>, impl FnMut(&Hold), impl FnMut(&Burst)> {
    meter.listen(|hold| holds.push(*hold), |_| {})
}

fn durations(keys: usize, holds: &[Hold]) -> Vec<Vec<u64>> {
    let of = |key| holds.iter().filter(move |hold| hold.key as usize == key);
    (0..keys).map(|key| of(key).map(|hold| hold.duration).collect()).collect()
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn bounce_within_the_windows_changes_no_duration(run in run()) {
        let meter = new_meter(config(Clock::NEVER_WRAPS), run.keys, 0);
        let mut holds = Vec::new();
        for (time, key, state) in run.edges {
            into(&meter, &mut holds).edge(key, state, time)?;
        }
        into(&meter, &mut holds).flush()?;
        prop_assert_eq!(durations(run.keys, &holds), run.holds);
    }

    #[test]
    fn a_recording_with_a_scan_at_each_change_is_exact(run in run()) {
        let meter = new_meter(config(Clock::NEVER_WRAPS), run.keys, 0);
        let (mut holds, mut bits) = (Vec::new(), words(run.keys, []));
        into(&meter, &mut holds).scan(&bits, 0)?;
        for (time, key, _) in run.edges {
            bits[key as usize / 32] ^= 1 << (key % 32);
            into(&meter, &mut holds).scan(&bits, time)?;
        }
        into(&meter, &mut holds).flush()?;
        prop_assert_eq!(durations(run.keys, &holds), run.holds);
    }

    #[test]
    fn spikes_away_from_a_bounce_change_no_duration(run in run(), seed in vec((MIN_PULSE..4 * WINDOW, 0..MIN_PULSE), 1..9)) {
        let meter = new_meter(config(Clock::NEVER_WRAPS), run.keys, 0);
        meter.set_limits(MIN_PULSE as u32, 0)?;
        let (mut holds, mut spikes) = (Vec::new(), seed.iter().cycle());
        let mut lines = vec![(0, State::Up); run.keys];
        for (time, key, state) in run.edges {
            let mut edge = |state, time| into(&meter, &mut holds).edge(key, state, time);
            let (mut at, was) = lines[key as usize];
            // The line spikes to its next state and back, for as long as it has room.
            while let Some(&(rest, width)) = spikes.next() && at + rest + width + MIN_PULSE <= time {
                at += rest + width;
                edge(state, at - width)?;
                edge(was, at)?;
            }
            edge(state, time)?;
            lines[key as usize] = (time, state);
        }
        into(&meter, &mut holds).flush()?;
        prop_assert_eq!(durations(run.keys, &holds), run.holds);
    }

    #[test]
    fn polling_and_edges_agree(run in run()) {
        let [polled, told] = [(); 2].map(|()| new_meter(config(Clock::wrapping(PERIOD - 1).unwrap()), run.keys, 0));
        let (mut polled_holds, mut told_holds) = (Vec::new(), Vec::new());
        let (mut edges, mut bits) = (run.edges.iter().peekable(), words(run.keys, []));
        for time in 0..=run.edges.last().map_or(0, |edge| edge.0) + WINDOW {
            // Ticking first ends the same bursts in the same order as the scan does.
            into(&told, &mut told_holds).tick(time % PERIOD)?;
            while let Some(&(_, key, state)) = edges.next_if(|edge| edge.0 == time) {
                into(&told, &mut told_holds).edge(key, state, time % PERIOD)?;
                bits[key as usize / 32] ^= 1 << (key % 32);
            }
            into(&polled, &mut polled_holds).scan(&bits, time % PERIOD)?;
            for key in [0, run.keys as u32 - 1] {
                let mut stats = told.stats(key)?;
                stats.resolution = u64::from(stats.holds > 0);
                prop_assert_eq!(polled.stats(key)?, stats);
            }
        }
        prop_assert!(told_holds.iter().all(|hold| hold.resolution == 0));
        told_holds.iter_mut().for_each(|hold| hold.resolution = 1);
        prop_assert_eq!(&polled_holds, &told_holds);
        prop_assert_eq!(durations(run.keys, &polled_holds), run.holds);
    }

    #[test]
    fn a_device_that_ticks_only_when_due_loses_no_hold_that_is_dated_in_order(run in run()) {
        let meter = new_meter(config(Clock::wrapping(PERIOD - 1)?), run.keys, 0);
        let (mut holds, mut now, mut slept_back) = (Vec::new(), 0, false);
        for edge in run.edges.into_iter().map(Some).chain([None]) {
            while let Some(sleep) = meter.next_due() && edge.is_none_or(|edge| now + sleep <= edge.0) {
                now += sleep;
                into(&meter, &mut holds).tick(now % PERIOD)?;
            }
            if let Some((time, key, state)) = edge {
                // Such a sleep looks like a step back, so the press may look misdated.
                slept_back |= (time - now) % PERIOD >= PERIOD - PERIOD / 16;
                now = time;
                into(&meter, &mut holds).edge(key, state, now % PERIOD)?;
            }
        }
        for (key, (got, all)) in (0..).zip(durations(run.keys, &holds).iter().zip(&run.holds)) {
            let unmeasured = meter.stats(key)?.unmeasured as usize;
            prop_assert!(got.len() + unmeasured == all.len() && (slept_back || got == all));
            prop_assert!(got.iter().all(|duration| all.contains(duration)));
        }
    }
}
