//! In any loop whose clock advances, with any settings, a line that stays still is reported.

#[allow(dead_code, reason = "this test takes only the seed")]
mod common;

use std::num::NonZeroU32;

use dwell_core::{Keypad, KeypadConfig, KeypadEventKind, KeypadKey};
use proptest::collection::vec;
use proptest::prelude::*;

/// Each order of magnitude is as likely as any other.
fn ticks(bits: u32) -> impl Strategy<Value = u32> + Clone {
    (0..=bits).prop_flat_map(|bits| 0..=((1u64 << bits) - 1) as u32)
}

fn configs() -> impl Strategy<Value = KeypadConfig> {
    let max_gap = prop_oneof![Just(0), ticks(32)];
    (ticks(16), max_gap, ticks(32), any::<[bool; 2]>()).prop_map(
        |(debounce, max_gap, long_press, [every_edge, at_start_up])| {
            let mut config = KeypadConfig::new(debounce as u16);
            config.max_gap = NonZeroU32::new(if max_gap > 0 { max_gap.max(debounce) } else { 0 });
            config.long_press = NonZeroU32::new(long_press);
            (config.every_edge, config.long_press_at_start_up) = (every_edge, at_start_up);
            config
        },
    )
}

proptest! {
    #![proptest_config(common::seeded(4000))]

    #[test]
    fn a_still_line_is_reported_within_a_window_and_a_quarter(
        config in configs(),
        past in vec((any::<bool>(), ticks(32)), 0..20),
        steps in vec(ticks(31).prop_map(|ticks| ticks.max(1)), 1..5),
        closed in any::<bool>(),
    ) {
        let mut keypad = Keypad::new(config, [KeypadKey::new()]).unwrap();
        let (mut now, mut is_down) = (0u32, false);
        let mut scan = |closed: bool, step: u32| {
            now = now.wrapping_add(step);
            keypad.scan(&[closed.into()], now).unwrap();
            keypad.events().for_each(|event| is_down = event.kind != KeypadEventKind::Release);
            is_down
        };
        for (closed, step) in past {
            scan(closed, step);
        }
        // This step makes up for a stale reading. Every later one is at least a tick, so the bound
        // on time is a bound on scans too.
        let window = u32::from(config.debounce).max(2);
        let mut reported = scan(closed, window);
        let mut left = window + window.div_ceil(4);
        for &step in steps.iter().cycle() {
            if left == 0 {
                break;
            }
            (reported, left) = (scan(closed, step), left.saturating_sub(step));
        }
        prop_assert_eq!(reported, closed);
    }
}
