//! Seeded property tests of the meter. Its rules are pinned one by one in `c_tests/tests`.

mod any_calls;
#[path = "../common/mod.rs"]
mod common;
mod loops;
mod switches;

use dwell_core::{Meter, MeterConfig, Slot};
use proptest::prelude::*;

/// Each side of a word's end, a keyboard, and more keys than a byte can number.
fn key_count() -> impl Strategy<Value = usize> {
    prop::sample::select(&[1, 2, 31, 32, 33, 104, 300][..])
}

/// The words of a scan in which these bits are set.
fn words(keys: usize, closed: impl IntoIterator<Item = usize>) -> Vec<u32> {
    let mut words = vec![0; keys.div_ceil(32)];
    closed.into_iter().for_each(|key| words[key / 32] |= 1 << (key % 32));
    words
}

fn new_meter(config: MeterConfig, keys: usize, now: u64) -> Meter<Vec<Slot>> {
    Meter::new(config, vec![Slot::new(); keys], now).unwrap()
}

// A meter is `Send`, and not `Sync`: if it were, both impls would apply and `_` be ambiguous.
const _: () = {
    trait Unshared<Why> {
        const PINNED: () = ();
    }
    impl<T: Send> Unshared<()> for T {}
    impl<T: Sync> Unshared<u8> for T {}
    <Meter<[Slot; 1]> as Unshared<_>>::PINNED
};
