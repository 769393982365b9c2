//! What a press and a release decide.

use super::{Last, Matcher};
use crate::gestures::keys::Keys;
use crate::gestures::outbox::Entry;
use crate::gestures::types::GestureKind;
use crate::keypad::{Flags, Hold};
use crate::stroke::{Press, Stage, Stroke};

impl Matcher<'_> {
    #[inline(never)] // The timers then do not pay for its stack.
    pub fn press(&mut self, key: u16) {
        let keys = Keys::one(key);
        let age = self.keypad.age(key);
        let is_left_over = self.keypad.is_left_over(key);
        let partner = if is_left_over { None } else { self.find_partner(key) };
        if let Some(partner) = partner {
            self.displace_chord(partner);
        }
        self.interrupt_run(key, age);
        let last = self.memory.last;
        if partner.map(Keys::one) != Some(last.keys) {
            self.give_press(last.keys);
        }

        let stage = if is_left_over { Stage::LeftOver } else { Stage::Open };
        self.set_stroke(
            keys,
            self.new_stroke(keys, stage, self.stroke(keys).press == Press::Given),
        );
        let is_together = partner.is_some_and(|partner| self.is_together(partner, age));
        // A press that bounces for long can be reported after a later one.
        if age <= last.age {
            let tied = if age == last.age { last.keys } else { keys };
            self.memory.last = Last { keys, age, tied };
            self.memory.repeats = None;
        }
        match partner {
            Some(partner) => self.begin_chord(partner, key, is_together),
            None if self.press_wait(keys) == 0 => self.give_press(keys),
            None => {}
        }
    }

    /// If the last release is still owed, the caller takes the key to be down already.
    pub(super) fn new_stroke(&self, keys: Keys, stage: Stage, is_owed: bool) -> Stroke {
        let press = match self.table.find(keys, GestureKind::Press, 0, u32::MAX) {
            Some(_) if is_owed => Press::Given,
            Some(_) => Press::Waiting,
            None => Press::None,
        };
        Stroke { stage, press, kept_taps: 0 }
    }

    pub fn release(&mut self, key: u16) {
        self.leave_chord(key);
        let keys = Keys::one(key);
        if self.stroke(keys).stage != Stage::Out {
            let press = if self.finish(keys) { Press::None } else { Press::Given };
            self.set_stroke(keys, Stroke { press, ..Stroke::NONE });
        }
    }

    /// Gives all that a stroke has left to give. It is false if a release is still owed.
    pub(super) fn finish(&mut self, keys: Keys) -> bool {
        let hold = self.hold(keys);
        self.give_press(keys);
        if self.stroke(keys).press == Press::Waiting {
            return true;
        }
        while let Some(timer) = self.next_timer(keys)
            && self.is_due(keys, timer, hold.duration)
        {
            self.fire(keys, timer);
        }
        self.end_repeats(keys, hold);

        let Stroke { stage, press, .. } = self.stroke(keys);
        if stage == Stage::Open {
            self.end_open_stroke(keys, hold);
        }
        let is_taken = stage == Stage::Taken && press != Press::Given;
        let seen = if stage == Stage::LeftOver { 0 } else { hold.duration };
        is_taken || self.give_release(keys, seen, hold) || press != Press::Given
    }

    fn end_repeats(&mut self, keys: Keys, hold: Hold) {
        let Some(repeats) = self.memory.repeats.filter(|_| keys == self.memory.last.keys) else {
            return;
        };
        // Nobody knows whether the key was held through a stall, so a count of 0 says that.
        let may_be_hidden = repeats.next_at().is_some_and(|at| at <= self.memory.last.age);
        if may_be_hidden && hold.flags.has(Flags::PARTIAL) && !repeats.has_warned {
            self.give_repeats(keys, 0);
        }
        self.memory.repeats = None;
    }

    /// The hold was a tap, or one of the shorter long presses, or nothing.
    fn end_open_stroke(&mut self, keys: Keys, hold: Hold) {
        if self.table.tap_limit(keys).is_none_or(|limit| hold.duration < limit) {
            return self.add_tap(keys, hold);
        }
        let reached = |taps| self.table.find(keys, GestureKind::LongPress, taps, hold.duration);
        let after_taps = reached(self.taps_before(keys));
        let row = after_taps.or_else(|| reached(0));
        if after_taps.is_none() {
            self.tell_taps(keys);
        }
        if let Some(row) = row {
            self.give_long_press(keys, row);
        }
    }

    /// It is false if there was no room.
    fn give_release(&mut self, keys: Keys, seen: u32, hold: Hold) -> bool {
        let Some(row) = self.table.find(keys, GestureKind::Release, 0, seen) else { return true };
        let is_queued =
            self.outbox.push(Entry::new(keys, row.index, GestureKind::Release, 1, hold));
        self.memory.is_behind |= !is_queued;
        is_queued
    }

    /// Gives the releases that found no room, as far as there is room now.
    pub fn catch_up(&mut self) {
        if !self.memory.is_behind || self.outbox.is_full() {
            return;
        }
        self.memory.is_behind = false;
        if let Some(keys) = self.memory.owed_chord
            && self.give_release(keys, 0, Hold::LOST)
        {
            self.memory.owed_chord = None;
        }
        for keys in (0..self.keypad.key_count()).map(Keys::one) {
            let is_owed = self.stroke(keys) == Stroke { press: Press::Given, ..Stroke::NONE };
            if is_owed && self.give_release(keys, 0, Hold::LOST) {
                self.set_stroke(keys, Stroke::NONE);
            }
        }
    }
}
