//! A device that scans the fingers, and a program that reads its gestures.

use std::num::NonZeroU32;

use dwell_core::{Gesture, Gestures, GesturesConfig, Keypad, KeypadConfig, KeypadKey};
use proptest::prelude::*;

use crate::fingers::{Fingers, KEYS};
use crate::tables::{Keys, Row, Table};

pub const LONG_PRESS: u32 = 120;
pub const MULTI_TAP: u32 = 80;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Way {
    #[default]
    ByTimer,
    AtEdges,
    Asleep,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Setup {
    pub debounce: u16,
    pub way: Way,
}

pub fn setups() -> impl Strategy<Value = Setup> {
    let way = prop_oneof![Just(Way::ByTimer), Just(Way::AtEdges), Just(Way::Asleep)];
    (prop_oneof![Just(0), Just(5)], way).prop_map(|(debounce, way)| Setup { debounce, way })
}

/// A gesture, when it was taken, and its row in the table of that moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Taken {
    pub gesture: Gesture,
    pub at: u32,
    pub row: Row,
}

impl Taken {
    pub fn keys(&self) -> Keys {
        (self.gesture.key as u16, self.gesture.with_key.map(|key| key as u16))
    }
}

/// When the program takes nothing, and when it changes tables.
#[derive(Clone, Debug, Default)]
pub struct Program {
    /// It is busy for the first of these times, awake for the second, and so on for ever.
    pub busy: (u32, u32),
    /// It sets this table once it has taken so many gestures.
    pub change: Option<(usize, Table)>,
    pub sets_table_in_each_turn: bool,
}

pub fn busy() -> impl Strategy<Value = (u32, u32)> {
    (prop_oneof![0..400u32, 400..5000u32], 1..200u32)
}

impl Setup {
    pub fn start<'a>(self) -> (Keypad<[KeypadKey; KEYS as usize]>, Gestures<'a>) {
        let mut config = KeypadConfig::new(self.debounce);
        config.long_press = NonZeroU32::new(LONG_PRESS);
        config.every_edge = self.way != Way::ByTimer;
        let mut keypad = Keypad::new(config, [const { KeypadKey::new() }; KEYS as usize]).unwrap();
        let mut config = GesturesConfig::default();
        (config.multi_tap, config.repeat, config.chord) = (MULTI_TAP, 25, 30);
        let gestures = Gestures::new(config, &mut keypad).unwrap();
        (keypad, gestures)
    }

    /// Plays the fingers, and goes on until all is at rest.
    pub fn play(self, table: &Table, fingers: &Fingers, program: &Program) -> Vec<Taken> {
        let (change_after, menu) = program.change.as_ref().map_or((0, table), |it| (it.0, &it.1));
        let tables = [(table, table.actions()), (menu, menu.actions())];
        let (mut keypad, mut gestures) = self.start();
        gestures.set_actions(&mut keypad, &tables[0].1).unwrap();

        let mut edges: Vec<_> = fingers.edges().collect();
        edges.sort_unstable_by(|a, b| b.cmp(a));
        let end = edges.first().map_or(0, |edge| edge.0) + 200;
        let (mut taken, mut levels, mut now, mut current) = (Vec::new(), 0, 0, 0);
        while now < end + 20 {
            while let Some((_, key)) = edges.pop_if(|edge| edge.0 == now) {
                levels ^= 1 << key;
            }
            gestures.scan(&mut keypad, &[levels], now.wrapping_sub(256)).unwrap();
            if program.sets_table_in_each_turn {
                gestures.set_actions(&mut keypad, &tables[current].1).unwrap();
            }
            let (busy, awake) = program.busy;
            let is_awake = now >= end || now % (busy + awake).max(1) >= busy;
            while let Some(gesture) = is_awake.then(|| gestures.take(&mut keypad)).flatten() {
                let row = tables[current].0.0[gesture.action.unwrap()];
                taken.push(Taken { gesture, at: now, row });
                if taken.len() == change_after {
                    current = 1;
                    gestures.set_actions(&mut keypad, &tables[1].1).unwrap();
                }
            }
            let edge = edges.last().map_or(end, |edge| edge.0);
            let next = match self.way {
                Way::ByTimer => now,
                Way::AtEdges => edge,
                Way::Asleep => gestures.next_due(&keypad).map_or(edge, |due| edge.min(now + due)),
            };
            now = next.max(now + 1);
        }
        assert_eq!(gestures.next_due(&keypad), None, "it never comes to rest");
        taken
    }
}
