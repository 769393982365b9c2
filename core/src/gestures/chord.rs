//! A chord is one more key, whose line is closed while both of its keys' are. This decides when two
//! keys act as one, and when a finger only rolled from one to the next.

use super::table::Rows;
use super::teller::Teller;
use super::types::GestureKind::Tap;
use crate::KeypadKey;
use crate::keypad::{Entry, Index, Key, Stroke};
use crate::switch::NEVER;

/// The latest chord.
#[derive(Clone, Debug)]
#[repr(C)] // As for `Timeline`.
pub(super) struct Chord {
    pub key: Key,
    /// Its keys, in the order of their presses.
    first: Index,
    second: Index,
    /// How long the first was down alone, or 0 if any overlap shows that they are no roll.
    head_start: u32,
}

impl Chord {
    pub const fn new() -> Self {
        Self { first: 0, second: 0, key: Key::new(), head_start: 0 }
    }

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
        contact.scan(is_closed, self.timeline);
        contact.has_news()
    }

    /// How long a key's press waits for a partner, whose own press takes a window to settle.
    #[inline(never)]
    pub fn partner_wait(&mut self, number: Index) -> u32 {
        let is_left_over = self.is_left_over(number);
        let table = &self.own.table;
        if table.has_chord(number, is_left_over) {
            table.config.chord.saturating_add(u32::from(self.timeline.rules.window) + 1)
        } else {
            0
        }
    }

    /// How long one key had been down when another was pressed.
    #[inline(never)]
    pub fn head_start(&mut self, first: Index, second: Index) -> u32 {
        self.key(first).contact.pressed_for().saturating_sub(self.key(second).contact.pressed_for())
    }

    #[inline(never)]
    fn is_left_over(&mut self, number: Index) -> bool {
        let flags = self.key(number).contact.flags();
        self.timeline.rules.is_left_over(flags)
    }

    /// Of the keys that form a chord with this press, the one that was pressed last.
    pub fn find_partner(&mut self, number: Index) -> Option<Index> {
        let is_left_over = self.is_left_over(number);
        let actions = self.own.table.actions();
        let (mut count, mut most_lead, mut needed) = (actions.len() as Index, NEVER, Stroke::FREE);
        // With no table, any key will do that was pressed within `chord` and has not been long.
        // There are no shift keys then, and a chord is never displaced.
        if count == 0
            && self.own.table.has_chord(number, is_left_over)
            && !self.own.chord.key.contact.is_told()
        {
            count = self.chord();
            most_lead = self.own.table.config.chord;
            needed = Stroke::OPEN;
        }
        let mut partner = None;
        for index in 0..count {
            let other = actions
                .get(usize::from(index))
                .map_or(index, |it| it.partner(number, is_left_over));
            let Key { stroke, contact, .. } = self.key(other);
            if stroke.has(needed)
                && !contact.has_moved()
                && self.is_left_over(other) == is_left_over
            {
                let lead = self.head_start(other, number);
                if lead <= most_lead {
                    most_lead = lead;
                    partner = Some(other);
                }
            }
        }
        partner
    }

    /// Names the chord, if it has something to give before a new one with this first key takes its place.
    pub fn make_way(&mut self, first: Index) -> Option<Index> {
        let chord = &mut self.own.chord;
        // A shift key is the first of each of its chords, but a roll goes on from the second.
        if first == chord.first {
            chord.head_start = 0;
        }
        if !chord.has(first) {
            chord.key.contact.end_pause();
        }
        if chord.key.contact.has_rung() { Some(self.chord()) } else { self.end_chord() }
    }

    /// Ends the chord's hold and names the chord, if it has one.
    #[inline(never)]
    pub fn end_chord(&mut self) -> Option<Index> {
        self.own.chord.key.contact.let_go().then(|| self.chord())
    }

    pub fn begin_chord(&mut self, first: Index, second: Index) {
        self.key(first).stroke.set(Stroke::UNSURE);
        let head_start = self.head_start(first, second);
        let chord = &mut self.own.chord;
        chord.first = first;
        chord.second = second;
        chord.head_start = if head_start > self.own.table.config.chord { head_start } else { 0 };
        chord.key.stroke = Stroke::WAITING | Stroke::OPEN | Stroke::ALONE | Stroke::UNSURE;
        let keys = self.queue.keys();
        if let (Some(a), Some(b)) = (keys.get(usize::from(first)), keys.get(usize::from(second))) {
            chord.key.contact.join(&a.key.contact, &b.key.contact, self.timeline);
        }
    }

    /// How long the keys must overlap to be no roll.
    fn overlap_needed(&mut self, rows: &Rows) -> u32 {
        let Chord { first, head_start, .. } = self.own.chord;
        let long_press = Some(self.own.table.long_press).filter(|&it| it > 0).unwrap_or(NEVER);
        if head_start == 0 {
            1
        } else if rows.has(Tap) && !self.key(first).stroke.has(Stroke::PRESSED) {
            // A typist's roll hardly ever overlaps for twice as long as the first key was alone.
            long_press.min(head_start.saturating_add(head_start))
        } else {
            long_press
        }
    }

    /// Has the chord take its keys, or finds that it was a roll, or sets its alarm for when that
    /// will be known.
    pub fn decide_chord(&mut self, hold: &Entry, rows: &Rows) {
        let Chord { first, second, .. } = self.own.chord;
        let overlap = hold.duration;
        // A boot hold takes its keys only if it comes.
        let is_left_over = self.is_left_over(first);
        let sure_at = if is_left_over { NEVER } else { self.overlap_needed(rows) };
        // A new table may have no such chord any more.
        let is_sure = rows.is_listed && overlap >= sure_at || rows.is_long;
        if !is_sure && rows.is_listed && self.own.chord.key.contact.has_rung() {
            return self.own.chord.key.contact.set_alarm(sure_at.min(rows.next_at));
        }
        // In a roll, the second key stays when the first leaves. A mere dropout of the first can
        // make the overlap seem short too.
        let has_left = !self.key(first).contact.is_closed();
        let later = &self.key(second).contact;
        let stays = later.is_steady() || has_left && later.duration() > overlap;
        let is_roll = !is_sure && (stays || is_left_over || !rows.is_listed);
        self.own.chord.key.stroke.clear(Stroke::UNSURE);
        if is_roll {
            self.own.chord.key.stroke = Stroke::NONE;
        }
        self.key(first).leave_chord(is_roll, 0);
        // Whatever the second key has kept back comes after the first one's release.
        self.key(second).leave_chord(is_roll, overlap.saturating_add(1));
    }
}

impl Key {
    /// After a roll, a key goes on alone, from this time held at the soonest. Otherwise the chord has
    /// taken it, and it gives only the taps that came before, and the release of a press.
    #[inline(never)]
    fn leave_chord(&mut self, is_roll: bool, soonest: u32) {
        self.stroke.clear(Stroke::UNSURE);
        if is_roll {
            return self.contact.set_alarm(self.contact.alarm().max(soonest));
        } else if !self.stroke.has(Stroke::OPEN) {
            self.taps = 0;
        }
        self.stroke.keep(Stroke::FREE | Stroke::PRESSED | Stroke::USED);
        self.contact.set_alarm(0);
    }
}
