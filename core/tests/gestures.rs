//! With any table, any lines and any clock, each press gets its release, and everything comes to rest.

#[allow(dead_code, reason = "this test takes only the seed")]
mod common;

use std::collections::HashSet;
use std::num::NonZeroU32;

use dwell_core::{Action, GestureKind, Gestures, GesturesConfig, Keypad, KeypadConfig, KeypadKey};
use proptest::collection::vec;
use proptest::prelude::*;

/// The rows of one use of a key or a chord. A press and a release come together.
fn uses() -> impl Strategy<Value = Vec<Action>> {
    (0..4u16, 0..8u16, 0..5u8, 0..3u16, 0..3u32).prop_map(|(key, other, kind, taps, some)| {
        let rows = match kind {
            0 => vec![Action::tap(key).taps(taps + 1)],
            1 => vec![Action::long_press(key).taps(taps).held(90 * some)],
            2 => vec![Action::long_press(key).taps(taps).held(200).repeat(30).fastest(5 * some)],
            3 => vec![Action::release(key).held(50 + 90 * some)],
            _ => vec![Action::press(key).repeat(20 * some), Action::release(key)],
        };
        rows.into_iter().map(|row| if other < 4 { row.with(other) } else { row }).collect()
    })
}

/// One scan: the key that moves, if any, the step before it, and whether the reader is awake.
fn scans() -> impl Strategy<Value = Vec<(u32, u32, bool)>> {
    let step = prop_oneof![30 => 0..30u32, 4 => 0..400u32, 1 => any::<u32>()];
    (0.0..0.1).prop_flat_map(move |awake| {
        vec((0..8u32, step.clone(), prop::bool::weighted(awake)), 0..400)
    })
}

#[test]
fn presses_and_releases_alternate_and_no_gesture_is_left_pending() {
    let late_releases = std::cell::Cell::new(0);
    let setups = (prop_oneof![Just(0), Just(10)], any::<bool>(), vec(uses(), 0..16));
    proptest!(common::seeded(3000), |((debounce, every_edge, uses) in setups, scans in scans())| {
        let mut config = KeypadConfig::new(debounce);
        (config.long_press, config.every_edge) = (NonZeroU32::new(120), every_edge);
        let mut keypad = Keypad::new(config, [const { KeypadKey::new() }; 4]).unwrap();
        let mut config = GesturesConfig::default();
        (config.multi_tap, config.repeat, config.chord) = (80, 25, 30);

        let (mut table, mut paired) = (Vec::new(), Vec::new());
        for rows in uses {
            let longer = [&table[..], &rows].concat();
            if Gestures::new(config, &mut keypad).unwrap().set_actions(&mut keypad, &longer).is_ok() {
                paired.extend((rows.len() == 2).then_some(longer.len() - 1));
                table = longer;
            }
        }
        let mut gestures = Gestures::new(config, &mut keypad).unwrap();
        gestures.set_actions(&mut keypad, &table).unwrap();

        let (mut levels, mut now, mut taken) = (0, 0u32, Vec::new());
        for (key, step, is_awake) in scans {
            (levels, now) = (levels ^ 1 << key, now.wrapping_add(step));
            gestures.scan(&mut keypad, &[levels], now).unwrap();
            taken.extend(std::iter::from_fn(|| if is_awake { gestures.take() } else { None }));
        }
        // All keys are let go, and the device sleeps as it is told.
        let mut due = Some(0);
        for wakes in 0.. {
            let Some(ticks) = due else { break };
            prop_assert!(wakes < 50, "it never comes to rest");
            now = now.wrapping_add(ticks);
            gestures.scan(&mut keypad, &[0], now).unwrap();
            taken.extend(std::iter::from_fn(|| gestures.take()));
            due = gestures.next_due(&keypad);
        }
        gestures.scan(&mut keypad, &[0], now.wrapping_add(1000)).unwrap();
        prop_assert_eq!(gestures.take(), None);

        let mut down = HashSet::new();
        for gesture in taken {
            let keys = (gesture.key, gesture.with_key);
            let has_press = gesture.action.is_some_and(|row| paired.contains(&row));
            match gesture.kind {
                GestureKind::Press => prop_assert!(down.insert(keys)),
                GestureKind::Release if has_press => prop_assert!(down.remove(&keys)),
                _ => {}
            }
            let is_late = gesture.kind == GestureKind::Release && gesture.missed && gesture.duration == 0;
            late_releases.set(late_releases.get() + u32::from(is_late));
        }
        prop_assert!(down.is_empty());
    });
    assert!(late_releases.get() > 100, "the queue must often be full");
}
