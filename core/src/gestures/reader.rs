//! Gestures get their rows only as they leave the queue, so those that wait go by the newest table.

use core::num::NonZero;

use super::table::Row;
use super::teller::{NO_RELEASE, Teller};
use super::types::Gesture;
use super::types::GestureKind::{self, BootHold, LongPress, Press, Release};
use crate::KeypadKey;
use crate::keypad::{Entry, Index, Stroke, Taken};
use crate::switch::Flags;

impl<S: AsRef<[KeypadKey]> + AsMut<[KeypadKey]>> Teller<'_, '_, S> {
    /// A hold of which the caller has taken nothing goes on under the new table, unless it is long already. Any
    /// other gives only its release.
    pub fn change_table(&mut self) {
        let longest = self.own.table.long_press.wrapping_sub(1);
        for number in 0..self.chord() + 1 {
            let key = self.key(number);
            key.taken.set(Taken::STALE);
            let (is_used, held) = (key.stroke.has(Stroke::USED), key.contact.duration());
            if is_used && !key.taken.has(Taken::UNREAD) || key.contact.is_told() && held > longest {
                key.forget();
                key.stroke.clear(Stroke::WAITING);
            } else if key.stroke.has(Stroke::OPEN) {
                if !is_used {
                    key.stroke.set(Stroke::WAITING);
                }
                // The new rows repeat only from now on.
                let at = self.partner_wait(number).max(held.wrapping_add(1));
                self.key(number).contact.set_alarm(at);
            }
        }
    }

    #[inline(always)] // It has one caller.
    pub fn take(&mut self) -> Option<Gesture> {
        let (Entry { key, with, count, duration, flags, .. }, row) = self.pop()?;
        let kind = GestureKind::from_code(flags.code());
        let is_boot_hold = kind == LongPress && self.timeline.rules.is_left_over(flags);
        Some(Gesture {
            action: (!self.own.table.actions().is_empty()).then_some(usize::from(row.get() - 1)),
            key: key.into(),
            with_key: (with != key).then_some(with.into()),
            kind: if is_boot_hold { BootHold } else { kind },
            count: count.max(1).into(),
            duration,
            partial: flags.has(Flags::PARTIAL),
            missed: flags.has(Flags::MISSED),
            at_start_up: flags.has(Flags::AT_START_UP),
        })
    }

    #[inline(always)] // As for `take`.
    fn pop(&mut self) -> Option<(Entry, NonZero<Index>)> {
        loop {
            let entry = self.queue.pop()?;
            entry.flags.set(self.own.dropped);
            let entry = *entry;
            if let Some(row) = self.row_of(&entry) {
                return Some((entry, row));
            }
        }
    }

    /// The row of the entry that was oldest, unless that is dropped.
    fn row_of(&mut self, entry: &Entry) -> Row {
        let rows = self.own.table.read(entry, self.timeline);
        let kind = GestureKind::from_code(entry.flags.code());
        let number = if entry.key == entry.with { entry.key } else { self.chord() };
        let taken = &mut self.key(number).taken;
        if entry.flags.has(Flags::FIRST) {
            *taken = Taken::NONE;
        }
        let is_owed = kind == Release && taken.has(Taken::PRESS);
        // The hold that caused a change of table gives nothing more but its release.
        if taken.has(Taken::STALE) && !is_owed {
            self.own.dropped = entry.flags.only(Flags::MISSED);
            return None;
        }
        let is_unpaired = entry.count == NO_RELEASE && rows.has(Release)
            || kind == Release && !is_owed && rows.has(Press);
        if is_unpaired || !rows.has(kind) {
            self.own.dropped = Flags::MISSED;
            return None;
        } else if kind == Press {
            taken.set(Taken::PRESS);
        }
        self.own.dropped = Flags::NONE;
        rows.of(kind)
    }
}
