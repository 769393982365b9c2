//! Programs that read late, and programs that change tables.

use std::cell::Cell;
use std::collections::{HashMap, HashSet};

use dwell_core::Gesture;
use dwell_core::GestureKind::{Press, Release, Repeat};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::common::seeded;
use crate::device::{Program, Taken, busy, setups};
use crate::fingers::fingers;
use crate::tables::{Keys, Table, keys, press_and_release, tables, uses};

fn all_but_repeats(taken: &[Taken]) -> Vec<Gesture> {
    taken.iter().map(|it| it.gesture).filter(|gesture| gesture.kind != Repeat).collect()
}

fn repeats_by_row(taken: &[Taken]) -> HashMap<Option<usize>, u32> {
    let mut sums = HashMap::new();
    for Taken { gesture, .. } in taken.iter().filter(|it| it.gesture.kind == Repeat) {
        *sums.entry(gesture.action).or_default() += gesture.count;
    }
    sums
}

#[test]
fn a_late_reader_gets_what_a_prompt_one_does_or_a_flag() {
    let overflows = Cell::new(0);
    let cases = (setups(), tables(), fingers(50), busy());
    proptest!(seeded(1500), |((setup, table, fingers, busy) in cases)| {
        let prompt = setup.play(&table, &fingers, &Program::default());
        let late = setup.play(&table, &fingers, &Program { busy, ..Program::default() });
        if let Some(flagged) = late.iter().position(|it| it.gesture.missed) {
            overflows.set(overflows.get() + 1);
            prop_assert!(flagged >= 11, "12 must be able to wait");
            let (late, prompt) = (all_but_repeats(&late[..flagged]), all_but_repeats(&prompt));
            prop_assert!(prompt.starts_with(&late), "{:?} does not begin {:?}", late, prompt);
        } else {
            prop_assert_eq!(all_but_repeats(&late), all_but_repeats(&prompt));
            prop_assert_eq!(repeats_by_row(&late), repeats_by_row(&prompt));
        }
    });
    assert!((100..1000).contains(&overflows.get()), "both outcomes must be common");
}

/// Under a table with both rows, the keys' presses and releases alternate, and none is left down.
fn assert_paired(taken: &[Taken], keys: Keys) {
    let mut is_down = false;
    for taken in taken.iter().filter(|it| it.keys() == keys) {
        let kind = taken.gesture.kind;
        if kind == Press || kind == Release {
            assert_eq!(is_down, kind == Release, "out of turn: {taken:?}");
            is_down = kind == Press;
        }
    }
    assert!(!is_down, "{keys:?} has a press with no release");
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_press_gets_its_release_through_a_full_queue_and_a_change_of_table(
        setup in setups(),
        (shared, first, second) in (vec(keys(), 1..4), uses(), uses()),
        fingers in fingers(40),
        busy in prop_oneof![Just((0, 0)), busy()],
        change_after in 1..20usize,
    ) {
        let table = |uses| Table::of(shared.iter().copied().map(press_and_release).chain(uses));
        let (first, mut second) = (table(first), table(second));
        second.0.reverse();
        let program = Program { busy, change: Some((change_after, second)), ..Program::default() };
        let taken = setup.play(&first, &fingers, &program);
        shared.into_iter().for_each(|keys| assert_paired(&taken, keys));
    }

    #[test]
    fn a_new_table_gives_no_press_alone_and_no_release_alone(
        setup in setups(),
        (first, second) in (tables(), tables()),
        fingers in fingers(30),
        busy in prop_oneof![Just((0, 0)), busy()],
        change_after in 1..10usize,
    ) {
        let change = Some((change_after, second.clone()));
        let taken = setup.play(&first, &fingers, &Program { busy, change, ..Program::default() });
        let (before, after) = taken.split_at(change_after.min(taken.len()));
        let all_keys: HashSet<_> = second.0.iter().map(|row| row.keys).collect();
        for keys in all_keys.into_iter().filter(|&it| second.has(it, Press) && second.has(it, Release)) {
            let is_edge = |it: &&Taken| it.keys() == keys && [Press, Release].contains(&it.gesture.kind);
            let was_pressed = before.iter().rfind(is_edge).is_some_and(|it| it.gesture.kind == Press);
            let edges: Vec<_> = after.iter().filter(is_edge).copied().collect();
            let is_owed = was_pressed && edges.first().is_some_and(|it| it.gesture.kind == Release);
            assert_paired(&edges[is_owed.into()..], keys);
        }
    }

    #[test]
    fn the_same_table_again_changes_nothing(
        setup in setups(),
        table in tables(),
        fingers in fingers(15),
        busy in prop_oneof![Just((0, 0)), busy()],
    ) {
        let once = Program { busy, ..Program::default() };
        let again = Program { sets_table_in_each_turn: true, ..once.clone() };
        prop_assert_eq!(setup.play(&table, &fingers, &again), setup.play(&table, &fingers, &once));
    }
}
