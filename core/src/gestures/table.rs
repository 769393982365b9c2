//! The table. One pass over it answers every question about a hold.

use core::num::NonZero;

use super::repeats::Repeats;
use super::types::GestureKind::{self, BootHold, LongPress, Press, Release, Tap};
use super::types::{Action, GesturesConfig};
use crate::Error;
use crate::keypad::{Entry, Index};
use crate::switch::{Flags, NEVER, Timeline};

/// The number of a row, counted from 1. With no table, any row that there is has the number 1.
pub(super) type Row = Option<NonZero<Index>>;

/// What the table says of a hold: of its keys, its length so far, and the taps before it.
#[derive(Default)]
#[repr(C)] // As for `Timeline`.
pub(super) struct Rows {
    /// The row for a run of taps that ends with this hold.
    pub tap: Row,
    /// The longest long press that it has reached.
    pub hold: Row,
    pub repeats: Row,
    pub press: Row,
    pub release: Row,
    /// It has reached a length that is no tap.
    pub is_long: bool,
    /// There is a long press for it, reached or not.
    pub has_hold: bool,
    pub has_longer_hold: bool,
    /// A row needs more taps.
    pub wants_more: bool,
    /// The next length at which any of this can change.
    pub next_at: u32,
}

impl Rows {
    pub fn of(&self, kind: GestureKind) -> Row {
        match kind {
            Tap => self.tap,
            LongPress | BootHold => self.hold,
            GestureKind::Repeat => self.repeats,
            Press => self.press,
            Release => self.release,
        }
    }

    /// Notes a length from which a hold is no tap, unless that is 0, and tells whether it is reached.
    #[inline(never)]
    fn reaches(&mut self, at: u32, hold: &Entry) -> bool {
        if at > hold.duration {
            self.next_at = self.next_at.min(at);
            return false;
        }
        self.is_long |= at > 0;
        true
    }
}

#[derive(Clone, Debug)]
pub(super) struct Table<'a> {
    actions: &'a [Action],
    pub config: GesturesConfig,
    /// The keypad's, or 0.
    pub long_press: u32,
}

impl<'a> Table<'a> {
    #[inline(always)] // As for `Rules::new`.
    pub fn new(config: GesturesConfig, long_press: u32) -> Result<Self, Error> {
        if if long_press == 0 { config.repeat > 0 } else { config.chord > long_press } {
            return Err(Error::Config);
        }
        Ok(Self { actions: &[], config, long_press })
    }

    pub fn is(&self, actions: &[Action]) -> bool {
        core::ptr::eq(self.actions, actions)
    }

    pub fn actions(&self) -> &'a [Action] {
        self.actions
    }

    /// A row's `held`, where 0 can stand for the keypad's long press.
    #[inline(never)]
    fn held(&self, action: &Action) -> u32 {
        if action.held == 0 && !action.is(Release) { self.long_press } else { action.held }
    }

    /// A hold that is left over from start-up has only its boot holds, and a key's own press and
    /// plain release.
    #[inline(never)]
    pub fn read(&self, hold: &Entry, timeline: &Timeline) -> Rows {
        let is_left_over = timeline.rules.is_left_over(hold.flags);
        let is_chord = hold.key != hold.with;
        let mut rows = Rows { next_at: NEVER, ..Rows::default() };
        if self.actions.is_empty() && !is_left_over {
            rows.tap = NonZero::new(1);
            rows.wants_more = self.config.multi_tap > 0 && !is_chord;
            rows.reaches(self.long_press, hold);
            rows.hold = rows.tap.filter(|_| rows.is_long);
            rows.repeats = rows.hold.filter(|_| self.config.repeat > 0);
        }

        let mut number: Index = 0;
        for action in self.actions {
            number += 1;
            let (a, b) = action.keys();
            if a != hold.key && b != hold.key || a ^ b != hold.key ^ hold.with {
                continue;
            }
            let is_edge = action.is(Press) || action.is(Release) && action.held == 0;
            if action.is(BootHold) != is_left_over && (is_chord || !is_edge) {
                continue;
            }
            let row = NonZero::new(number);
            let before = action.taps_before();
            rows.wants_more |= before > hold.taps;
            if action.is(Tap) {
                // A count with no row of its own goes to the row for one tap.
                if before == hold.taps || before == 0 && rows.tap.is_none() {
                    rows.tap = row;
                }
            } else if action.is(Press) {
                rows.press = row;
                if action.repeat > 0 && !is_left_over {
                    rows.repeats = row;
                }
            } else {
                self.read_length(action, row, hold, &mut rows);
            }
        }
        rows
    }

    /// Takes a row for a long press, a boot hold or a release. The longest that is reached wins.
    fn read_length(&self, action: &Action, row: Row, hold: &Entry, rows: &mut Rows) {
        let at = self.held(action);
        if at > 0 && !action.is(BootHold) {
            rows.reaches(self.long_press, hold);
        }
        let is_reached = rows.reaches(at, hold);
        let best = if action.is(Release) {
            &mut rows.release
        } else if action.taps_before() == hold.taps {
            rows.has_hold = true;
            rows.has_longer_hold |= !is_reached;
            &mut rows.hold
        } else {
            return;
        };
        if is_reached && self.action(*best).is_none_or(|best| self.held(best) < at) {
            *best = row;
            if action.repeat > 0 {
                rows.repeats = rows.repeats.or(row);
            }
        }
    }

    #[inline(never)]
    fn action(&self, row: Row) -> Option<&Action> {
        self.actions.get(usize::from(row?.get() - 1))
    }

    /// The repeats of a row that has them, from this time held on.
    pub fn repeats(&self, row: Row, from: u32) -> Repeats {
        let action = self.action(row);
        let mut repeats = match action {
            Some(it) => Repeats { at: self.held(it), interval: it.repeat, fastest: it.fastest },
            None => Repeats { at: self.long_press, interval: self.config.repeat, fastest: 0 },
        };
        // A long press stands in the place of the first.
        let is_first_taken = from <= repeats.at && action.is_none_or(|action| !action.is(Press));
        repeats.pass(if is_first_taken { repeats.at.saturating_add(1) } else { from });
        repeats
    }

    /// Takes new rows, unless one of them can never come.
    pub fn set(
        &mut self,
        actions: &'a [Action],
        key_count: Index,
        timeline: &Timeline,
    ) -> Result<(), Error> {
        Index::try_from(actions.len()).or(Err(Error::Length))?;
        let old = core::mem::replace(&mut self.actions, actions);
        let mut outcome = Ok(());
        let mut number: Index = 0;
        for action in actions {
            number += 1;
            if !self.can_come(action, NonZero::new(number), timeline) {
                outcome = Err(Error::Config);
                break;
            } else if !action.fits(key_count) {
                outcome = Err(Error::Key);
            }
        }
        outcome.inspect_err(|_| self.actions = old)
    }

    /// Whether `read` would ever give a row, and each field that it sets has an effect.
    fn can_come(&self, action: &Action, row: Row, timeline: &Timeline) -> bool {
        let (key, with) = action.keys();
        let taps = action.taps_before();
        let duration = self.held(action);
        let flags = if action.is(BootHold) { Flags::AT_START_UP } else { Flags::NONE };
        let rows = self.read(&Entry { duration, key, with, count: 0, taps, flags }, timeline);

        let has_no_length = action.held == 0;
        let repeats = action.repeat > 0;
        let may_have_taps = action.is(Tap) || action.is(LongPress);
        let comes = if action.is(Tap) {
            rows.tap == row && has_no_length
        } else if action.is(Press) {
            rows.press == row && if repeats { duration > 0 } else { has_no_length }
        } else if action.is(Release) {
            // A press must always get its release.
            rows.release == row && !repeats && (has_no_length || rows.press.is_none())
        } else {
            // A shorter hold comes at the release, which leaves it no time to repeat.
            let is_hold = action.is(LongPress) || action.is(BootHold);
            is_hold && rows.hold == row && duration > 0 && !(repeats && rows.has_longer_hold)
        };
        comes
            && action.is_well_formed()
            && (taps == 0 || may_have_taps && self.config.multi_tap > 0)
            && (!repeats || rows.repeats == row)
            && action.fastest <= action.repeat
    }
}
