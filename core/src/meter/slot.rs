//! What a meter remembers of one key: its line, its pending burst and its hold.

use core::cell::Cell;

use super::changes::Changes;
use super::hold::PackedFlags;
use super::stats::Tally;
use super::timeline::Time;
use super::{Burst, BurstKind, Hold, KeyStats};

/// A [`Meter`](super::Meter)'s memory for one key: 80 bytes.
#[derive(Clone, Debug)]
#[repr(C)] // bytes first, as in `Meter`
pub struct Slot {
    line: Cell<Line>,
    /// `None` unless a burst is pending.
    onset: Cell<Option<Onset>>,
    settled: Cell<Settled>,
    flags: Cell<PackedFlags>,
    /// When the key was last pressed or released.
    settled_at: Cell<Time>,
    pub(super) changes: Changes,
    /// Not this key's own: see `active.rs`.
    pub(super) key_bits: Cell<u32>,
    pub(super) tally: Tally,
}

/// The raw level of a switch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Line {
    Open,
    Closed,
}

/// Whether the change that began a burst was seen as it happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Onset {
    Seen,
    Missed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Settled {
    /// Taken to be up, until the key's first edge.
    Unheard,
    /// Up, with no previous hold.
    Up,
    /// Up since the end of a hold.
    Released,
    Down,
}

impl Default for Slot {
    fn default() -> Self {
        Self::new()
    }
}

impl Slot {
    /// An unused slot. For many: `[const { Slot::new() }; 16]`, or `vec![Slot::new(); n]`.
    pub const fn new() -> Self {
        Self {
            line: Cell::new(Line::Open),
            onset: Cell::new(None),
            settled: Cell::new(Settled::Unheard),
            flags: Cell::new(PackedFlags::NONE),
            settled_at: Cell::new(Time(0)),
            changes: Changes::new(),
            key_bits: Cell::new(0),
            tally: Tally::new(),
        }
    }

    pub(super) fn line(&self) -> Line {
        self.line.get()
    }

    pub(super) fn in_burst(&self) -> bool {
        self.onset.get().is_some()
    }

    pub(super) fn is_down(&self) -> bool {
        self.settled.get() == Settled::Down
    }

    pub(super) fn is_unheard(&self) -> bool {
        self.settled.get() == Settled::Unheard
    }

    pub(super) fn set_heard(&self) {
        if self.is_unheard() {
            self.settled.set(Settled::Up);
        }
    }

    /// Whether this would be a change that is dated before the previous one.
    pub(super) fn is_out_of_order(&self, line: Line, time: Time) -> bool {
        line != self.line() && time.is_before(self.changes.last())
    }

    pub(super) fn begin_burst(&self, line: Line, time: Time, onset: Onset) {
        self.line.set(line);
        self.onset.set(Some(onset));
        self.changes.begin(time);
    }

    /// Changes the line within the pending burst. Returns whether that ends the burst at once.
    pub(super) fn bounce(&self, line: Line, time: Time, min_pulse: u32) -> bool {
        self.line.set(line);
        self.tally.bounces.add_one();
        // A key that was found down must stay so through a dropout, or its hold would be measured.
        let undoes_spike = self.onset.get() == Some(Onset::Seen)
            && time.since(self.changes.last()).cast_unsigned() < min_pulse.into();
        if undoes_spike && self.changes.length() > 0 {
            self.changes.forget_last();
            return false;
        }
        self.changes.add(time);
        undoes_spike
    }

    /// Ends the pending burst. Returns it, and the hold that it ends if that was measured.
    pub(super) fn end_burst(&self, key: u32, chatter_gap: u32) -> (Burst, Option<Hold>) {
        // Both ends of a hold are dated at the first edge of their burst, so bounce adds no bias.
        let (onset, time) = (self.onset.take(), self.changes.first());
        let (kind, hold) = match (self.line(), self.is_down()) {
            (Line::Closed, false) => {
                self.press(time, onset == Some(Onset::Missed), chatter_gap);
                (BurstKind::Press, None)
            }
            (Line::Open, true) => (BurstKind::Release, self.release(key, time)),
            _ => {
                self.tally.glitches.add_one();
                (BurstKind::Glitch, None)
            }
        };
        (Burst { start: time.0, length: self.changes.length(), key, kind }, hold)
    }

    fn press(&self, time: Time, partial: bool, chatter_gap: u32) {
        let chatter = self.settled.replace(Settled::Down) == Settled::Released
            && time.elapsed_since(self.settled_at.get()) < chatter_gap.into();
        let flags = PackedFlags::NONE.with(PackedFlags::CHATTER, chatter);
        self.flags.set(flags.with(PackedFlags::PARTIAL, partial));
        self.settled_at.set(time);
    }

    fn release(&self, key: u32, time: Time) -> Option<Hold> {
        let hold = self.hold_until(key, time)?;
        self.settled.set(Settled::Released);
        self.settled_at.set(time);
        if hold.flags.partial {
            self.tally.unmeasured.add_one();
            return None;
        }
        self.tally.add(&hold);
        Some(hold)
    }

    /// Flags the hold in progress. A press starts with no flags.
    pub(super) fn flag(&self, flag: PackedFlags) {
        self.flags.update(|flags| flags.with(flag, true));
    }

    /// Makes the hold in progress, or the pending press, partial.
    pub(super) fn doubt(&self) {
        self.flag(PackedFlags::PARTIAL);
        self.onset.update(|onset| onset.and(Some(Onset::Missed)));
    }

    /// The hold in progress as far as `time`, if the key is down.
    #[inline(always)]
    pub(super) fn hold_until(&self, key: u32, time: Time) -> Option<Hold> {
        let (start, flags) = (self.settled_at.get(), self.flags.get().unpack());
        let duration = time.elapsed_since(start);
        self.is_down().then_some(Hold { start: start.0, duration, key, flags })
    }

    pub(super) fn forget_previous_hold(&self) {
        if self.settled.get() == Settled::Released {
            self.settled.set(Settled::Up);
        }
    }

    /// Waits for a first edge again. For an open and settled line, this counts as its change.
    pub(super) fn start_afresh(&self, time: Time) {
        self.settled.set(Settled::Unheard);
        self.changes.begin(time);
    }

    pub(super) fn stats(&self, now: Time) -> KeyStats {
        let held_for = self.hold_until(0, now).map(|hold| hold.duration);
        let unsettled_for = self.in_burst().then(|| now.elapsed_since(self.changes.first()));
        self.tally.report(held_for, unsettled_for)
    }
}
