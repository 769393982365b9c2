//! What one key's news means, given its rows. The chord is such a key too.

use super::table::{Rows, Table};
use super::types::GestureKind::{self, LongPress, Press, Release, Repeat, Tap};
use crate::keypad::{Entry, Key, Stroke};
use crate::switch::NEVER;

pub(super) enum Outcome {
    Nothing,
    /// The entry is this gesture, if there is a row for that.
    Gesture(GestureKind),
    /// A single tap that need not wait is next, and comes after the taps that were over before it.
    LoneTap,
}

/// What a step needs to know beside its key.
pub(super) struct Look<'t, 'a> {
    pub table: &'t Table<'a>,
    pub rows: &'t Rows,
    pub is_polled: bool,
    /// How long a run of taps waits for its next press, beyond `multi_tap`.
    pub grace: u16,
}

impl Key {
    /// Takes one step towards answering an alarm or a release. `entry` is the hold so far, and
    /// becomes the gesture. The contact keeps its news until there is nothing more to give.
    #[inline(always)] // It has one caller.
    pub(super) fn step(&mut self, entry: &mut Entry, look: &Look) -> Outcome {
        let (rows, is_over) = (look.rows, !self.contact.has_rung());
        let duration = self.contact.latest_hold();
        if !self.contact.is_told() {
            self.contact.silence();
            return self.give_taps(entry, duration);
        } else if self.taps > 0 && !self.stroke.has(Stroke::OPEN | Stroke::ALONE) {
            return self.give_taps(entry, duration);
        } else if self.stroke.has(Stroke::UNSURE) {
            self.contact.silence();
            return Outcome::Nothing;
        }

        if self.stroke.has(Stroke::WAITING) {
            self.stroke.clear(Stroke::WAITING);
            if rows.has(Press) {
                self.stroke.set(Stroke::PRESSED);
                entry.duration = 0;
                return Outcome::Gesture(Press);
            }
        }
        if self.stroke.has(Stroke::OPEN) && rows.is_long {
            if self.taps > 0 && (!rows.has_hold || is_over && !rows.has(LongPress)) {
                // A release has put this hold in the place of the tap, whose length is lost.
                let duration = if self.contact.has_moved() { 0 } else { duration };
                return self.give_taps(entry, duration);
            } else if rows.has(LongPress) && (is_over || !rows.has_longer_hold) {
                self.stroke.clear(Stroke::OPEN);
                return Outcome::Gesture(LongPress);
            }
        }
        if is_over { self.finish(look) } else { self.go_on(entry, look) }
    }

    fn give_taps(&mut self, entry: &mut Entry, duration: u32) -> Outcome {
        entry.count = core::mem::take(&mut self.taps).into();
        entry.duration = duration;
        if entry.count > 0 { Outcome::Gesture(Tap) } else { Outcome::Nothing }
    }

    /// Gives the repeats from the latest alarm to now, and sets the alarm for the next thing.
    fn go_on(&mut self, entry: &mut Entry, look: &Look) -> Outcome {
        let mut next_at = look.rows.next_at;
        entry.count = 0;
        if self.stroke.has(Stroke::ALONE) && look.rows.has(Repeat) {
            // A poll that finds a release cannot tell when the finger left, so it adds no repeat.
            if look.is_polled && !self.contact.is_steady() {
                self.contact.snooze();
                return Outcome::Nothing;
            }
            let mut repeats = look.table.repeats(look.rows.of(Repeat), self.contact.alarm());
            entry.count = repeats.pass(entry.duration);
            next_at = next_at.min(repeats.at);
        }
        self.contact.set_alarm(next_at);
        if next_at == NEVER {
            self.contact.silence();
        }
        if entry.count > 0 { Outcome::Gesture(Repeat) } else { Outcome::Nothing }
    }

    /// Ends a hold, which may be a tap.
    fn finish(&mut self, look: &Look) -> Outcome {
        let rows = look.rows;
        if self.stroke.has(Stroke::ALONE) && rows.has(Release) {
            self.stroke.set(Stroke::PRESSED);
        }
        if !self.stroke.has(Stroke::OPEN) || rows.is_long {
            self.taps = 0;
        } else {
            self.taps = self.taps.saturating_add(1);
            if !rows.wants_more || self.stroke.has(Stroke::OVERTAKEN) {
                // That has the next step give the run, ahead of any release.
                self.stroke.clear(Stroke::OPEN | Stroke::ALONE);
                return if self.taps == 1 && rows.has(Tap) {
                    Outcome::LoneTap
                } else {
                    Outcome::Nothing
                };
            }
        }
        self.contact.take_edge();
        if self.taps > 0 {
            let pause = look.table.config.multi_tap.saturating_add(u32::from(look.grace) + 1);
            self.contact.set_alarm(self.contact.latest_hold().saturating_add(pause));
        }
        let is_owed = self.stroke.has(Stroke::PRESSED);
        self.stroke.keep(Stroke::USED);
        if is_owed { Outcome::Gesture(Release) } else { Outcome::Nothing }
    }

    /// Drops all that a hold could still give, but for its press and the release of that.
    pub(super) fn forget(&mut self) {
        self.taps = 0;
        self.stroke.clear(Stroke::OPEN | Stroke::FREE | Stroke::ALONE);
    }
}
