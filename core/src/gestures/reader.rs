//! Gestures get their rows only as they leave the queue, so those that wait go by the newest table.

use super::teller::Teller;
use super::types::Gesture;
use super::types::GestureKind::{self, BootHold, LongPress, Press, Release, Repeat, Tap};
use crate::KeypadKey;
use crate::keypad::{Entry, Index, Key, Stroke, Taken};
use crate::switch::Flags;

/// The `count` of a press whose release had no row, and so is not in the queue.
const NO_RELEASE: u16 = 1;

fn kind(entry: &Entry) -> GestureKind {
    match entry.flags.code() {
        0 => Tap,
        1 => LongPress,
        2 => Repeat,
        3 => Press,
        _ => Release,
    }
}

impl<S: AsRef<[KeypadKey]> + AsMut<[KeypadKey]>> Teller<'_, '_, S> {
    /// A hold that has given nothing goes on under the new table, unless it is long already. Any
    /// other gives only its release.
    pub fn change_table(&mut self) {
        let long_press = self.own.table.long_press;
        let wait = self.partner_wait();
        for number in 0..=self.chord() {
            let Key { stroke, taken, contact, .. } = self.key(number);
            taken.set(Taken::STALE);
            let is_held = contact.is_told();
            if stroke.has(Stroke::USED)
                || is_held && long_press > 0 && contact.duration() >= long_press
            {
                stroke.keep(Stroke::PRESSED | Stroke::USED | Stroke::UNSURE);
            } else if is_held && stroke.has(Stroke::OPEN) {
                stroke.set(Stroke::WAITING);
                contact.set_alarm(wait);
            }
        }
    }

    /// The newest gesture of this kind that a key's latest hold has in the queue.
    #[inline(never)]
    pub fn waiting(&mut self, number: Index, wanted: GestureKind) -> Option<&mut Entry> {
        let hold = self.hold(number);
        for index in (0..self.keypad.queue.len()).rev() {
            let entry = self.keypad.queue.entry(index);
            if entry.key != hold.key || entry.with != hold.with {
                continue;
            } else if entry.flags.code() == wanted as u8 {
                return Some(self.keypad.queue.entry(index));
            } else if entry.flags.has(Flags::FIRST) {
                break;
            }
        }
        None
    }

    /// A table that does have a release must not give this hold's press, if that still waits.
    pub fn note_no_release(&mut self, number: Index) {
        if let Some(press) = self.waiting(number, Press) {
            press.count = NO_RELEASE;
        }
    }

    #[inline(always)] // It has one caller.
    pub fn take(&mut self) -> Option<Gesture> {
        loop {
            let entry = *self.keypad.queue.pop()?;
            let kind = kind(&entry);
            let rows = self.own.table.read(&entry, &self.keypad.timeline);
            let number = if entry.key == entry.with { entry.key } else { self.chord() };
            let taken = &mut self.key(number).taken;
            if entry.flags.has(Flags::FIRST) {
                *taken = Taken::NONE;
            }
            let is_owed = kind == Release && taken.has(Taken::PRESS);
            // The hold that caused a change of table gives nothing more but its release.
            let is_spent = taken.has(Taken::STALE) && !is_owed;
            let is_unpaired = match kind {
                Press => entry.count == NO_RELEASE && rows.release.is_some(),
                Release => !is_owed && rows.press.is_some(),
                _ => false,
            };
            match rows.of(kind).filter(|_| !is_spent && !is_unpaired) {
                Some(row) => {
                    if kind == Press {
                        taken.set(Taken::PRESS);
                    }
                    return Some(self.gesture(&entry, kind, row.get() - 1));
                }
                None => self.own.has_dropped |= !is_spent || entry.flags.has(Flags::MISSED),
            }
        }
    }

    #[inline(always)] // As for `take`.
    fn gesture(&mut self, entry: &Entry, kind: GestureKind, row: Index) -> Gesture {
        let is_boot_hold =
            kind == LongPress && self.keypad.timeline.rules.is_left_over(entry.flags);
        Gesture {
            action: (!self.own.table.actions().is_empty()).then_some(row.into()),
            key: entry.key.into(),
            with_key: (entry.with != entry.key).then_some(entry.with.into()),
            kind: if is_boot_hold { BootHold } else { kind },
            count: match kind {
                Tap => u32::from(entry.taps) + 1,
                Repeat => entry.count.into(),
                _ => 1,
            },
            duration: if kind == Press { 0 } else { entry.duration },
            partial: entry.flags.has(Flags::PARTIAL),
            missed: core::mem::take(&mut self.own.has_dropped) || entry.flags.has(Flags::MISSED),
            at_start_up: entry.flags.has(Flags::AT_START_UP),
        }
    }
}
