//! Random calls, legal or not, against the reference.

use std::cell::RefCell;

use dwell_core::{Burst, BurstKind, Edge, Error, Hold, Listening, Meter, MeterConfig, Slot, State};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::common::{Counter, counter, seeded, tie};
use crate::reference::{Reference, Report};
use crate::{key_count, new_meter, words};

#[derive(Clone, Debug)]
enum Call {
    Edge { key: usize, state: u32, as_feed: bool },
    Scan { down_bits: Vec<u32> },
    Tick,
    Flush,
    Resync,
    Clear,
    SetStrict(bool),
}

fn call(keys: usize) -> impl Strategy<Value = Call> {
    // The first and last keys get most of the changes, so that they bounce.
    let key = move || prop_oneof![8 => Just(0), 8 => Just(keys - 1), 1 => 0..keys];
    let state = prop_oneof![30 => 0..2u32, 3 => Just(2), 1 => Just(3)];
    let down_bits = prop_oneof![
        30 => vec(key(), 0..3).prop_map(move |closed| words(keys, closed)),
        1 => vec(any::<u32>(), keys.div_ceil(32)),
        1 => vec(any::<u32>(), 0..12),
    ];
    prop_oneof![
        30 => (prop_oneof![60 => key(), 1 => Just(keys)], state, any::<bool>())
            .prop_map(|(key, state, as_feed)| Call::Edge { key, state, as_feed }),
        15 => down_bits.prop_map(|down_bits| Call::Scan { down_bits }),
        6 => Just(Call::Tick),
        1 => Just(Call::Flush),
        1 => Just(Call::Resync),
        1 => Just(Call::Clear),
        2 => any::<bool>().prop_map(Call::SetStrict),
    ]
}

/// Each call with its step in time, or with `None` for a reading out of range.
type Calls = Vec<(Call, Option<i128>)>;

fn run() -> impl Strategy<Value = (Counter, usize, Calls)> {
    (counter(), key_count()).prop_flat_map(|(counter, keys)| {
        let calls = vec((call(keys), prop::option::weighted(0.98, counter.step())), 0..120);
        (Just(counter), Just(keys), calls)
    })
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn every_status_burst_hold_and_statistic_is_the_references(
        (counter, keys, calls) in run(),
        tie in tie(),
        windows in (0..8u32, 0..8u32, 0..20u32),
        limits in (prop_oneof![Just(0), 0..5u32], prop_oneof![3 => Just(0), 3 => 0..12u32, 1 => any::<u32>()]),
    ) {
        let mut config = MeterConfig::new(counter.clock());
        config.tie = tie;
        (config.press_debounce, config.release_debounce, config.chatter_gap) = windows;
        check(counter, config, limits, keys, calls);
    }

    /// The results mean nothing here, but a debug build checks every sum for overflow.
    #[test]
    fn two_meters_can_share_slots_without_a_panic((counter, keys, calls) in run(), window in 0..8u32) {
        let mut config = MeterConfig::new(counter.clock());
        (config.press_debounce, config.release_debounce) = (window, window);
        let slots = vec![Slot::new(); keys];
        let meters = [0, 1].map(|_| Meter::with_unused_slots(config, &slots, 0).unwrap());
        meters[0].set_limits(window, 0)?;
        let mut time = 0;
        for (number, (call, step)) in calls.into_iter().enumerate() {
            let meter = &meters[number / 3 % 2];
            time += step.unwrap_or(0);
            let result = make(call, meter, meter.listen(|_| {}, |_| {}), counter.reading(time));
            prop_assert_ne!(result, Err(Error::Busy));
            _ = (meter.next_due(), meter.longest_open(), meter.stats(0));
        }
    }
}

fn check(counter: Counter, config: MeterConfig, limits: (u32, u32), keys: usize, calls: Calls) {
    let meter = new_meter(config, keys, counter.reading(0));
    let mut reference = Reference::new(config, counter.wraps.then_some(counter.period), keys);
    assert_eq!(meter.set_limits(limits.0, limits.1), reference.set_limits(limits.0, limits.1));
    let mut down = vec![false; keys];
    // How far the counter is from the meter's time, which does not follow every step.
    let mut drift = 0;
    let mut travelled = 0;

    for (call, step) in calls {
        let time = reference.now + step.unwrap_or(0);
        let distance = travelled + (time - reference.now).abs();
        if !counter.can_show(time + drift) || distance >= (1 << 63) - 100 {
            continue;
        }
        travelled = distance;
        let now = step.map_or(counter.out_of_range(), |_| counter.reading(time + drift));

        let expected = tell(&mut reference, keys, &call, step.map(|_| time).ok_or(Error::Range));
        drift += std::mem::take(&mut reference.ticks_lost);
        let before = expected.is_err().then(|| format!("{meter:?}"));
        let reports = RefCell::new(Vec::new());
        let report = |report, key| {
            assert_eq!(meter.tick(now, |_| {}), Err(Error::Busy));
            reports.borrow_mut().push((report, meter.stats(key).unwrap()));
        };
        let on_hold = |hold: &Hold| report(Report::Hold(*hold), hold.key);
        let on_burst = |&Burst { start, length, key, kind, .. }: &Burst| {
            report(Report::Burst { start, length, key, kind }, key);
            if kind != BurstKind::Glitch {
                down[key as usize] ^= true;
                assert_eq!(down[key as usize], kind == BurstKind::Press, "they must alternate");
            }
        };
        let got = make(call, &meter, meter.listen(on_hold, on_burst), now);

        assert_eq!(got, expected);
        assert!(before.is_none_or(|it| it == format!("{meter:?}")), "a refusal changed the meter");
        assert_eq!(reports.into_inner(), std::mem::take(&mut reference.reports));
        assert_eq!(meter.longest(), reference.longest());
        assert_eq!(meter.longest_open(), reference.longest_open());
        assert_eq!(meter.next_due(), reference.next_due());
        for key in 0..keys {
            assert_eq!(meter.stats(key as u32), Ok(reference.stats(key)));
        }
    }
}

fn make<S: AsRef<[Slot]>>(
    call: Call,
    meter: &Meter<S>,
    mut listening: Listening<S, impl FnMut(&Hold), impl FnMut(&Burst)>,
    now: u64,
) -> Result<(), Error> {
    match call {
        Call::Edge { key, state, as_feed: false } => listening.edge(key as u32, state, now),
        Call::Edge { key, state, as_feed: true } => listening
            .feed([Edge { time: now, key: key as u32, state }])
            .map_err(|error| error.cause),
        Call::Scan { down_bits } => listening.scan(&down_bits, now),
        Call::Tick => listening.tick(now),
        Call::Flush => listening.flush(),
        Call::Resync => listening.resync(now),
        Call::Clear => meter.clear(),
        Call::SetStrict(strict) => meter.set_strict(strict),
    }
}

/// Makes the call on the reference, and ranks its errors.
fn tell(
    reference: &mut Reference,
    keys: usize,
    call: &Call,
    time: Result<i128, Error>,
) -> Result<(), Error> {
    match *call {
        Call::Edge { key, .. } if key >= keys => return Err(Error::Key),
        Call::Edge { key, state, .. } => {
            let state = [State::Up, State::Down, State::StillDown].get(state as usize).copied();
            reference.edge(key, state.ok_or(Error::Range)?, time?)?;
        }
        Call::Scan { ref down_bits } if down_bits.len() != keys.div_ceil(32) => {
            return Err(Error::Length);
        }
        Call::Scan { ref down_bits } => {
            let closed: Vec<_> =
                (0..keys).map(|k| down_bits[k / 32] >> (k % 32) & 1 == 1).collect();
            reference.scan(&closed, time?)?;
        }
        Call::Tick => reference.tick(time?),
        Call::Flush => reference.flush(),
        Call::Resync => reference.resync(time?),
        Call::Clear => reference.clear(),
        Call::SetStrict(strict) => reference.strict = strict,
    }
    Ok(())
}
