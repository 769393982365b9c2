//! A button is a keypad of one key, with no queue.

#[allow(dead_code, reason = "this test takes only the seed")]
mod common;

use std::num::NonZeroU32;

use dwell_core::KeypadEventKind::{LongPress, Press, Release};
use dwell_core::{Button, Error, Keypad, KeypadConfig, KeypadKey};
use proptest::collection::vec;
use proptest::prelude::*;

fn configs() -> impl Strategy<Value = KeypadConfig> {
    let or_0 = |ticks| prop_oneof![Just(0), ticks];
    (or_0(1..20u32), or_0(20..200), or_0(1..300), any::<[bool; 2]>()).prop_map(
        |(debounce, max_gap, long_press, [every_edge, at_start_up])| {
            let mut config = KeypadConfig::new(debounce as u16);
            config.max_gap = NonZeroU32::new(max_gap);
            config.long_press = NonZeroU32::new(long_press);
            (config.every_edge, config.long_press_at_start_up) = (every_edge, at_start_up);
            config
        },
    )
}

/// One scan: whether the line changes, and the step before it, which may stall or go back.
fn scans() -> impl Strategy<Value = Vec<(bool, u32)>> {
    let back = (1..30u32).prop_map(u32::wrapping_neg);
    let step = prop_oneof![40 => 0..15u32, 4 => 0..600u32, 1 => back, 1 => any::<u32>()];
    vec((prop::bool::weighted(0.2), step), 0..200)
}

#[test]
fn a_button_can_be_a_constant_and_refuses_what_a_keypad_does() {
    const BUTTON: Result<Button, Error> = Button::new(KeypadConfig::new(10));
    let mut config = KeypadConfig::new(10);
    config.max_gap = NonZeroU32::new(9);
    assert_eq!((BUTTON.err(), Button::new(config).err()), (None, Some(Error::Config)));
}

proptest! {
    #![proptest_config(common::seeded(2000))]

    #[test]
    fn a_button_that_is_read_after_each_scan_gives_what_a_keypad_of_one_key_does(
        config in configs(),
        scans in scans(),
    ) {
        let mut keypad = Keypad::new(config, [KeypadKey::new()]).unwrap();
        let mut button = Button::new(config).unwrap();
        let (mut closed, mut now) = (false, 0u32);
        for (changes, step) in scans {
            (closed, now) = (closed ^ changes, now.wrapping_add(step));
            keypad.scan(&[closed.into()], now).unwrap();
            button.scan(closed, now);
            prop_assert_eq!(button.next_due(), keypad.next_due());
            prop_assert_eq!(Vec::from_iter(button.events()), Vec::from_iter(keypad.events()));
            prop_assert_eq!(button.held_for(), keypad.held_for(0).unwrap());
            prop_assert_eq!(button.next_due(), keypad.next_due());
        }
    }

    #[test]
    fn a_button_that_is_read_late_gives_each_hold_or_a_flag(
        holds in vec((20..150u32, 20..150u32), 0..12),
        reads_every in 1..500u32,
    ) {
        let mut config = KeypadConfig::new(10);
        config.long_press = NonZeroU32::new(100);
        let mut button = Button::new(config).unwrap();
        let line = holds.iter().flat_map(|&(pause, length)| [(false, pause), (true, length)]);
        let line = line.chain([(false, 1000)]).flat_map(|(closed, ticks)| (0..ticks).map(move |_| closed));
        let mut events = Vec::new();
        for (now, closed) in (0..).zip(line) {
            button.scan(closed, now);
            if now % reads_every == 0 {
                events.extend(button.events());
            }
        }

        let mut latest = Release;
        for event in &events {
            let order = (std::mem::replace(&mut latest, event.kind), event.kind);
            let is_in_turn = matches!(order, (Release, Press) | (Press, LongPress) | (Press | LongPress, Release));
            prop_assert!(is_in_turn, "{:?}", events);
        }
        prop_assert_eq!(latest, Release);
        if events.iter().all(|event| !event.missed) {
            let releases = events.iter().filter(|event| event.kind == Release);
            let lengths = Vec::from_iter(holds.iter().map(|hold| hold.1));
            prop_assert_eq!(Vec::from_iter(releases.map(|event| event.duration)), lengths);
        }
    }
}
