//! A keypad that is read late gives what one that is read at once does, or says that it cannot.

#[allow(dead_code, reason = "this test takes only the seed")]
mod common;

use std::num::NonZeroU32;

use dwell_core::KeypadEventKind::{LongPress, Press, Release};
use dwell_core::{Keypad, KeypadConfig, KeypadEvent, KeypadKey};
use proptest::collection::vec;
use proptest::prelude::*;

type Pad = Keypad<Vec<KeypadKey>>;

fn keypad(keys: usize, debounce: u16, every_edge: bool) -> Pad {
    let mut config = KeypadConfig::new(debounce);
    config.long_press = NonZeroU32::new(100);
    config.every_edge = every_edge;
    Keypad::new(config, vec![KeypadKey::new(); keys]).unwrap()
}

/// Takes what waits, and what the next scans find room for.
fn catch_up(pad: &mut Pad, rows: &[u32], now: u32, events: &mut Vec<KeypadEvent>) {
    for _ in 0..4 {
        events.extend(pad.events());
        pad.scan(rows, now).unwrap();
    }
    assert_eq!(pad.next_due(), None);
}

/// Each key's presses and releases alternate, and none is left down.
fn assert_alternate(events: &[KeypadEvent], keys: usize) {
    let mut latest = vec![Release; keys];
    for event in events {
        let order = (std::mem::replace(&mut latest[event.key as usize], event.kind), event.kind);
        assert!(matches!(
            order,
            (Release, Press) | (Press, LongPress) | (Press | LongPress, Release)
        ));
    }
    assert!(latest.iter().all(|&kind| kind == Release));
}

/// One scan: the key that moves, the ticks since the last, and how many events the reader takes.
fn scans() -> impl Strategy<Value = Vec<(usize, u32, usize)>> {
    let taken = |rarity| prop_oneof![rarity => Just(0), 1 => 1..20usize];
    (1..30u32).prop_flat_map(move |rarity| vec((0..8usize, 0..40u32, taken(rarity)), 0..200))
}

#[test]
fn a_late_reader_gets_the_same_events_until_the_queue_is_full() {
    let overflows = std::cell::Cell::new(0);
    let setups = (1..6usize, prop_oneof![Just(0), Just(10)], any::<bool>());
    proptest!(common::seeded(2000), |((keys, debounce, every_edge) in setups, scans in scans())| {
        let mut prompt = keypad(keys, debounce, every_edge);
        let mut late = prompt.clone();
        let (mut all, mut taken) = (Vec::new(), Vec::new());
        let (mut levels, mut now, mut sure) = (0, 0, None);
        let rest = [(None, 20, 0); 3];
        let moves = scans.iter().map(|&(key, ticks, count)| (Some(key), ticks, count));
        for (key, ticks, count) in moves.chain(rest) {
            levels = key.map_or(0, |key| levels ^ 1 << key);
            now += ticks;
            prompt.scan(&[levels], now).unwrap();
            late.scan(&[levels], now).unwrap();
            prop_assert!(late.down().eq(prompt.down()));
            all.extend(prompt.events());
            if all.len() > taken.len() + keys + 8 {
                sure.get_or_insert(taken.len() + keys + 8);
            }
            taken.extend(late.events().take(count));
        }
        catch_up(&mut late, &[0], now, &mut taken);

        prop_assert!(all.iter().all(|event| !event.missed));
        prop_assert_eq!(late.longest(), prompt.longest());
        assert_alternate(&taken, keys);
        if let Some(flagged) = taken.iter().position(|event| event.missed) {
            overflows.set(overflows.get() + 1);
            prop_assert!(sure.is_some_and(|sure| flagged + 1 >= sure), "there must have been room");
            prop_assert_eq!(&taken[..flagged], &all[..flagged]);
            // What has no flag is true, and in order.
            let mut truth = all.iter();
            prop_assert!(taken.iter().all(|event| event.missed || truth.any(|it| it == event)));
        } else {
            prop_assert_eq!(taken, all);
        }
    });
    assert!((500..1500).contains(&overflows.get()), "both outcomes must be common");
}

#[test]
fn each_of_1024_keys_that_are_pressed_in_one_scan_gives_its_whole_hold() {
    for is_late in [false, true] {
        let mut pad = keypad(1024, 10, false);
        let mut events = Vec::new();
        for now in 0..400 {
            pad.scan(&[if (100..300).contains(&now) { u32::MAX } else { 0 }; 32], now).unwrap();
            if !is_late {
                events.extend(pad.events());
            }
        }
        catch_up(&mut pad, &[0; 32], 400, &mut events);
        assert_alternate(&events, 1024);
        assert!(events.iter().zip(0..1024).all(|(it, key)| it.key == key && !it.missed));
        let holds = events.iter().filter(|it| it.kind == Release && it.duration == 200);
        assert_eq!((holds.count(), events.len()), (1024, 3 * 1024));
        assert_eq!(events.iter().any(|event| event.missed), is_late);
    }
}
