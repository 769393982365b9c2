//! A chord is one more key, whose line is closed while both of its keys' are. This decides when two
//! keys act as one, and when a finger only rolled from one to the next.

use super::table::Rows;
use super::teller::{Full, Teller, Told};
use super::types::GestureKind::BootHold;
use crate::KeypadKey;
use crate::keypad::{Index, Key, Stroke};
use crate::switch::NEVER;

/// The latest chord.
#[derive(Clone, Debug)]
#[repr(C)] // As for `Timeline`.
pub(super) struct Chord {
    /// Its keys, in the order of their presses.
    first: Index,
    second: Index,
    pub key: Key,
    /// How long they must overlap to be no roll.
    sure_at: u32,
}

impl Chord {
    pub const NONE: Self = Self { first: 0, second: 0, key: Key::UP, sure_at: 0 };

    /// Its keys, the lower first.
    pub fn keys(&self) -> (Index, Index) {
        (self.first.min(self.second), self.first.max(self.second))
    }

    pub fn has(&self, key: Index) -> bool {
        key == self.first || key == self.second
    }
}

impl<S: AsRef<[KeypadKey]> + AsMut<[KeypadKey]>> Teller<'_, '_, S> {
    /// Shows the chord the step that its keys have seen, and tells whether it has news. Only a
    /// key's press can make it go down.
    pub fn scan_chord(&mut self) -> bool {
        let Chord { first, second, .. } = self.own.chord;
        let is_closed = self.own.chord.key.contact.is_down()
            && self.key(first).contact.is_closed()
            && self.key(second).contact.is_closed();
        let contact = &mut self.own.chord.key.contact;
        contact.scan(is_closed, &self.keypad.timeline);
        contact.has_news()
    }

    /// How long a press waits for a partner, whose own press takes a window to settle.
    pub fn partner_wait(&self) -> u32 {
        self.own.table.config.chord.saturating_add(u32::from(self.keypad.timeline.rules.window) + 1)
    }

    /// How long one key had been down when another was pressed.
    #[inline(never)]
    pub fn head_start(&mut self, first: Index, second: Index) -> u32 {
        self.key(first).contact.pressed_for().saturating_sub(self.key(second).contact.pressed_for())
    }

    #[inline(never)]
    fn is_left_over(&mut self, number: Index) -> bool {
        let flags = self.key(number).contact.flags();
        self.keypad.timeline.rules.is_left_over(flags)
    }

    /// Of the keys that form a chord with this press, finds the one that was pressed last. It also
    /// tells whether the table has any chord for the press.
    pub fn find_partner(&mut self, number: Index) -> (Option<Index>, bool) {
        let actions = self.own.table.actions();
        let is_left_over = self.is_left_over(number);
        let mut may_pair = false;
        let mut partner = None;
        // With no table, any key will do that was pressed within `chord` and has not been long.
        // There are no shift keys then, and a chord is never displaced.
        let (mut count, mut most_lead, mut needed) = (actions.len() as Index, NEVER, Stroke::FREE);
        if count == 0 && !is_left_over && !self.own.chord.key.contact.is_told() {
            most_lead = self.own.table.config.chord;
            may_pair = most_lead > 0;
            count = if may_pair { self.chord() } else { 0 };
            needed = Stroke::OPEN;
        }
        for index in 0..count {
            let mut other = index;
            if let Some(action) = actions.get(usize::from(index)) {
                let (a, b) = action.keys();
                if a == b || a != number && b != number || action.is(BootHold) != is_left_over {
                    continue;
                }
                may_pair = true;
                other = a ^ b ^ number;
            }
            let Key { stroke, contact, .. } = self.key(other);
            if stroke.has(needed) && contact.is_told() && !contact.has_moved() {
                let lead = self.head_start(other, number);
                if lead <= most_lead && self.is_left_over(other) == is_left_over {
                    most_lead = lead;
                    partner = Some(other);
                }
            }
        }
        (partner, may_pair)
    }

    pub fn begin_chord(&mut self, first: Index, second: Index) -> Told {
        let chord = self.chord();
        // A shift key is the first of each of its chords, but a roll goes on from the second.
        if first == self.own.chord.first {
            self.own.chord.sure_at = 0;
        }
        self.end_chord()?;
        if !self.own.chord.has(first) || !self.own.chord.has(second) {
            self.end_taps(chord)?;
        }

        let Chord { key, first: own_first, second: own_second, .. } = &mut self.own.chord;
        (*own_first, *own_second) = (first, second);
        let keys = self.keypad.queue.keys();
        if let (Some(a), Some(b)) = (keys.get(usize::from(first)), keys.get(usize::from(second))) {
            key.contact.join(&a.key.contact, &b.key.contact, &self.keypad.timeline);
        }
        if !key.stroke.has(Stroke::OPEN) {
            key.taps = 0;
        }
        key.stroke = Stroke::WAITING | Stroke::OPEN | Stroke::ALONE | Stroke::UNSURE;
        self.key(first).stroke.set(Stroke::UNSURE);
        self.own.chord.sure_at = self.overlap_needed(first, second);
        Ok(())
    }

    fn overlap_needed(&mut self, first: Index, second: Index) -> u32 {
        let head_start = self.head_start(first, second);
        let long_press =
            if self.own.table.long_press > 0 { self.own.table.long_press } else { NEVER };
        if self.is_left_over(first) {
            NEVER
        } else if head_start <= self.own.table.config.chord {
            1
        } else if !self.key(first).stroke.has(Stroke::PRESSED)
            && self.rows(self.chord()).tap.is_some()
        {
            // Typists' rolls hardly ever overlap for twice as long as the first key was alone.
            long_press.min(head_start.saturating_add(head_start))
        } else {
            long_press
        }
    }

    /// Ends the chord's hold, if it has one.
    #[inline(never)]
    pub fn end_chord(&mut self) -> Told {
        let contact = &mut self.own.chord.key.contact;
        if !contact.is_told() {
            return Ok(());
        }
        contact.let_go();
        self.look(self.chord(), true)
    }

    /// Either the chord takes its keys, or it was a roll and they act alone. It is false if that is
    /// not known yet.
    pub fn decide_chord(&mut self, rows: &Rows, is_over: bool) -> Result<bool, Full> {
        let Chord { first, second, sure_at, .. } = self.own.chord;
        let Key { stroke, contact, .. } = &mut self.own.chord.key;
        if !stroke.has(Stroke::UNSURE) {
            return Ok(true);
        }
        let overlap = contact.duration();
        let is_sure = overlap >= sure_at || rows.is_long;
        if !is_sure && !is_over {
            contact.set_alarm(sure_at.min(rows.next_at));
            return Ok(false);
        }
        // In a roll the second key stays, and a boot hold takes its keys only if it comes.
        let stays = &self.key(second).contact;
        let is_roll = !is_sure
            && (stays.is_steady() || stays.duration() > overlap || self.is_left_over(first));
        if is_roll {
            self.give_taps(self.chord())?;
            self.own.chord.key.stroke = Stroke::NONE;
        }
        for number in [first, second] {
            if !is_roll {
                self.give_taps(number)?;
                self.key(number).stroke.keep(Stroke::FREE | Stroke::PRESSED | Stroke::USED);
            }
            let Key { stroke, contact, .. } = self.key(number);
            stroke.clear(Stroke::UNSURE);
            contact.set_alarm(contact.alarm());
        }
        self.own.chord.key.stroke.clear(Stroke::UNSURE);
        Ok(true)
    }
}
