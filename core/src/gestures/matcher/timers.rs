//! What time decides, between one edge and the next.

use super::Matcher;
use crate::gestures::keys::Keys;
use crate::gestures::table::Row;
use crate::gestures::types::GestureKind;
use crate::pace::sooner;
use crate::stroke::{Press, Stage};

/// Something that is certain once a hold or a pause has lasted until `at`.
#[derive(Clone, Copy)]
pub(super) struct Timer {
    at: u32,
    outcome: Outcome,
}

#[derive(Clone, Copy)]
enum Outcome {
    Chord,
    Press,
    Taps,
    LongPress(Row),
    Repeats,
}

impl Matcher<'_> {
    /// Fires the timers that are due, in the order of time, and notes when the next will be. They
    /// wait while the outbox is full, and so are most likely only late.
    pub fn run_timers(&mut self) {
        while let Some((keys, timer)) = self.most_overdue() {
            if self.outbox.is_full() {
                self.memory.is_behind = true;
                return self.outbox.note_loss();
            }
            self.fire(keys, timer);
        }
    }

    #[inline(never)] // A timer that fires then does not pay for its stack.
    fn most_overdue(&mut self) -> Option<(Keys, Timer)> {
        let mut due_in = None;
        let mut first: Option<(u32, Keys, Timer)> = None;
        for source in 0..self.keypad.key_count() + 2 {
            let Some((keys, age, timer)) = self.running_timer(source) else { continue };
            due_in = sooner(due_in, Some(timer.at.saturating_sub(age)));
            if let Some(overdue) = age.checked_sub(timer.at)
                && first.is_none_or(|(most, ..)| overdue > most)
                && self.is_due(keys, timer, age.saturating_sub(self.unsure_for(keys)))
            {
                first = Some((overdue, keys, timer));
            }
        }
        self.memory.due_in = due_in;
        first.map(|(_, keys, timer)| (keys, timer))
    }

    /// A timer and its age. Source 0 is the pause after a tap, 1 is the chord, and the rest are keys.
    fn running_timer(&self, source: u16) -> Option<(Keys, u32, Timer)> {
        let (keys, age) = match source.checked_sub(2) {
            Some(key) => {
                self.keypad.is_down(key).then(|| (Keys::one(key), self.keypad.age(key)))?
            }
            None if source == 1 => self.memory.chord.map(|it| (it.keys(), it.age(&self.keypad)))?,
            None => {
                let at = self.table.config.multi_tap.saturating_add(1);
                return self
                    .pause()
                    .map(|(keys, age)| (keys, age, Timer { at, outcome: Outcome::Taps }));
            }
        };
        Some((keys, age, self.next_timer(keys)?))
    }

    /// Whether a timer may fire, if its hold or pause has lasted this long.
    pub(super) fn is_due(&self, keys: Keys, timer: Timer, ticks: u32) -> bool {
        // A poll that finds a release cannot tell when the finger left, so it adds no repeat.
        let may_repeat = !self.keypad.is_polled()
            || self.keypad.is_steady(keys.low) && self.keypad.is_steady(keys.high)
            || self.memory.is_behind;
        timer.at <= ticks && (may_repeat || !matches!(timer.outcome, Outcome::Repeats))
    }

    /// The age of the oldest edge that is still settling, and could change what these keys do.
    fn unsure_for(&self, keys: Keys) -> u32 {
        let mut oldest = 0;
        for key in 0..self.keypad.key_count() {
            if let Some(age) = self.keypad.settling_for(key)
                && (keys.contains(key) || !keys.is_chord() && self.table.pairs(keys.low, key))
            {
                oldest = oldest.max(age);
            }
        }
        oldest
    }

    /// How long a press must wait for a partner.
    pub(super) fn press_wait(&self, keys: Keys) -> u32 {
        let is_alone = !keys.is_chord() && self.stroke(keys).stage == Stage::Open;
        let may_pair = is_alone && self.table.is_in_chord(keys.low);
        if may_pair { self.table.config.chord.saturating_add(1) } else { 0 }
    }

    /// What a stroke does next, if it goes on.
    pub(super) fn next_timer(&self, keys: Keys) -> Option<Timer> {
        let timer = |at: Option<u32>, outcome| Some(Timer { at: at?, outcome });
        let stroke = self.stroke(keys);
        if self.is_undecided(keys) {
            return timer(self.chord_of(keys)?.sure_at(self.table), Outcome::Chord);
        } else if stroke.press == Press::Waiting {
            return timer(Some(self.press_wait(keys)), Outcome::Press);
        }

        let taps = self.taps_before(keys);
        let own = match self.table.find(keys, GestureKind::LongPress, taps, u32::MAX) {
            _ if stroke.stage != Stage::Open => None,
            Some(row) => timer(Some(row.held), Outcome::LongPress(row)),
            None => timer(self.table.tap_limit(keys).filter(|_| taps > 0), Outcome::Taps),
        };
        let is_last = keys == self.memory.last.keys && stroke.stage != Stage::LeftOver;
        match self.memory.repeats.filter(|_| is_last).and_then(|repeats| repeats.next_at()) {
            Some(at) if own.is_none_or(|own| at < own.at) => timer(Some(at), Outcome::Repeats),
            _ => own,
        }
    }

    pub(super) fn fire(&mut self, keys: Keys, timer: Timer) {
        match timer.outcome {
            Outcome::Chord => self.confirm_chord(),
            Outcome::Press => self.give_press(keys),
            Outcome::Taps => self.tell_taps(keys),
            Outcome::LongPress(row) => self.give_long_press(keys, row),
            Outcome::Repeats => self.give_repeats(keys, self.hold(keys).duration),
        }
    }
}
