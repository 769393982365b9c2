//! Each kernel by name, against a plain reference.

#[cfg(target_os = "linux")]
mod guard_pages;
#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
mod huge_log;
#[cfg(not(all(target_os = "linux", target_pointer_width = "64")))]
#[test]
#[ignore = "left out: it maps memory as 64-bit Linux does"]
fn huge_log() {
    panic!("this test needs 64-bit Linux");
}

use std::cell::Cell;
use std::ops::RangeInclusive;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::search::log::{Log, SplitLog};
use crate::{Clock, Error, Event, Tie, Tracker, longest_push, slowest_key};

thread_local!(pub static RAN: Cell<&'static str> = const { Cell::new("") });

/// The kernel that this CPU should get, as the standard library sees it.
fn fastest_kernel() -> &'static str {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        let is_wide = rustversion::cfg!(since(1.89)) && is_x86_feature_detected!("avx512vbmi2");
        return if is_wide { "Avx512" } else { "Avx2" };
    }
    if cfg!(all(target_arch = "aarch64", target_endian = "little")) { "Neon" } else { "" }
}

#[test]
fn dispatch_gives_a_log_to_the_fastest_kernel() {
    let events = [Event::default(); 1000];
    let ran = || RAN.take().rsplit("::").next().unwrap();
    slowest_key(&[0; 1000], &[0; 1000]).unwrap();
    assert_eq!(ran(), fastest_kernel());
    longest_push(&events).unwrap();
    assert_eq!(ran(), fastest_kernel());
    longest_push(&events[..8]).unwrap();
    assert_eq!(ran() == "branchless", usize::BITS == 64);

    let for_feeds = if fastest_kernel().is_empty() { "" } else { "steps" };
    let mut tracker = Tracker::new(Clock::NEVER_WRAPS, Tie::LargestKey, 0).unwrap();
    tracker.feed_keys(&[0; 1000], &[0; 1000]).unwrap();
    assert_eq!(ran(), for_feeds);
    tracker.feed_events(&events).unwrap();
    assert_eq!(ran(), for_feeds);
    tracker.feed_u64(&[0; 1000], &[0; 1000]).unwrap();
    assert_eq!(ran(), for_feeds);
}

/// Checks a kernel's `run`, which must take every log of these lengths.
macro_rules! check_kernel {
    ($run:expr, $lengths:expr) => {{
        struct This;
        impl Kernel for This {
            const LENGTHS: RangeInclusive<usize> = $lengths;
            fn run(log: impl Log) -> Option<Outcome> {
                $run(log)
            }
        }
        check_hidden_wraps::<This>();
        check_rising_logs::<This>();
        check_random_logs::<This>();
        #[cfg(target_os = "linux")]
        guard_pages::check::<This>();
    }};
}

trait Kernel {
    const LENGTHS: RangeInclusive<usize>;
    fn run(log: impl Log) -> Option<Outcome>;
}

#[test]
fn the_kernels_that_this_cpu_gets_agree_with_the_reference() {
    check_kernel!(|log| Some(solve(log)), 1..=usize::MAX);
}

#[test]
fn portable_agrees_with_the_reference() {
    fn run<L: Log>(log: L) -> Option<Outcome> {
        Some(portable::run(log, L::TIE, Leader::first(log).ok()?))
    }
    check_kernel!(run, 1..=usize::MAX);
}

#[test]
#[cfg_attr(not(target_pointer_width = "64"), ignore = "needs a 64-bit CPU")]
fn branchless_agrees_with_the_reference() {
    check_kernel!(branchless::run, 1..=8);
}

#[test]
#[cfg(target_arch = "x86_64")]
#[ignore = "it fails on a CPU without AVX2"]
fn avx2_agrees_with_the_reference() {
    check_kernel!(vector::avx2::run, 9..=usize::MAX);
}

#[test]
#[cfg(target_arch = "x86_64")]
#[ignore = "it fails without Rust 1.89, or on a CPU without AVX-512 VBMI2"]
fn avx512_agrees_with_the_reference() {
    check_kernel!(vector::avx512::run, 17..=usize::MAX);
}

#[test]
#[cfg_attr(
    not(all(target_arch = "aarch64", target_endian = "little")),
    ignore = "needs little-endian AArch64"
)]
fn neon_agrees_with_the_reference() {
    #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
    check_kernel!(vector::neon::run, 5..=usize::MAX);
}

/// A block can step back and still end no earlier than it began, if its durations add up to 2^32.
/// These steps just do or just fail to, and alignment sets the first block's length.
fn check_hidden_wraps<K: Kernel>() {
    for step in (24..=26).flat_map(|bits| (1 << bits) - 2..=(1 << bits) + 2) {
        let events: Vec<_> =
            (0..600u32).map(|i| Event { key: 0, time: i.wrapping_mul(step) }).collect();
        for misalignment in 0..16 {
            check_log::<K>(&events, misalignment);
        }
        for short in [65, 129, 257] {
            check_log::<K>(&events[..short], 0);
        }
    }
}

/// Each event is longer than the last, but for one: it is empty, ties with either neighbour, is the
/// longest of all, or steps back.
fn check_rising_logs<K: Kernel>() {
    for len in 1..=100 {
        for odd in 0..len {
            for duration in [0, odd, odd + 2, 1000, u32::MAX] {
                let mut time = 0u32;
                let event = |at| {
                    time = time.wrapping_add(if at == odd { duration } else { at + 1 });
                    Event { key: at % 3, time }
                };
                check_log::<K>(&(0..len).map(event).collect::<Vec<_>>(), 0);
            }
        }
    }
}

fn check_random_logs<K: Kernel>() {
    let config =
        ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(1629), ..Default::default() };
    proptest!(config, |(events in events(), misalignment in 0..16usize)| check_log::<K>(&events, misalignment));
}

/// Checks both layouts, with the log starting `misalignment` events past a vector's boundary.
fn check_log<K: Kernel>(log: &[Event], misalignment: usize) {
    let (events, from) = misalign(log.iter().copied(), misalignment);
    check_layout::<K, _>(&events[from..]);

    let (times, from) = misalign(log.iter().map(|event| event.time), misalignment);
    let keys: Vec<u8> = log.iter().map(|event| event.key as u8).collect();
    check_layout::<K, _>(SplitLog::new(&times[from..], &keys).unwrap());
}

/// Returns the items after some padding, and where they start.
fn misalign<T: Copy + Default>(
    items: impl ExactSizeIterator<Item = T>,
    by: usize,
) -> (Vec<T>, usize) {
    const WIDEST_VECTOR: usize = 64;
    let mut padded = Vec::<T>::with_capacity(WIDEST_VECTOR + by + items.len());
    let from = padded.as_ptr().addr().wrapping_neg() % WIDEST_VECTOR / size_of::<T>() + by;
    padded.resize(from, T::default());
    padded.extend(items);
    (padded, from)
}

fn check_layout<K: Kernel, L: Log>(log: L) {
    let events: Vec<Event> = (0..).map_while(|at| log.get(at)).collect();
    let expected = reference(&events, L::TIE);
    match K::run(log) {
        Some(outcome) => assert_eq!(outcome, expected),
        None => assert!(!K::LENGTHS.contains(&events.len())),
    }
}

fn reference(events: &[Event], tie: Tie) -> Outcome {
    let mut leader = Leader { score: tie.score(events[0].time, events[0].key), position: 0 };
    for (position, pair) in (1..).zip(events.windows(2)) {
        let duration = pair[1].time.wrapping_sub(pair[0].time);
        if pair[1].time < pair[0].time {
            return Err(Error::Order.at(position));
        }
        let rank = tie.rank(pair[1].key);
        if (duration, rank) > (leader.score.duration, leader.score.rank) {
            leader = Leader { score: Score { duration, rank }, position };
        }
    }
    Ok(leader)
}

/// Mostly small, so that ties are common, and sometimes with the top bit set.
fn key() -> impl Strategy<Value = u32> {
    prop_oneof![300 => 100..104u32, 1 => any::<u32>(), 1 => Just(0), 1 => Just(u32::MAX)]
}

prop_compose! {
    /// Durations below a random power of two, with up to two of any size, which may step back.
    fn events()(bits in prop_oneof![0..4u32, 0..28u32], most in prop_oneof![Just(10), Just(200), Just(500), Just(1100usize)])(
        start in prop_oneof![3 => Just(0), 1 => any::<u32>()],
        // The vector kernels take another way once the winning key needs more than 23 bits.
        keys_from in prop_oneof![Just(0), Just((1 << 23) - 102), Just((1 << 24) - 102), any::<u32>()],
        mut steps in prop::collection::vec((key(), 0..1u32 << bits), 1..most),
        outliers in prop::collection::vec((any::<prop::sample::Index>(), any::<u32>()), 0..3),
    ) -> Vec<Event> {
        steps.iter_mut().for_each(|(key, _)| *key = key.wrapping_add(keys_from));
        for (at, duration) in outliers {
            at.get_mut(&mut steps).1 = duration;
        }
        let add = |time: &mut u32, (key, duration)| {
            *time = time.wrapping_add(duration);
            Some(Event { key, time: *time })
        };
        steps.into_iter().scan(start, add).collect()
    }
}
