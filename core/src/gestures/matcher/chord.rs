//! Decides when two keys act as one, and when a finger only rolled from one to the next.

use super::{Last, Matcher};
use crate::gestures::keys::Keys;
use crate::gestures::table::Table;
use crate::keypad::{Flags, Hold, View};
use crate::stroke::{Press, Stage, Stroke};

#[derive(Clone, Copy, Debug)]
pub(super) struct Chord {
    first: u16,
    second: u16,
    /// How long the first key had been held when the second was pressed.
    head_start: u32,
    proof: Proof,
    pub stroke: Stroke,
}

/// What it takes to show that a chord is no roll. Until then, neither it nor its keys act.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Proof {
    /// The keys were pressed within `chord`, so they need only overlap.
    Overlap,
    /// The second came later. So it must leave first, or both must stay for long.
    Length,
    Given,
}

impl Chord {
    pub fn keys(&self) -> Keys {
        Keys::both(self.first, self.second)
    }

    /// It runs from the second press to the first release.
    pub fn hold(&self, keypad: &View) -> Hold {
        let (first, second) = (keypad.hold(self.first), keypad.hold(self.second));
        let duration = first.duration.saturating_sub(self.head_start).min(second.duration);
        Hold { duration, flags: first.flags | second.flags }
    }

    /// How long it must last to be sure.
    pub fn sure_at(&self, table: &Table) -> Option<u32> {
        match self.proof {
            Proof::Given => Some(0),
            Proof::Overlap => Some(1),
            Proof::Length => table.tap_limit(self.keys()).or(table.long_press),
        }
    }

    pub fn age(&self, keypad: &View) -> u32 {
        keypad.age(self.first).saturating_sub(self.head_start).min(keypad.age(self.second))
    }
}

impl Matcher<'_> {
    /// Whether these keys are a chord that may be a roll, or one of its keys.
    pub(super) fn is_undecided(&self, keys: Keys) -> bool {
        self.memory
            .chord
            .is_some_and(|chord| chord.proof != Proof::Given && chord.keys().contains(keys.low))
    }

    /// Whether a press of this age came within `chord` of that key's.
    pub(super) fn is_together(&self, other: u16, age: u32) -> bool {
        let last = self.memory.last;
        // A key's own age leaves out stalls and faults of the clock, so it may be too small.
        let is_dated = self.table.is_listed() && !self.keypad.hold(other).flags.has(Flags::PARTIAL);
        let other_age = if last.keys == Keys::one(other) {
            Some(last.age)
        } else {
            is_dated.then(|| self.keypad.age(other))
        };
        other_age.is_some_and(|other_age| other_age.abs_diff(age) <= self.table.config.chord)
    }

    /// Of the keys that form a chord with this press, the one that was pressed last.
    pub(super) fn find_partner(&self, key: u16) -> Option<u16> {
        let age = self.keypad.age(key);
        let mut best = None;
        for other in (0..self.keypad.key_count()).filter(|&other| self.keypad.is_down(other)) {
            let is_free = match self.keypad.stroke(other).stage {
                Stage::Out | Stage::LeftOver => false,
                _ if self.table.is_listed() => true,
                // With no table there are no shift keys, and a chord is never displaced.
                stage => {
                    stage == Stage::Open
                        && self.is_together(other, age)
                        && self.memory.chord.is_none()
                }
            };
            let is_later = best.is_none_or(|best| self.keypad.age(other) < self.keypad.age(best));
            if is_free && is_later && self.table.pairs(key, other) {
                best = Some(other);
            }
        }
        best
    }

    pub(super) fn begin_chord(&mut self, a: u16, b: u16, is_together: bool) {
        let keys = Keys::both(a, b);
        let (age_a, age_b) = (self.keypad.age(a), self.keypad.age(b));
        let (first, second) = if age_a >= age_b { (a, b) } else { (b, a) };
        let is_owed = self.memory.owed_chord.take_if(|owed| *owed == keys).is_some();
        let stroke = self.new_stroke(keys, Stage::Open, is_owed);
        let proof = if is_together { Proof::Overlap } else { Proof::Length };
        let head_start = age_a.abs_diff(age_b);
        self.memory.chord = Some(Chord { first, second, head_start, proof, stroke });
        self.memory.last = Last { keys, tied: keys, ..self.memory.last };
        self.memory.repeats = None;
    }

    /// The chord takes both of its keys, which then give nothing of their own but a release.
    pub(super) fn confirm_chord(&mut self) {
        let Some(chord) = &mut self.memory.chord else { return };
        chord.proof = Proof::Given;
        let chord = *chord;
        for keys in [chord.first, chord.second].map(Keys::one) {
            self.tell_taps(keys);
            let press =
                if self.stroke(keys).press == Press::Given { Press::Given } else { Press::None };
            self.set_stroke(keys, Stroke { stage: Stage::Taken, press, kept_taps: 0 });
        }
        self.give_press(chord.keys());
    }

    /// Takes the release of a key that may be in the chord.
    pub(super) fn leave_chord(&mut self, key: u16) {
        let Some(chord) = self.memory.chord.filter(|chord| chord.keys().contains(key)) else {
            return;
        };
        let overlap = chord.hold(&self.keypad).duration;
        let second_stays = self.keypad.is_steady(chord.second)
            || overlap < self.keypad.hold(chord.second).duration;
        let is_short = chord.sure_at(self.table).is_none_or(|at| overlap < at);
        if is_short && (second_stays || overlap == 0) {
            self.split_chord(chord)
        } else {
            self.end_chord(chord)
        }
    }

    /// Ends any chord, since this key is about to form a new one.
    pub(super) fn displace_chord(&mut self, key: u16) {
        let Some(chord) = self.memory.chord else { return };
        // A shift key is the first of each of its chords, but a roll goes on from the second.
        let rolls_on = key == chord.second || !self.keypad.is_steady(chord.first);
        if chord.proof == Proof::Length && rolls_on {
            self.split_chord(chord)
        } else {
            self.end_chord(chord)
        }
    }

    /// It was a roll, so each key acts alone.
    fn split_chord(&mut self, chord: Chord) {
        self.tell_taps(chord.keys());
        self.forget_chord(chord.stroke.press == Press::Given);
        if self.memory.last.keys == chord.keys() {
            self.memory.last.keys = Keys::one(chord.second);
        }
    }

    fn end_chord(&mut self, chord: Chord) {
        self.confirm_chord();
        let is_owed = !self.finish(chord.keys());
        self.forget_chord(is_owed);
    }

    fn forget_chord(&mut self, is_owed: bool) {
        if let Some(chord) = self.memory.chord.take().filter(|_| is_owed) {
            self.memory.owed_chord = Some(chord.keys());
            self.memory.is_behind = true;
        }
    }
}
