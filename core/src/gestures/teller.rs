//! The teller of gestures: whose turn it is, and what one key's news does to the others.

use super::Gestures;
use super::stroke::{Look, Outcome};
use super::types::GestureKind::{self, Press, Release, Repeat};
use crate::keypad::{self, Entry, Index, Key, Queue, Stroke, Taken};
use crate::switch::{Flags, Timeline};
use crate::{Keypad, KeypadKey};

/// The `count` of a press whose release had no row, and so is not in the queue.
pub(super) const NO_RELEASE: u16 = 0;

/// All that is needed to decide a gesture, for the length of one call.
pub(super) struct Teller<'t, 'a, S> {
    pub own: &'t mut Gestures<'a>,
    pub queue: &'t mut Queue<S>,
    pub timeline: &'t Timeline,
}

impl<'t, 'a, S: AsRef<[KeypadKey]> + AsMut<[KeypadKey]>> Teller<'t, 'a, S> {
    pub fn new(own: &'t mut Gestures<'a>, keypad: &'t mut Keypad<S>) -> Self {
        Self { own, queue: &mut keypad.queue, timeline: &keypad.timeline }
    }

    /// The chord has the number after the last key's.
    pub fn chord(&self) -> Index {
        self.queue.key_count()
    }

    #[inline(never)]
    pub fn key(&mut self, number: Index) -> &mut Key {
        self.queue.key(number).unwrap_or(&mut self.own.chord.key)
    }

    /// Follows a scan of the keys. Each turn of its loop queues one gesture at most.
    #[inline(never)] // Most scans then do not pay for its registers and its stack.
    pub fn follow(&mut self, has_news: bool) {
        if !self.scan_chord() && !has_news {
            return;
        }
        while let Some(number) =
            keypad::oldest(0..self.chord() + 1, |it| self.key(it).contact.news_age())
        {
            if !self.queue.has_room() {
                return;
            }
            let contact = &self.key(number).contact;
            let next = match (contact.is_told(), contact.has_rung()) {
                (false, false) => self.press(number),
                // A chord ends before the release of its key.
                (true, false) if self.own.chord.has(number) => self.end_chord().or(Some(number)),
                _ => Some(number),
            };
            if let Some(number) = next {
                self.look(number);
            }
        }
        self.queue.caught_up();
    }

    /// Begins a hold, or else names a key that has something to give before that.
    fn press(&mut self, number: Index) -> Option<Index> {
        // Nobody knows what a key that moved while the queue was full was meant with.
        let is_late = self.queue.is_behind();
        let partner = if is_late { None } else { self.find_partner(number) };
        let is_first = self.key(number).taps == 0;
        // The first press of a run ends every other run, unless it may be a chord's next.
        if is_first {
            self.end_pauses();
        }
        if !is_first || !self.own.chord.has(number) {
            self.own.chord.key.contact.end_pause();
        }
        for other in 0..self.chord() + 1 {
            let is_together = self.head_start(other, number) <= self.own.table.config.chord;
            let Key { stroke, contact, .. } = self.key(other);
            if is_first && !is_together {
                stroke.set(Stroke::OVERTAKEN);
            }
            if stroke.is_press_due() && !(is_together && partner == Some(other)) {
                contact.set_alarm(0);
                return Some(other);
            }
        }

        let mut stroke = Stroke::WAITING | Stroke::OPEN | Stroke::FREE | Stroke::ALONE;
        if let Some(partner) = partner {
            if let Some(chord) = self.make_way(partner) {
                return Some(chord);
            }
            self.begin_chord(partner, number);
            stroke.set(Stroke::UNSURE);
        }
        let wait = self.partner_wait(number);
        let key = self.key(number);
        key.stroke = stroke;
        if is_late {
            key.forget();
        }
        key.contact.take_edge();
        key.contact.set_alarm(wait);
        None
    }

    /// Has each key give the taps that wait for its next press.
    #[inline(never)]
    fn end_pauses(&mut self) {
        for number in 0..self.chord() {
            self.key(number).contact.end_pause();
        }
    }

    /// Answers an alarm or a release, as far as the next gesture.
    fn look(&mut self, number: Index) {
        let is_chord = number == self.chord();
        let (low, high) = if is_chord { self.own.chord.keys() } else { (number, number) };
        let is_late = self.queue.is_behind();
        let key = self.key(number);
        if is_late && key.contact.has_moved() {
            key.forget();
        }
        let Key { stroke, taps, ref contact, .. } = *key;
        let (duration, flags) = (contact.duration(), contact.flags());
        let mut entry = Entry { duration, key: low, with: high, count: 1, taps, flags };
        let rows = self.own.table.read(&entry, self.timeline);
        if is_chord && stroke.has(Stroke::UNSURE) {
            return self.decide_chord(&entry, &rows);
        }
        // A chord's taps are over when one of its keys acts alone.
        if stroke.is_press_due() && rows.has(Press) && self.own.chord.key.contact.end_pause() {
            return;
        }

        let rules = &self.timeline.rules;
        // The chord's pause cannot stand still for its keys' bursts, so it waits a window longer.
        let grace = if is_chord { rules.window } else { 0 };
        let look =
            Look { table: &self.own.table, rows: &rows, is_polled: !rules.every_edge, grace };
        let key = self.queue.key(number).unwrap_or(&mut self.own.chord.key);
        match key.step(&mut entry, &look) {
            Outcome::Gesture(kind) if rows.has(kind) => {
                if !stroke.has(Stroke::USED) {
                    entry.flags.set(Flags::FIRST);
                    key.taken.set(Taken::UNREAD);
                }
                key.stroke.set(Stroke::USED);
                self.give(&entry, kind);
            }
            // A table that does have a release must not give this hold's press, if that still waits.
            Outcome::Gesture(Release) => {
                if let Some(press) = self.waiting(&entry, Press) {
                    press.count = NO_RELEASE;
                }
            }
            Outcome::LoneTap => {
                self.end_pauses();
                self.own.chord.key.contact.end_pause();
            }
            _ => {}
        }
    }

    /// Repeats join those of the same hold that still wait, so they cannot fill the queue.
    #[inline(never)]
    fn give(&mut self, entry: &Entry, kind: GestureKind) {
        if kind == Repeat
            && let Some(earlier) = self.waiting(entry, Repeat)
        {
            earlier.count = earlier.count.saturating_add(entry.count);
            earlier.duration = entry.duration;
            earlier.flags.set(entry.flags);
        } else {
            self.queue.push(entry, kind as u8);
        }
    }

    /// The newest gesture of this kind that the same hold has in the queue.
    #[inline(never)]
    fn waiting(&mut self, hold: &Entry, kind: GestureKind) -> Option<&mut Entry> {
        for index in (0..self.queue.len()).rev() {
            let entry = self.queue.entry(index);
            if entry.key != hold.key || entry.with != hold.with {
                continue;
            } else if entry.flags.code() == kind as u8 {
                return Some(self.queue.entry(index));
            } else if entry.flags.has(Flags::FIRST) {
                break;
            }
        }
        None
    }
}
