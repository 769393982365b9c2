//! Under one table, nothing comes early or is invented, nothing is lost, and taps keep their order.

use dwell_core::GestureKind::{BootHold, LongPress, Press, Release, Repeat, Tap};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::common::seeded;
use crate::device::{LONG_PRESS, MULTI_TAP, Program, Setup, Taken, busy, setups};
use crate::fingers::{Fingers, Hold, KEYS, fingers};
use crate::tables::{Keys, Row, Table, tables};

/// A hold is a tap if it is shorter than this.
fn tap_limit(table: &Table, keys: Keys) -> u32 {
    let holds = table.rows(keys).filter_map(|row| match row.kind {
        LongPress => Some(row.length()),

        Release if row.held > 0 => Some(row.held),
        _ => None,
    });
    holds.min().map_or(u32::MAX, |shortest| shortest.min(LONG_PRESS))
}

/// Whether this hold, with those before it, could have given this by then.
fn could_give(hold: Hold, before: &[Hold], taken: &Taken, table: &Table, setup: Setup) -> bool {
    let Taken { gesture, at, row, .. } = *taken;
    let pause = MULTI_TAP + if row.keys.1.is_some() { setup.debounce.into() } else { 0 };
    let is_tap = |hold: Hold| hold.from > 0 && hold.length() < tap_limit(table, row.keys);
    let follows_taps = |taps: u32| {
        let mut next = hold;
        let run = before.iter().rev().take_while(|&&tap| {
            is_tap(tap) && std::mem::replace(&mut next, tap).from - tap.to <= pause
        });
        run.count() as u32 >= taps
    };
    let is_over = hold.to <= at && (gesture.missed || gesture.duration == hold.length());
    let is_long = hold.from + row.length() <= hold.to.min(at);
    match gesture.kind {
        Press => hold.from <= at,
        Release => is_over && hold.length() >= row.held,
        Tap => {
            let has_row = row.taps == 1 || u32::from(row.taps) == gesture.count;
            // One that came only at the end of the next hold has lost its length, and says so.
            let is_over = is_over
                || hold.to.saturating_add(tap_limit(table, row.keys)) <= at
                    && gesture.duration == 0;
            has_row && is_over && is_tap(hold) && follows_taps(gesture.count - 1)
        }
        LongPress => is_long && hold.from > 0 && follows_taps(row.taps.into()),
        BootHold => is_long && hold.from == 0,
        _ => false,
    }
}

/// Gives each gesture the earliest hold that could have caused it, and has not yet given that kind.
fn assert_true(all: &[Taken], table: &Table, fingers: &Fingers, setup: Setup) {
    let mut used = std::collections::HashMap::new();
    for (index, taken) in all.iter().enumerate() {
        let Taken { gesture, at, row, .. } = *taken;
        let holds = fingers.holds(row.keys.0, row.keys.1);
        assert!(taken.keys() == row.keys && gesture.count > 0, "{taken:?}");
        if gesture.kind == Repeat {
            let so_far =
                all[..=index].iter().filter(|it| it.gesture.kind == Repeat && it.row == row);
            let due =
                holds.iter().map(|hold| row.repeats(hold.to.min(at).saturating_sub(hold.from)));
            let (given, due): (u32, u32) = (so_far.map(|it| it.gesture.count).sum(), due.sum());
            assert!(given <= due, "{given} repeats came where {due} were due: {taken:?}");
            continue;
        }
        let first = used.entry((row.keys, gesture.kind)).or_insert(0);
        let cause = (*first..holds.len()).find(|&index| {
            // A third key's press may form a new chord, which ends this one early.
            let hold = holds[index];
            let cut = Hold { to: hold.to.min(hold.from + gesture.duration), ..hold };
            let is_third =
                |it: &&Hold| row.keys.1.is_some_and(|with| ![hold.key, with].contains(&it.key));
            let is_cut =
                fingers.0.iter().filter(is_third).any(|it| (cut.from..=cut.to).contains(&it.from));
            let could = |hold| could_give(hold, &holds[*first..index], taken, table, setup);
            could(hold) || is_cut && could(cut)
        });
        assert!(gesture.kind == row.kind && cause.is_some(), "no finger did {taken:?}");
        *first = cause.unwrap() + 1;
    }
}

/// What a key that is in no chord must give, where that does not hang on how its taps are grouped.
fn wanted(row: Row, holds: &[Hold], table: &Table) -> Option<usize> {
    let count = |test: &dyn Fn(Hold) -> bool| Some(holds.iter().filter(|&&it| test(it)).count());
    let has_taps_before_hold = table.rows(row.keys).any(|it| it.kind == LongPress && it.taps > 0);
    let longest_reached = |hold: Hold| {
        let rows = table.rows(row.keys).filter(|it| it.kind == row.kind);
        rows.filter(|it| it.length() <= hold.length()).max_by_key(|it| it.length())
    };
    let release_reached = |hold: Hold| {
        let rows = table.rows(row.keys).filter(|it| it.kind == Release);
        let length = if hold.from == 0 { 0 } else { hold.length() };
        rows.filter(|it| it.held <= length).max_by_key(|it| it.held)
    };
    match row.kind {
        Press => Some(holds.len()),
        Release => count(&|hold| release_reached(hold) == Some(row)),
        BootHold => count(&|hold| hold.from == 0 && longest_reached(hold) == Some(row)),
        _ if has_taps_before_hold => None,
        LongPress => count(&|hold| hold.from > 0 && longest_reached(hold) == Some(row)),
        _ if row.taps > 1 => None,
        _ => count(&|hold| hold.from > 0 && hold.length() < tap_limit(table, row.keys)),
    }
}

/// Every key has a row for one tap, and some have one for more.
fn tables_of_taps() -> impl Strategy<Value = Table> {
    vec(1..4u16, KEYS as usize).prop_map(|most| {
        let row = |key, taps| vec![Row { taps, ..Row::new((key, None), Tap) }];
        Table::of((0..).zip(most).flat_map(|(key, most)| [row(key, 1), row(key, most)]))
    })
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn nothing_comes_early_or_is_invented(
        setup in setups(),
        table in tables(),
        fingers in fingers(40),
        busy in prop_oneof![Just((0, 0)), busy()],
    ) {
        let taken = setup.play(&table, &fingers, &Program { busy, ..Program::default() });
        assert_true(&taken, &table, &fingers, setup);
    }

    #[test]
    fn a_key_that_is_in_no_chord_gives_all_that_it_did(
        setup in setups(),
        table in tables(),
        fingers in fingers(30),
    ) {
        let taken = setup.play(&table, &fingers, &Program::default());
        let chords: Vec<_> = table.0.iter().filter_map(|it| Some([it.keys.0, it.keys.1?])).collect();
        for &row in table.0.iter().filter(|row| !chords.concat().contains(&row.keys.0)) {
            let is_counted = |it: &&Taken| {
                it.keys() == row.keys && it.gesture.kind == row.kind && (row.kind == Tap || it.row == row)
            };
            let given: u32 = taken.iter().filter(is_counted).map(|it| it.gesture.count).sum();
            if let Some(wanted) = wanted(row, &fingers.holds(row.keys.0, None), &table) {
                prop_assert_eq!(given as usize, wanted, "of {:?}", row);
            }
        }
    }

    #[test]
    fn taps_keep_their_order(setup in setups(), table in tables_of_taps(), fingers in fingers(30)) {
        let mut holds: Vec<_> = (0..KEYS).map(|key| fingers.holds(key, None)).collect();
        holds.iter_mut().for_each(|holds| holds.retain(|hold| hold.from > 0));
        let mut runs: Vec<Vec<Hold>> = Vec::new();
        for Taken { gesture, .. } in setup.play(&table, &fingers, &Program::default()) {
            runs.push(holds[gesture.key as usize].drain(..gesture.count as usize).collect());
        }
        for (index, run) in runs.iter().enumerate() {
            // A single tap comes after all that were over before it. So does the start of a run.
            let moment = if run.len() == 1 { run[0].to } else { run[0].from };
            let was_over = |later: &&Vec<Hold>| later.last().unwrap().to + u32::from(setup.debounce) < moment;
            let overtaken = runs[index + 1..].iter().find(was_over);
            prop_assert!(overtaken.is_none(), "{:?} came before {:?}", run, overtaken);
        }
    }
}
