//! Each kernel by name, against a plain reference.

#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
mod huge_log;
#[cfg(not(all(target_os = "linux", target_pointer_width = "64")))]
#[test]
#[ignore = "left out: it maps memory as 64-bit Linux does"]
fn huge_log() {
    panic!("this test needs 64-bit Linux");
}

use std::cell::Cell;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::log::{Log, SplitLog};
use crate::{Clock, Error, Event, Tie, Tracker, longest_push, slowest_key};

thread_local!(pub static RAN: Cell<&'static str> = const { Cell::new("") });

/// The kernel that this CPU should get, as the standard library sees it.
fn fastest_kernel() -> &'static str {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        return "Avx2";
    }
    if cfg!(all(target_arch = "aarch64", target_endian = "little")) { "Neon" } else { "" }
}

#[test]
fn dispatch_gives_a_long_log_to_the_fastest_kernel() {
    let events = [Event::default(); 1000];
    let ran = || RAN.take().rsplit("::").next().unwrap();
    slowest_key(&[0; 1000], &[0; 1000]).unwrap();
    assert_eq!(ran(), fastest_kernel());
    longest_push(&events).unwrap();
    assert_eq!(ran(), fastest_kernel());

    let for_feeds = if fastest_kernel().is_empty() { "" } else { "steps" };
    let mut tracker = Tracker::new(Clock::NEVER_WRAPS, Tie::LargestKey, 0).unwrap();
    tracker.feed_keys(&[0; 1000], &[0; 1000]).unwrap();
    assert_eq!(ran(), for_feeds);
    tracker.feed_events(&events).unwrap();
    assert_eq!(ran(), for_feeds);
    tracker.feed_u64(&[0; 1000], &[0; 1000]).unwrap();
    assert_eq!(ran(), for_feeds);
}

#[test]
fn portable_agrees_with_the_reference() {
    struct Portable;
    impl Kernel for Portable {
        fn run(log: impl Log, tie: Tie, leader: Leader) -> Option<Outcome> {
            Some(portable::run(log, tie, leader))
        }
    }
    check_kernel::<Portable>();
}

#[test]
#[cfg_attr(not(target_arch = "x86_64"), ignore = "needs x86-64")]
fn avx2_agrees_with_the_reference() {
    #[cfg(target_arch = "x86_64")]
    {
        use std::io::{Write, stderr};
        use vector::avx2;

        struct Avx2;
        impl Kernel for Avx2 {
            fn run(log: impl Log, tie: Tie, leader: Leader) -> Option<Outcome> {
                // SAFETY: the test checks the CPU first, and `suits` checks the log.
                avx2::suits(log).then(|| unsafe { avx2::run(log, tie, leader) })
            }
        }
        if is_x86_feature_detected!("avx2") {
            check_kernel::<Avx2>();
        } else {
            // The harness would swallow an `eprintln!`.
            writeln!(stderr(), "NOT RUN: the AVX2 kernel, which this CPU lacks").unwrap();
        }
    }
}

#[test]
#[cfg_attr(
    not(all(target_arch = "aarch64", target_endian = "little")),
    ignore = "needs little-endian AArch64"
)]
fn neon_agrees_with_the_reference() {
    #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
    {
        use vector::neon;

        struct Neon;
        impl Kernel for Neon {
            fn run(log: impl Log, tie: Tie, leader: Leader) -> Option<Outcome> {
                // SAFETY: `suits` checks the log.
                neon::suits(log).then(|| unsafe { neon::run(log, tie, leader) })
            }
        }
        check_kernel::<Neon>();
    }
}

trait Kernel {
    /// `None` if the kernel is not meant for this log.
    fn run(log: impl Log, tie: Tie, leader: Leader) -> Option<Outcome>;
}

fn check_kernel<K: Kernel>() {
    check_hidden_wraps::<K>();
    check_random_logs::<K>();
}

/// A block can step back and still end no earlier than it began, if its durations add up to 2^32.
/// These steps just do or just fail to, and alignment sets the first block's length.
fn check_hidden_wraps<K: Kernel>() {
    for step in (24..=26).flat_map(|bits| (1 << bits) - 2..=(1 << bits) + 2) {
        let events: Vec<_> =
            (0..600u32).map(|i| Event { key: 0, time: i.wrapping_mul(step) }).collect();
        for misalignment in 0..8 {
            check_log::<K>(&events, misalignment, Tie::LargestKey, events[0]);
        }
        check_log::<K>(&events[..65], 0, Tie::LargestKey, events[0]);
    }
}

fn check_random_logs<K: Kernel>() {
    let config =
        ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1629), ..Default::default() };
    proptest!(config, |(
        events in events(),
        misalignment in 0..8usize,
        tie in prop_oneof![Just(Tie::LargestKey), Just(Tie::SmallestKey)],
        to_beat in (key(), 0..4u32).prop_map(|(key, time)| Event { key, time }),
    )| check_log::<K>(&events, misalignment, tie, to_beat));
}

/// Checks both layouts, with the log starting `misalignment` events past a vector's boundary.
fn check_log<K: Kernel>(log: &[Event], misalignment: usize, tie: Tie, to_beat: Event) {
    let leader = Leader { score: tie.score(to_beat.time, to_beat.key), position: 0 };
    let (events, from) = misalign(log.iter().copied(), misalignment);
    check_layout::<K>(&events[from..], tie, leader);

    let (times, from) = misalign(log.iter().map(|event| event.time), misalignment);
    let keys: Vec<u8> = log.iter().map(|event| event.key as u8).collect();
    check_layout::<K>(SplitLog::new(&times[from..], &keys).unwrap(), tie, leader);
}

/// Returns the items after some padding, and where they start.
fn misalign<T: Copy + Default>(
    items: impl ExactSizeIterator<Item = T>,
    by: usize,
) -> (Vec<T>, usize) {
    const WIDEST_VECTOR: usize = 32;
    let mut padded = Vec::<T>::with_capacity(WIDEST_VECTOR + by + items.len());
    let from = padded.as_ptr().addr().wrapping_neg() % WIDEST_VECTOR / size_of::<T>() + by;
    padded.resize(from, T::default());
    padded.extend(items);
    (padded, from)
}

fn check_layout<K: Kernel>(log: impl Log, tie: Tie, leader: Leader) {
    let events: Vec<Event> = (0..).map_while(|at| log.get(at)).collect();
    match K::run(log, tie, leader) {
        Some(outcome) => assert_eq!(outcome, reference(&events, tie, leader)),
        None => assert!(events.len() <= 8, "a kernel may refuse only the shortest logs"),
    }
}

fn reference(events: &[Event], tie: Tie, mut leader: Leader) -> Outcome {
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
    fn events()(bits in prop_oneof![0..4u32, 0..28u32], most in prop_oneof![Just(80), Just(1100usize)])(
        start in prop_oneof![3 => Just(0), 1 => any::<u32>()],
        mut steps in prop::collection::vec((key(), 0..1u32 << bits), 1..most),
        outliers in prop::collection::vec((any::<prop::sample::Index>(), any::<u32>()), 0..3),
    ) -> Vec<Event> {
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
