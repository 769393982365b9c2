//! Counts taps in a row.

use super::Matcher;
use crate::gestures::keys::Keys;
use crate::gestures::outbox::Entry;
use crate::gestures::table::Row;
use crate::gestures::types::GestureKind;
use crate::keypad::{Flags, Hold, Step};
use crate::stroke::{Stage, Stroke};

/// Taps that are not told yet.
#[derive(Clone, Copy, Debug)]
pub(super) struct Run {
    keys: Keys,
    count: u16,
    /// The duration of the latest, and the flags of them all.
    duration: u32,
    flags: Flags,
    /// The ticks since the latest was released.
    pause: u32,
}

impl Run {
    pub fn pass(&mut self, step: &Step) {
        self.pause = self.pause.saturating_add(step.ticks);
        if step.is_stall {
            self.flags |= Flags::PARTIAL;
        }
    }
}

impl Matcher<'_> {
    /// Whose run is waiting for its next press, and how long it has waited.
    pub(super) fn pause(&self) -> Option<(Keys, u32)> {
        let run = self.memory.run.filter(|run| self.stroke(run.keys).stage != Stage::Open)?;
        Some((run.keys, run.pause))
    }

    pub(super) fn taps_before(&self, keys: Keys) -> u16 {
        match self.memory.run {
            Some(run) if run.keys == keys => run.count,
            _ => self.stroke(keys).kept_taps.into(),
        }
    }

    /// Takes the taps before a stroke, which may be none.
    fn take_run(&mut self, keys: Keys) -> Run {
        if let Some(run) = self.memory.run.take_if(|run| run.keys == keys) {
            return run;
        }
        let (stroke, Hold { duration, flags }) = (self.stroke(keys), self.hold(keys));
        if stroke.kept_taps > 0 {
            self.set_stroke(keys, Stroke { kept_taps: 0, ..stroke });
        }
        Run { keys, count: stroke.kept_taps.into(), duration, flags, pause: 0 }
    }

    pub(super) fn add_tap(&mut self, keys: Keys, hold: Hold) {
        self.tell_chord_taps(keys);
        let mut run = self.take_run(keys);
        run.count = run.count.saturating_add(1);
        run.duration = hold.duration;
        run.flags |= hold.flags;
        let last = self.memory.last;
        let is_last = keys == last.keys || keys == last.tied;
        // Of two keys that were pressed together, the first to be released comes first.
        if let Some(earlier) = self.memory.run.take_if(|_| is_last) {
            self.tell(earlier);
        }
        if !is_last || !self.table.wants_more(keys, run.count) {
            return self.tell(run);
        }
        // If the hold's length is uncertain, so is its end, and the pause begins now.
        let is_dated = !hold.flags.has(Flags::PARTIAL);
        run.pause = if is_dated { last.age.saturating_sub(hold.duration) } else { 0 };
        self.memory.run = Some(run);
    }

    /// Gives a long press, which uses up the taps before it.
    pub(super) fn give_long_press(&mut self, keys: Keys, row: Row) {
        self.tell_chord_taps(keys);
        let mut hold = self.hold(keys);
        hold.flags |= self.take_run(keys).flags;
        self.announce(keys, row, GestureKind::LongPress, hold);
        self.set_stroke(keys, Stroke { stage: Stage::Long, ..self.stroke(keys) });
    }

    /// A press of this age ends the run, unless it continues it.
    pub(super) fn interrupt_run(&mut self, key: u16, age: u32) {
        let Some(Run { keys, count, pause, .. }) = self.memory.run else { return };
        if self.pause().is_some() {
            if keys.contains(key) && pause.saturating_sub(age) <= self.table.config.multi_tap {
                return;
            }
        } else if self.table.find(keys, GestureKind::LongPress, count, u32::MAX).is_some()
            && let Ok(kept_taps) = count.try_into()
        {
            // The hold in progress may yet use these taps.
            self.memory.run = None;
            return self.set_stroke(keys, Stroke { kept_taps, ..self.stroke(keys) });
        }
        self.tell_taps(keys);
    }

    /// A chord's taps are over when one of its keys acts alone.
    pub(super) fn tell_chord_taps(&mut self, keys: Keys) {
        if let Some(run) =
            self.memory.run.take_if(|run| run.keys != keys && run.keys.contains(keys.low))
        {
            self.tell(run);
        }
    }

    pub(super) fn tell_taps(&mut self, keys: Keys) {
        let run = self.take_run(keys);
        self.tell(run);
    }

    fn tell(&mut self, Run { keys, count, duration, flags, .. }: Run) {
        let find = |taps| self.table.find(keys, GestureKind::Tap, taps, 0);
        if count > 0
            && let Some(row) = find(count).or_else(|| find(1))
        {
            let hold = Hold { duration, flags };
            self.outbox.push(Entry::new(keys, row.index, GestureKind::Tap, count, hold));
        }
    }
}
