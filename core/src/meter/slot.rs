//! One key's state machine: its line, its pending burst and its hold. Nothing else writes a slot.

use core::cell::Cell;

use super::rules::Rules;
use super::stats::Tally;
use super::timeline::Time;
use super::types::{Burst, BurstKind, Flags, Hold, KeyStats};

/// A [`Meter`](super::Meter)'s memory for one key: 80 bytes.
#[derive(Clone, Debug)]
#[repr(C)] // The small fields come first, as in `Parts`.
pub struct Slot {
    /// The line, which is the raw level of the switch.
    closed: Cell<bool>,
    /// `None` unless a burst is pending.
    onset: Cell<Option<Onset>>,
    settled: Cell<Settled>,
    marks: Marks,
    /// When the key was last pressed or released.
    settled_at: Cell<Time>,
    /// The first and the last change of the latest burst.
    first: Cell<Time>,
    last: Cell<Time>,
    /// The ticks back from `last` to the change before it, so that a spike can be undone. Once one
    /// has been, the ticks on from `last` to the end of that spike.
    gap: Cell<u32>,
    lent: Cell<u32>,
    tally: Tally,
}

/// How well the change that began a burst was seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Onset {
    Seen,
    /// Edges were lost just before it. So a press is suspect, and a release tells nothing about
    /// the pause before the next hold.
    AfterLoss,
    /// It happened at an unknown time, so a press is partial.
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

/// The flags of the hold in progress and of the pending burst, packed in one byte.
#[derive(Clone, Debug)]
struct Marks(Cell<u8>);

impl Marks {
    const CHATTER: u8 = 1;
    const PARTIAL: u8 = 2;
    const SUSPECT: u8 = 4;
    /// The line's latest change undid a spike, and so is not `last`.
    const UNDONE: u8 = 8;
    /// The key's times have gone back since its last release, so the next hold's start is in doubt.
    const MISDATED: u8 = 16;

    fn has(&self, mark: u8) -> bool {
        self.0.get() & mark != 0
    }

    fn set_if(&self, mark: u8, condition: bool) {
        if condition {
            self.0.update(|marks| marks | mark);
        }
    }

    fn clear(&self, marks: u8) {
        self.0.update(|all| all & !marks);
    }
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
            closed: Cell::new(false),
            onset: Cell::new(None),
            settled: Cell::new(Settled::Unheard),
            marks: Marks(Cell::new(0)),
            settled_at: Cell::new(Time(0)),
            first: Cell::new(Time(0)),
            last: Cell::new(Time(0)),
            gap: Cell::new(0),
            lent: Cell::new(0),
            tally: Tally::new(),
        }
    }

    /// A word that the slot has no use for, and lends to `active.rs`.
    pub(super) fn lent(&self) -> &Cell<u32> {
        &self.lent
    }

    pub(super) fn is_closed(&self) -> bool {
        self.closed.get()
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

    #[inline(never)] // One copy saves flash.
    pub(super) fn changed_after(&self, time: Time) -> bool {
        time.is_before(self.latest_change())
    }

    /// A spike counts for no time, but an edge that is dated before it is still out of order.
    fn latest_change(&self) -> Time {
        self.last.get().after(if self.marks.has(Marks::UNDONE) { self.gap.get().into() } else { 0 })
    }

    /// The ticks from `now` until the pending burst is due, or 0 if it is.
    #[inline(always)]
    pub(super) fn due_in(&self, now: Time, rules: &Rules) -> u64 {
        let window = i64::from(rules.window(self.is_closed()));
        let still_for = now.since(self.last.get());
        if still_for < window { window.wrapping_sub(still_for).cast_unsigned() } else { 0 }
    }

    /// The hold in progress as far as `time`, if the key is down.
    #[inline(always)]
    pub(super) fn hold_until(&self, key: u32, time: Time) -> Option<Hold> {
        let start = self.settled_at.get();
        let flags = Flags {
            chatter: self.marks.has(Marks::CHATTER),
            partial: self.marks.has(Marks::PARTIAL),
            suspect: self.marks.has(Marks::SUSPECT),
        };
        let duration = time.elapsed_since(start);
        self.is_down().then_some(Hold { start: start.0, duration, key, flags })
    }

    pub(super) fn stats(&self, now: Time) -> KeyStats {
        let held_for = self.hold_until(0, now).map(|hold| hold.duration);
        let unsettled_for = self.in_burst().then(|| now.elapsed_since(self.first.get()));
        self.tally.report(held_for, unsettled_for)
    }

    pub(super) fn set_heard(&self) {
        if self.is_unheard() {
            self.settled.set(Settled::Up);
        }
    }

    pub(super) fn begin_burst(&self, time: Time, onset: Onset) {
        self.onset.set(Some(onset));
        self.redate(time);
    }

    pub(super) fn flip_line(&self) {
        self.closed.update(|closed| !closed);
    }

    /// Adds a change to the pending burst. Returns whether that ends the burst at once.
    pub(super) fn bounce(&self, time: Time, rules: &Rules) -> bool {
        self.tally.add_bounce();
        let gap = time.since(self.last.get()).cast_unsigned();
        // A key that was found down must stay so through a dropout, or its hold would be measured.
        let undoes_spike = self.onset.get() != Some(Onset::Missed)
            && !self.marks.has(Marks::UNDONE)
            && rules.is_spike(gap);
        if undoes_spike && self.length() > 0 {
            self.last.update(|last| last.after(u64::from(self.gap.get()).wrapping_neg()));
            self.gap.update(|before| before.saturating_add(gap as u32));
            self.marks.set_if(Marks::UNDONE, true);
            return false;
        }
        self.last.set(time);
        // This is less than a window, or the burst would be over.
        self.gap.set(gap as u32);
        self.marks.clear(Marks::UNDONE);
        undoes_spike
    }

    /// Ends the pending burst. Returns it, and the hold that it ends if that was measured.
    pub(super) fn end_burst(&self, key: u32, rules: &Rules) -> (Burst, Option<Hold>) {
        // Both ends of a hold are dated at the first edge of their burst, so bounce adds no bias.
        let (onset, time) = (self.onset.take(), self.first.get());
        let length = self.length();
        self.last.set(self.latest_change());
        self.marks.clear(Marks::UNDONE);
        let (kind, hold) = match (self.is_closed(), self.is_down()) {
            (true, false) => {
                self.press(time, onset, rules);
                (BurstKind::Press, None)
            }
            (false, true) => (BurstKind::Release, self.release(key, time, onset)),
            _ => {
                self.tally.add_glitch();
                (BurstKind::Glitch, None)
            }
        };
        (Burst { start: time.0, length, key, kind }, hold)
    }

    fn length(&self) -> u64 {
        self.last.get().since(self.first.get()).cast_unsigned()
    }

    fn press(&self, time: Time, onset: Option<Onset>, rules: &Rules) {
        let chatter = self.settled.replace(Settled::Down) == Settled::Released
            && rules.is_chatter(time.elapsed_since(self.settled_at.get()));
        self.marks.clear(!Marks::MISDATED);
        self.marks.set_if(Marks::CHATTER, chatter);
        self.marks.set_if(Marks::PARTIAL, onset == Some(Onset::Missed) || self.is_misdated());
        self.marks.set_if(Marks::SUSPECT, onset == Some(Onset::AfterLoss));
        self.settled_at.set(time);
    }

    fn release(&self, key: u32, time: Time, onset: Option<Onset>) -> Option<Hold> {
        let hold = self.hold_until(key, time)?;
        self.set_misdated(false);
        self.settled.set(if onset == Some(Onset::AfterLoss) {
            Settled::Up
        } else {
            Settled::Released
        });
        self.settled_at.set(time);
        if hold.flags.partial {
            self.tally.add_unmeasured();
            return None;
        }
        self.tally.add_hold(&hold);
        Some(hold)
    }

    /// Flags the hold in progress, if there is one.
    pub(super) fn suspect(&self) {
        self.marks.set_if(Marks::SUSPECT, true);
    }

    /// Makes the hold in progress, or the pending press, partial.
    pub(super) fn doubt(&self) {
        self.marks.set_if(Marks::PARTIAL, true);
        self.onset.update(|onset| onset.and(Some(Onset::Missed)));
    }

    pub(super) fn is_misdated(&self) -> bool {
        self.marks.has(Marks::MISDATED)
    }

    /// While this is set, a press is partial. It outlasts a glitch, and ends at a release.
    pub(super) fn set_misdated(&self, misdated: bool) {
        self.marks.clear(Marks::MISDATED);
        self.marks.set_if(Marks::MISDATED, misdated);
    }

    /// Counts a hold of which only the release was seen.
    pub(super) fn count_unseen_hold(&self) {
        self.tally.add_unmeasured();
    }

    /// Keeps the next hold from being chatter.
    pub(super) fn forget_previous_hold(&self) {
        if self.settled.get() == Settled::Released {
            self.settled.set(Settled::Up);
        }
    }

    /// Takes `time` for that of a settled line's latest change.
    pub(super) fn redate(&self, time: Time) {
        self.first.set(time);
        self.last.set(time);
    }

    /// Makes a key that is up and settled wait for a first edge again, at `time` or later.
    pub(super) fn start_afresh(&self, time: Time) {
        self.settled.set(Settled::Unheard);
        self.set_misdated(false);
        self.redate(time);
    }

    pub(super) fn clear_stats(&self) {
        self.tally.clear();
    }
}
