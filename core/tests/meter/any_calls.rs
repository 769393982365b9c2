//! Random calls, legal or not. Whatever they are, the answers must agree with what the callbacks got.

use dwell_core::{Burst, BurstKind, Edge, Error, Hold, Meter, MeterConfig, Slot, Tie};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::common::{Counter, counter, seeded, tie};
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
    #![proptest_config(seeded(1000))]

    #[test]
    fn answers_agree_with_callbacks_and_a_refusal_changes_nothing(
        (counter, keys, calls) in run(),
        tie in tie(),
        windows in (0..8u32, 0..8u32, 0..20u32),
        limits in (prop_oneof![Just(0), 0..5u32], prop_oneof![3 => Just(0), 3 => 0..12u32, 1 => any::<u32>()]),
    ) {
        let mut config = MeterConfig::new(counter.clock());
        config.tie = tie;
        (config.press_debounce, config.release_debounce, config.chatter_gap) = windows;
        let meter = new_meter(config, keys, counter.reading(0));
        let is_workable = limits.0 <= windows.0.min(windows.1)
            && limits.1 != 1
            && i128::from(limits.1) < counter.period;
        prop_assert_eq!(meter.set_limits(limits.0, limits.1).is_ok(), is_workable);

        let mut heard = Heard { down_since: vec![None; keys], ..Heard::default() };
        let (mut time, mut travelled) = (0, 0);
        for (call, step) in calls {
            travelled += step.unwrap_or(0).abs();
            if !counter.can_show(time + step.unwrap_or(0)) || travelled >= 1 << 62 {
                continue;
            }
            time += step.unwrap_or(0);
            let now = step.map_or(counter.out_of_range(), |_| counter.reading(time));
            // Printing a meter is slow, so only small ones are compared.
            let print = || (keys <= 2).then(|| format!("{meter:?}"));
            let before = print();
            let result = heard.make(&call, &meter, now);
            prop_assert!(result.is_ok() || before == print(), "a refusal changed the meter");
            let is_edge = matches!(call, Call::Edge { .. });
            let unless_order = result.err().filter(|&error| error != Error::Order || !is_edge);
            prop_assert_eq!(unless_order, first_error(&call, keys, step.is_some()));
            heard.check(&meter, tie);
        }
    }
}

fn first_error(call: &Call, keys: usize, is_in_range: bool) -> Option<Error> {
    match call {
        Call::Edge { key, .. } if *key >= keys => Some(Error::Key),
        Call::Edge { state: 3.., .. } => Some(Error::Range),
        Call::Scan { down_bits } if down_bits.len() != keys.div_ceil(32) => Some(Error::Length),
        Call::Flush | Call::Clear | Call::SetStrict(_) => None,
        _ => (!is_in_range).then_some(Error::Range),
    }
}

/// What the callbacks have got. The lists go back to the last `clear`.
#[derive(Default)]
struct Heard {
    down_since: Vec<Option<i64>>,
    bursts: Vec<Burst>,
    holds: Vec<Hold>,
}

impl Heard {
    fn make(&mut self, call: &Call, meter: &Meter<Vec<Slot>>, now: u64) -> Result<(), Error> {
        let on_burst = |burst: &Burst| {
            assert_eq!(meter.clear(), Err(Error::Busy));
            let since = &mut self.down_since[burst.key as usize];
            match burst.kind {
                BurstKind::Press => assert!(since.replace(burst.start).is_none()),
                BurstKind::Release => assert!(since.take().is_some()),
                BurstKind::Glitch => {}
            }
            assert_eq!(meter.stats(burst.key).unwrap().held_for.is_some(), since.is_some());
            self.bursts.push(*burst);
        };
        let mut input = meter.listen(|hold| self.holds.push(*hold), on_burst);
        match *call {
            Call::Edge { key, state, as_feed: false } => input.edge(key as u32, state, now),
            Call::Edge { key, state, as_feed: true } => input
                .feed([Edge { time: now, key: key as u32, state }])
                .map_err(|error| error.cause),
            Call::Scan { ref down_bits } => input.scan(down_bits, now),
            Call::Tick => input.tick(now),
            Call::Flush => input.flush(),
            Call::Resync => input.resync(now).map(|()| assert_eq!(meter.next_due(), None)),
            Call::Clear => meter.clear().map(|()| (self.bursts, self.holds) = (vec![], vec![])),
            Call::SetStrict(strict) => meter.set_strict(strict),
        }
    }

    fn check(&self, meter: &Meter<Vec<Slot>>, tie: Tie) {
        let sign = if tie == Tie::LargestKey { -1 } else { 1 };
        let rank = |duration: u64, key: u32| (u64::MAX - duration, sign * i64::from(key));
        // `min_by_key` keeps the first of equals.
        let longest = self.holds.iter().min_by_key(|hold| rank(hold.duration, hold.key));
        assert_eq!(meter.longest().as_ref(), longest);
        assert!(self.holds.iter().all(|hold| !hold.flags.partial));

        let (mut open, mut is_settled) = (Vec::new(), true);
        for (key, since) in (0..).zip(&self.down_since) {
            let stats = meter.stats(key).unwrap();
            let holds = || self.holds.iter().filter(|hold| hold.key == key);
            let durations = || holds().map(|hold| hold.duration);
            assert_eq!(stats.holds as usize, holds().count());
            assert_eq!(stats.chatter as usize, holds().filter(|hold| hold.flags.chatter).count());
            assert_eq!(stats.longest, durations().max().unwrap_or(0));
            assert_eq!(stats.shortest, durations().min().unwrap_or(0));
            assert_eq!(stats.resolution, holds().map(|hold| hold.resolution).max().unwrap_or(0));
            assert_eq!(stats.total, durations().sum());

            let of = |kind| self.bursts.iter().filter(move |it| it.key == key && it.kind == kind);
            let bounces = of(BurstKind::Press).chain(of(BurstKind::Release)).map(|it| it.length);
            assert_eq!(stats.longest_bounce, bounces.max().unwrap_or(0));
            assert_eq!(stats.glitches as usize, of(BurstKind::Glitch).count());
            assert!((stats.holds + stats.unmeasured) as usize >= of(BurstKind::Release).count());

            open.extend(stats.held_for.map(|duration| (duration, key, since.unwrap())));
            is_settled &= stats.unsettled_for.is_none();
        }
        let longest_open = open.into_iter().min_by_key(|&(duration, key, _)| rank(duration, key));
        assert_eq!(meter.longest_open().map(|it| (it.duration, it.key, it.start)), longest_open);
        assert!(is_settled || meter.next_due().is_some());
    }
}
