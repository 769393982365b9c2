//! The teller of gestures: what a press, an alarm and a release decide, for a key or the chord.

use super::Gestures;
use super::table::Rows;
use super::types::GestureKind::{self, LongPress, Press, Release, Repeat, Tap};
use crate::keypad::{self, Entry, Index, Key, Stroke};
use crate::switch::{Contact, Flags, NEVER};
use crate::{Keypad, KeypadKey};

/// The queue is full. Each step gives its gesture first and notes that afterwards, so the news is
/// still there for a scan that finds room.
pub(super) struct Full;

pub(super) type Told = Result<(), Full>;

/// All that is needed to decide a gesture, for the length of one call.
pub(super) struct Teller<'t, 'a, S> {
    pub own: &'t mut Gestures<'a>,
    pub keypad: &'t mut Keypad<S>,
}

impl<'t, 'a, S: AsRef<[KeypadKey]> + AsMut<[KeypadKey]>> Teller<'t, 'a, S> {
    pub fn new(own: &'t mut Gestures<'a>, keypad: &'t mut Keypad<S>) -> Self {
        Self { own, keypad }
    }

    /// The chord has the number after the last key's.
    pub fn chord(&self) -> Index {
        self.keypad.queue.key_count()
    }

    #[inline(never)]
    pub fn key(&mut self, number: Index) -> &mut Key {
        self.keypad.queue.key(number).unwrap_or(&mut self.own.chord.key)
    }

    /// A key's hold so far, as an entry of no kind.
    #[inline(never)]
    pub fn hold(&mut self, number: Index) -> Entry {
        let (key, with) =
            if number == self.chord() { self.own.chord.keys() } else { (number, number) };
        let Key { taps, contact, .. } = self.key(number);
        Entry {
            duration: contact.duration(),
            key,
            with,
            count: 1,
            taps: *taps,
            flags: contact.flags(),
        }
    }

    #[inline(never)]
    pub fn rows(&mut self, number: Index) -> Rows {
        let hold = self.hold(number);
        self.own.table.read(&hold, &self.keypad.timeline)
    }

    /// The key with the oldest news, or else with the oldest pause. A chord that has the key
    /// `beside` is left out of the pauses.
    #[inline(never)]
    fn oldest(&self, beside: Option<Index>) -> Option<Index> {
        let chord = &self.own.chord;
        let keys = self.keypad.queue.keys().iter().map(|key| &key.key.contact);
        let chord = beside.is_none_or(|key| !chord.has(key)).then_some(&chord.key.contact);
        let is_wanted =
            |it: &Contact| if beside.is_some() { it.is_pausing() } else { it.has_news() };
        keypad::oldest(keys.chain(chord), is_wanted)
    }

    /// Follows a scan of the keys.
    #[inline(never)] // Most scans then do not pay for its registers and its stack.
    pub fn follow(&mut self, has_news: bool) {
        let has_news = self.scan_chord() || has_news;
        if !has_news || self.keypad.queue.is_behind() && self.keypad.queue.is_full() {
            return;
        }
        while let Some(number) = self.oldest(None) {
            let contact = &self.key(number).contact;
            let told = match (contact.is_told(), contact.has_rung()) {
                (false, false) => self.press(number),
                (true, true) => self.look(number, false),
                (true, false) => self.release(number),
                (false, true) => self.end_taps(number),
            };
            if told.is_err() {
                return;
            }
        }
        self.keypad.caught_up();
    }

    fn press(&mut self, number: Index) -> Told {
        // Nobody knows what a key that moved while the queue was full was meant with.
        let is_late = self.keypad.queue.is_behind();
        let (partner, may_pair) = if is_late { (None, false) } else { self.find_partner(number) };
        let key = self.key(number);
        if is_late || !key.stroke.has(Stroke::OPEN) {
            key.taps = 0;
        }
        let is_first = key.taps == 0;

        // Whatever began before this press comes before it.
        if is_first {
            self.end_pauses(number)?;
        }
        for other in 0..=self.chord() {
            if self.key(other).contact.is_told() {
                let is_together = self.head_start(other, number) <= self.own.table.config.chord;
                if is_first && !is_together {
                    self.key(other).stroke.set(Stroke::OVERTAKEN);
                }
                if !is_together || partner != Some(other) {
                    self.give_press(other)?;
                }
            }
        }
        if let Some(partner) = partner {
            self.begin_chord(partner, number)?;
        }

        let wait = if may_pair { self.partner_wait() } else { 0 };
        let key = self.key(number);
        key.contact.take_edge();
        key.contact.set_alarm(wait);
        key.stroke = Stroke::WAITING;
        if !is_late {
            key.stroke.set(Stroke::OPEN | Stroke::FREE | Stroke::ALONE);
        }
        if partner.is_some() {
            key.stroke.set(Stroke::UNSURE);
        }
        Ok(())
    }

    fn release(&mut self, number: Index) -> Told {
        if self.own.chord.has(number) {
            self.end_chord()?;
        }
        self.look(number, true)
    }

    /// Gives what a hold has earned so far, and sets its alarm for the next thing.
    #[inline(never)]
    pub fn look(&mut self, number: Index, is_over: bool) -> Told {
        let (is_late, is_chord) = (self.keypad.queue.is_behind(), number == self.chord());
        let key = self.key(number);
        if is_late && key.contact.has_moved() {
            key.stroke.clear(Stroke::OPEN | Stroke::FREE | Stroke::ALONE);
        }
        if key.stroke.has(Stroke::UNSURE) && !is_chord {
            key.contact.silence();
            return Ok(());
        }
        let mut rows = self.rows(number);
        if is_chord && !self.decide_chord(&rows, is_over)? {
            return Ok(());
        }
        self.give_press(number)?;

        let &mut Key { stroke, taps, .. } = self.key(number);
        if stroke.has(Stroke::OPEN) && rows.is_long {
            if taps > 0 && (!rows.has_hold || is_over && rows.hold.is_none()) {
                self.give_taps(number)?;
                rows = self.rows(number);
            }
            if rows.hold.is_some() && (is_over || !rows.has_longer_hold) {
                self.give(number, LongPress)?;
                self.key(number).stroke.clear(Stroke::OPEN);
            }
        }

        let mut next_at = rows.next_at;
        let is_polled = !self.keypad.timeline.rules.every_edge;
        let contact = &mut self.key(number).contact;
        if stroke.has(Stroke::ALONE) && rows.repeats.is_some() {
            // A poll that finds a release cannot tell when the finger left, so it adds no repeat.
            if !is_polled || contact.is_steady() {
                next_at = next_at.min(self.give_repeats(number, &rows)?);
            } else if !is_over {
                contact.snooze();
                return Ok(());
            }
        }
        if is_over {
            return self.finish(number, &rows);
        }
        let contact = &mut self.key(number).contact;
        contact.set_alarm(next_at);
        if next_at == NEVER {
            contact.silence();
        }
        Ok(())
    }

    /// Ends a hold, which may be a tap.
    fn finish(&mut self, number: Index, rows: &Rows) -> Told {
        let key = self.key(number);
        let stroke = key.stroke;
        let is_tap = stroke.has(Stroke::OPEN) && !rows.is_long;
        let may_go_on = is_tap && rows.wants_more && !stroke.has(Stroke::OVERTAKEN);
        key.taps = if is_tap { key.taps.saturating_add(1) } else { 0 };
        if !may_go_on {
            // A single tap that need not wait comes after those that were over before it.
            if key.taps == 1 && rows.tap.is_some() {
                self.end_pauses(self.chord())?;
            }
            self.give_taps(number)?;
        }
        if rows.release.is_some() && stroke.has(Stroke::PRESSED | Stroke::ALONE) {
            self.give(number, Release)?;
        } else if stroke.has(Stroke::PRESSED) {
            self.note_no_release(number);
        }

        // The chord's pause cannot stand still for its keys' bursts, so it waits a window longer.
        let window = if number == self.chord() { self.keypad.timeline.rules.window } else { 0 };
        let pause = self.own.table.config.multi_tap.saturating_add(u32::from(window) + 1);
        let Key { stroke, contact, .. } = self.key(number);
        contact.take_edge();
        stroke.keep(Stroke::USED);
        if may_go_on {
            stroke.set(Stroke::OPEN);
            contact.set_alarm(contact.latest_hold().saturating_add(pause));
        }
        Ok(())
    }

    /// Ends each run of taps that is in its pause, but for that of a chord with this key.
    #[inline(never)]
    fn end_pauses(&mut self, beside: Index) -> Told {
        while let Some(number) = self.oldest(Some(beside)) {
            self.end_taps(number)?;
        }
        Ok(())
    }

    /// Gives a run of taps, and stops timing its pause.
    #[inline(never)]
    pub fn end_taps(&mut self, number: Index) -> Told {
        self.give_taps(number)?;
        self.key(number).contact.silence();
        Ok(())
    }

    #[inline(never)]
    pub fn give_taps(&mut self, number: Index) -> Told {
        let key = self.key(number);
        if key.taps > 0 && key.stroke.has(Stroke::OPEN) {
            self.give(number, Tap)?;
            self.key(number).taps = 0;
        }
        Ok(())
    }

    /// Gives a press that is waiting, unless a chord may yet take it.
    #[inline(never)]
    fn give_press(&mut self, number: Index) -> Told {
        if self.key(number).stroke.only(Stroke::WAITING | Stroke::UNSURE) == Stroke::WAITING {
            let pressed = if self.give(number, Press)? { Stroke::PRESSED } else { Stroke::NONE };
            let stroke = &mut self.key(number).stroke;
            stroke.flip(Stroke::WAITING | pressed);
        }
        Ok(())
    }

    /// Gives the repeats from the latest alarm to now, and returns when the next is due. They join
    /// those of the same hold that still wait, so keys that repeat cannot fill the queue.
    fn give_repeats(&mut self, number: Index, rows: &Rows) -> Result<u32, Full> {
        let hold = self.hold(number);
        let from = self.key(number).contact.alarm();
        let mut repeats = self.own.table.repeats(rows.repeats, from);
        let count = repeats.pass(hold.duration.saturating_add(1));
        if count > 0 {
            if self.waiting(number, Repeat).is_none() {
                self.give(number, Repeat)?;
            }
            if let Some(entry) = self.waiting(number, Repeat) {
                entry.count = entry.count.saturating_add(count);
                entry.duration = hold.duration;
                entry.flags.set(hold.flags);
            }
        }
        Ok(repeats.at)
    }

    /// Queues a gesture if it has a row, and tells whether it has.
    #[inline(never)]
    fn give(&mut self, number: Index, kind: GestureKind) -> Result<bool, Full> {
        let mut entry = self.hold(number);
        entry.count = 0;
        if kind == Tap {
            entry.taps -= 1;
            entry.duration = self.key(number).contact.latest_hold();
        }
        if self.own.table.read(&entry, &self.keypad.timeline).of(kind).is_none() {
            return Ok(false);
        }
        // A chord's taps are over when one of its keys acts alone.
        if kind != Release && self.own.chord.has(number) && self.own.chord.key.contact.is_pausing()
        {
            self.end_taps(self.chord())?;
        }
        if !self.key(number).stroke.has(Stroke::USED) {
            entry.flags.set(Flags::FIRST);
        }
        let place = self.keypad.queue.push().ok_or(Full)?;
        entry.flags = (entry.flags | place.flags).with_code(kind as u8);
        *place = entry;
        self.key(number).stroke.set(Stroke::USED);
        Ok(true)
    }
}
