//! With any table, any lines and any clock, each press gets its release, and everything comes to rest.

use std::collections::HashSet;

use dwell_core::GestureKind::{Press, Release};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::common::seeded;
use crate::device::setups;
use crate::tables::tables;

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
    proptest!(seeded(3000), |(setup in setups(), table in tables(), scans in scans())| {
        let actions = table.actions();
        let (mut keypad, mut gestures) = setup.start();
        gestures.set_actions(&mut keypad, &actions).unwrap();

        let (mut levels, mut now, mut taken) = (0, 0u32, Vec::new());
        for (key, step, is_awake) in scans {
            (levels, now) = (levels ^ 1 << key, now.wrapping_add(step));
            gestures.scan(&mut keypad, &[levels], now).unwrap();
            if is_awake {
                taken.extend(std::iter::from_fn(|| gestures.take(&mut keypad)));
            }
        }
        // All keys are let go, and the device sleeps as it is told.
        let mut due = Some(0);
        for wakes in 0.. {
            let Some(ticks) = due else { break };
            prop_assert!(wakes < 50, "it never comes to rest");
            now = now.wrapping_add(ticks);
            gestures.scan(&mut keypad, &[0], now).unwrap();
            taken.extend(std::iter::from_fn(|| gestures.take(&mut keypad)));
            due = gestures.next_due(&keypad);
        }
        gestures.scan(&mut keypad, &[0], now.wrapping_add(1000)).unwrap();
        prop_assert_eq!(gestures.take(&mut keypad), None);

        let mut down = HashSet::new();
        for gesture in taken {
            let keys = table.0[gesture.action.unwrap()].keys;
            let is_paired = table.has(keys, Press) && table.has(keys, Release);
            match gesture.kind {
                Press if is_paired => prop_assert!(down.insert(keys)),
                Release if is_paired => prop_assert!(down.remove(&keys)),
                _ => {}
            }
            let is_late = is_paired && gesture.kind == Release && gesture.missed;
            late_releases.set(late_releases.get() + u32::from(is_late));
        }
        prop_assert!(down.is_empty());
    });
    assert!(late_releases.get() > 100, "the queue must often be full");
}
