//! What the fingers physically do.

use proptest::collection::vec;
use proptest::prelude::*;

pub const KEYS: u16 = 4;

/// A key is closed from `from` until just before `to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hold {
    pub key: u16,
    pub from: u32,
    pub to: u32,
}

impl Hold {
    pub fn length(self) -> u32 {
        self.to - self.from
    }
}

/// Each key's holds are in order. No hold or pause is too short to be seen.
#[derive(Clone, Debug)]
pub struct Fingers(pub Vec<Hold>);

/// Up to `most` holds, each of which begins some time after the one before it began.
pub fn fingers(most: usize) -> impl Strategy<Value = Fingers> {
    let wait = prop_oneof![2 => 0..35u32, 4 => 35..140u32, 1 => 140..500u32];
    let length = prop_oneof![5 => 12..70u32, 2 => 70..200u32, 1 => 200..600u32];
    // A key of `KEYS` or more stands for the same key again, so that runs of taps are common.
    let strokes = vec((0..KEYS + 2, wait, length), 0..most);
    (0..KEYS + 8, strokes).prop_map(|(from_start_up, strokes)| {
        let from_start_up = usize::from(from_start_up.saturating_sub(9));
        let (mut holds, mut free, mut time, mut key) = (Vec::new(), [0; KEYS as usize], 0, 0);
        for (index, (choice, wait, length)) in strokes.into_iter().enumerate() {
            key = if choice < KEYS { choice } else { key };
            let earliest = if index < from_start_up { 0 } else { (time + wait).max(20) };
            time = earliest.max(free[usize::from(key)]);
            free[usize::from(key)] = time + length + 12;
            holds.push(Hold { key, from: time, to: time + length });
        }
        Fingers(holds)
    })
}

impl Fingers {
    pub fn edges(&self) -> impl Iterator<Item = (u32, u16)> {
        self.0.iter().flat_map(|hold| [(hold.from, hold.key), (hold.to, hold.key)])
    }

    /// The holds of a key, or for a chord the times for which both of its keys were closed.
    pub fn holds(&self, key: u16, with: Option<u16>) -> Vec<Hold> {
        let of = |key| self.0.iter().copied().filter(move |hold| hold.key == key);
        let Some(with) = with else { return of(key).collect() };
        let overlap = |a: Hold, b: Hold| Hold { key, from: a.from.max(b.from), to: a.to.min(b.to) };
        let overlaps = of(key).flat_map(|a| of(with).map(move |b| overlap(a, b)));
        overlaps.filter(|hold| hold.from < hold.to).collect()
    }
}
