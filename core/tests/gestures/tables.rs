//! Random tables that the gestures accept.

use dwell_core::GestureKind::{BootHold, LongPress, Press, Release, Tap};
use dwell_core::{Action, GestureKind};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::device::{LONG_PRESS, Setup};
use crate::fingers::KEYS;

/// A key, and the higher key of a chord.
pub type Keys = (u16, Option<u16>);

/// An [`Action`] whose fields a test can read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    pub keys: Keys,
    pub kind: GestureKind,
    pub taps: u16,
    pub held: u32,
    pub repeat: u32,
    pub fastest: u32,
}

impl Row {
    pub fn new(keys: Keys, kind: GestureKind) -> Self {
        Self { keys, kind, taps: (kind == Tap).into(), held: 0, repeat: 0, fastest: 0 }
    }

    /// How long a long press is, or when a press first repeats.
    pub fn length(self) -> u32 {
        if self.held == 0 { LONG_PRESS } else { self.held }
    }

    /// How many repeats are due in a hold of this length.
    pub fn repeats(self, length: u32) -> u32 {
        let first = self.length() + if self.kind == Press { 0 } else { self.repeat };
        let (mut count, mut due, mut step) = (0, first, self.repeat);
        if self.kind != Press {
            step = self.next_step(step);
        }
        while self.repeat > 0 && due <= length {
            (count, due, step) = (count + 1, due + step, self.next_step(step));
        }
        count
    }

    fn next_step(self, step: u32) -> u32 {
        if self.fastest == 0 { step } else { (step - step.div_ceil(8)).max(self.fastest) }
    }

    fn action(self) -> Action {
        let new = match self.kind {
            Tap => Action::tap,
            LongPress => Action::long_press,
            BootHold => Action::boot_hold,
            Press => Action::press,
            _ => Action::release,
        };
        let action = new(self.keys.0).taps(self.taps).held(self.held);
        let action = action.repeat(self.repeat).fastest(self.fastest);
        self.keys.1.map_or(action, |key| action.with(key))
    }
}

#[derive(Clone, Debug)]
pub struct Table(pub Vec<Row>);

impl Table {
    /// Keeps each use that the rows before it allow.
    pub fn of(uses: impl IntoIterator<Item = Vec<Row>>) -> Self {
        uses.into_iter().fold(Self(Vec::new()), |table, rows| {
            let longer = Self([&table.0[..], &rows].concat());
            let (mut keypad, mut gestures) = Setup::default().start();
            let actions = longer.actions();
            if gestures.set_actions(&mut keypad, &actions).is_ok() { longer } else { table }
        })
    }

    pub fn actions(&self) -> Vec<Action> {
        self.0.iter().map(|row| row.action()).collect()
    }

    pub fn rows(&self, keys: Keys) -> impl Iterator<Item = Row> {
        self.0.iter().copied().filter(move |row| row.keys == keys)
    }

    pub fn has(&self, keys: Keys, kind: GestureKind) -> bool {
        self.rows(keys).any(|row| row.kind == kind)
    }
}

pub fn keys() -> impl Strategy<Value = Keys> {
    (0..KEYS, 0..3 * KEYS)
        .prop_map(|(a, b)| if b < KEYS && a != b { (a.min(b), Some(a.max(b))) } else { (a, None) })
}

pub fn press_and_release(keys: Keys) -> Vec<Row> {
    vec![Row::new(keys, Press), Row::new(keys, Release)]
}

/// The rows of some uses of keys and chords. The first is always valid.
pub fn uses() -> impl Strategy<Value = Vec<Vec<Row>>> {
    let one = (keys(), 0..10u8, 0..3u16, 0..3u32).prop_map(|(keys, choice, taps, some)| {
        let row = |kind| Row::new(keys, kind);
        match choice {
            0 | 1 => vec![row(Tap)],
            2 => vec![Row { taps: taps + 1, ..row(Tap) }],
            3 => vec![Row { taps, held: 90 * some, ..row(LongPress) }],
            4 => vec![Row { taps, held: 200, repeat: 30, fastest: 5 * some, ..row(LongPress) }],
            5 => vec![Row { held: 90 * some, ..row(BootHold) }],
            6 => vec![Row { held: 70 * some, ..row(Release) }],
            7 => vec![Row { repeat: 20 * some, ..row(Press) }],
            _ => vec![Row { repeat: 20 * some, ..row(Press) }, row(Release)],
        }
    });
    vec(one, 1..16)
}

pub fn tables() -> impl Strategy<Value = Table> {
    uses().prop_map(Table::of)
}
