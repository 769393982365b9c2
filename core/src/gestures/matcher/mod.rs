//! Matches what the keys do against the table.
//!
//! A key and a chord are treated alike: each has one [`Stroke`] at a time. `edges` begins and ends
//! strokes, `timers` moves them on as time passes, `taps` counts runs of them, and `chord` decides
//! when two keys act as one. This file has what they share.

mod chord;
mod edges;
mod taps;
mod timers;

use super::keys::Keys;
use super::outbox::{Entry, Outbox};
use super::repeats::Repeats;
use super::table::{Row, Table};
use super::types::GestureKind;
use crate::keypad::{Flags, Hold, Step, View};
use crate::stroke::{Press, Stroke};
use chord::Chord;
use taps::Run;

/// The key or chord that was pressed last. Only that one counts taps and repeats.
#[derive(Clone, Copy, Debug)]
struct Last {
    keys: Keys,
    /// The ticks since its press, stalls included.
    age: u32,
    /// A key that was pressed at the same moment, and so counts its taps too, or else `keys` again.
    tied: Keys,
}

/// What is remembered from one scan to the next, beside each key's stroke.
#[derive(Clone, Debug)]
pub(super) struct Memory {
    last: Last,
    repeats: Option<Repeats>,
    run: Option<Run>,
    chord: Option<Chord>,
    /// A chord whose release found no room.
    owed_chord: Option<Keys>,
    /// Whether anything is waiting for room in the outbox.
    is_behind: bool,
    /// No timer is due sooner than this. With 0, one is waiting for room or for an edge to settle.
    due_in: Option<u32>,
}

impl Memory {
    pub const fn new() -> Self {
        Self {
            last: Last { keys: Keys::one(0), age: u32::MAX, tied: Keys::one(0) },
            repeats: None,
            run: None,
            chord: None,
            owed_chord: None,
            is_behind: false,
            due_in: None,
        }
    }

    /// Whether nothing will come unless a key gives an event.
    pub fn is_at_rest(&self) -> bool {
        self.due_in.is_none() && !self.is_behind
    }

    /// Lets a step pass, and tells whether something may be due.
    pub fn pass(&mut self, step: &Step) -> bool {
        self.last.age = self.last.age.saturating_add(step.ticks);
        if let Some(run) = &mut self.run {
            run.pass(step);
        }
        if let Some(due_in) = &mut self.due_in {
            *due_in = due_in.saturating_sub(step.ticks).saturating_sub(step.repaid);
        }
        self.due_in == Some(0) || self.is_behind
    }

    /// The ticks until a scan is needed. The keypad itself asks for the one that settles an edge.
    pub fn next_due(&self) -> Option<u32> {
        if self.is_behind { Some(0) } else { self.due_in.filter(|&due_in| due_in > 0) }
    }
}

/// All that is needed to decide a gesture, for the length of one call.
pub(super) struct Matcher<'a> {
    pub keypad: View<'a>,
    pub table: &'a Table<'a>,
    pub memory: &'a mut Memory,
    pub outbox: &'a mut Outbox,
}

impl Matcher<'_> {
    /// The chord of these keys, if they are one now.
    fn chord_of(&self, keys: Keys) -> Option<&Chord> {
        self.memory.chord.as_ref().filter(|chord| chord.keys() == keys)
    }

    fn stroke(&self, keys: Keys) -> Stroke {
        if keys.is_chord() {
            self.chord_of(keys).map_or(Stroke::NONE, |chord| chord.stroke)
        } else {
            self.keypad.stroke(keys.low)
        }
    }

    fn set_stroke(&mut self, keys: Keys, stroke: Stroke) {
        let place = if keys.is_chord() {
            self.memory.chord.as_mut().map(|chord| &mut chord.stroke)
        } else {
            self.keypad.stroke_mut(keys.low)
        };
        if let Some(place) = place {
            *place = stroke;
        }
    }

    fn hold(&self, keys: Keys) -> Hold {
        self.chord_of(keys).map_or(self.keypad.hold(keys.low), |chord| chord.hold(&self.keypad))
    }

    /// Queues the press or the long press of a hold, and starts its repeats if it has any.
    fn announce(&mut self, keys: Keys, row: Row, kind: GestureKind, hold: Hold) {
        let is_queued = self.outbox.push(Entry::new(keys, row.index, kind, 1, hold));
        if let Some(action) = self.table.get(row.index)
            && action.repeat > 0
            && is_queued
            && keys == self.memory.last.keys
        {
            self.memory.repeats = Some(Repeats::new(row, action, hold.flags.has(Flags::PARTIAL)));
        }
    }

    /// Gives a press that is waiting, unless it must wait on for room or for a chord to be decided.
    fn give_press(&mut self, keys: Keys) {
        let stroke = self.stroke(keys);
        if stroke.press != Press::Waiting || self.is_undecided(keys) {
            return;
        }
        self.tell_chord_taps(keys);
        if self.outbox.is_full() {
            return self.outbox.note_loss();
        }
        self.set_stroke(keys, Stroke { press: Press::Given, ..stroke });
        if let Some(row) = self.table.find(keys, GestureKind::Press, 0, u32::MAX) {
            self.announce(keys, row, GestureKind::Press, Hold { duration: 0, ..self.hold(keys) });
        }
    }

    /// Gives the repeats that are due by this time held, even if that is none.
    fn give_repeats(&mut self, keys: Keys, held: u32) {
        let hold = self.hold(keys);
        let Some(repeats) = &mut self.memory.repeats else { return };
        let Some(action) = self.table.get(repeats.row) else { return };
        let count = repeats.take(held, action);
        repeats.has_warned = hold.flags.has(Flags::PARTIAL);
        self.outbox.push(Entry::new(keys, repeats.row, GestureKind::Repeat, count, hold));
    }
}
