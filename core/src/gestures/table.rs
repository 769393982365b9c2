//! The table. One pass over it answers every question about a hold.

use core::num::NonZero;

use super::repeats::Repeats;
use super::types::GestureKind::{self, BootHold, LongPress, Press, Release, Repeat, Tap};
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
    /// For each kind of gesture, its row. A tap's is for the taps before the hold, or else for one
    /// tap. A long press's or a release's is the longest that the hold has reached.
    by_kind: [Row; 5],
    /// Its keys have some row.
    pub is_listed: bool,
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
        self.by_kind.get(kind as usize).copied().flatten()
    }

    pub fn has(&self, kind: GestureKind) -> bool {
        self.of(kind).is_some()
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
#[repr(C)] // As for `Timeline`.
pub(super) struct Table<'a> {
    pub config: GesturesConfig,
    /// The keypad's, or 0.
    pub long_press: u32,
    actions: &'a [Action],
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

    /// Whether any chord could take this key.
    #[inline(never)]
    pub fn has_chord(&self, key: Index, is_left_over: bool) -> bool {
        if self.actions.is_empty() {
            return self.config.chord > 0 && !is_left_over;
        }
        self.actions.iter().any(|action| action.partner(key, is_left_over) != key)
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
            let row = NonZero::new(1);
            rows.is_listed = true;
            rows.by_kind[Tap as usize] = row;
            rows.wants_more = self.config.multi_tap > 0 && !is_chord;
            if self.long_press > 0 && rows.reaches(self.long_press, hold) {
                rows.by_kind[LongPress as usize] = row;
                rows.by_kind[Repeat as usize] = row.filter(|_| self.config.repeat > 0);
            }
        }
        let mut number: Index = 0;
        for action in self.actions {
            number += 1;
            let (a, b) = action.keys();
            if a == hold.key && b == hold.with || b == hold.key && a == hold.with {
                self.read_row(action, NonZero::new(number), hold, is_left_over, &mut rows);
            }
        }
        rows
    }

    fn read_row(
        &self,
        action: &Action,
        row: Row,
        hold: &Entry,
        is_left_over: bool,
        rows: &mut Rows,
    ) {
        let kind = action.row_kind();
        let is_edge = kind == Press || kind == Release && action.held == 0;
        if action.is(BootHold) != is_left_over && (hold.key != hold.with || !is_edge) {
            return;
        }
        let taps = action.tap_count();
        let best = rows.of(kind);
        rows.is_listed = true;
        rows.wants_more |= taps - u8::from(kind == Tap) > hold.taps;
        if kind == Tap {
            // A count with no row of its own goes to the row for one tap.
            if taps != hold.taps && (taps > 1 || best.is_some()) {
                return;
            }
        } else if !is_edge || kind == Release {
            let at = self.held(action);
            if at > 0 && !is_left_over {
                rows.reaches(self.long_press, hold);
            }
            let is_reached = rows.reaches(at, hold);
            if kind == LongPress {
                if taps != hold.taps {
                    return;
                }
                rows.has_hold = true;
                rows.has_longer_hold |= !is_reached;
            }
            if !is_reached || self.action(best).is_some_and(|best| self.held(best) >= at) {
                return;
            }
        }
        if let Some(best) = rows.by_kind.get_mut(kind as usize) {
            *best = row;
        }
        // Only one row of a hold can repeat, and a press's comes first.
        if action.repeat > 0 && if kind == Press { !is_left_over } else { !rows.has(Repeat) } {
            rows.by_kind[Repeat as usize] = row;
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
        if action.is_none_or(|action| !action.is(Press)) {
            repeats.pass(repeats.at);
        }
        repeats.pass(from.saturating_sub(1));
        repeats
    }

    /// Takes new rows, unless one of them can never come.
    #[inline(always)] // The caller then knows which errors there can be.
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
            } else if !action.fits(key_count.into()) {
                outcome = Err(Error::Key);
            }
        }
        outcome.inspect_err(|_| self.actions = old)
    }

    /// Whether `read` would ever give a row, and each field that it sets has an effect.
    fn can_come(&self, action: &Action, row: Row, timeline: &Timeline) -> bool {
        let (key, with) = action.keys();
        let (kind, taps, duration) = (action.row_kind(), action.tap_count(), self.held(action));
        let flags = if action.is(BootHold) { Flags::AT_START_UP } else { Flags::NONE };
        let rows = self.read(&Entry { duration, key, with, count: 0, taps, flags }, timeline);

        if !action.is_well_formed() || rows.of(kind) != row || action.fastest > action.repeat {
            return false;
        }
        let may_have_taps = (kind == Tap || action.is(LongPress)) && self.config.multi_tap > 0;
        if taps != u8::from(kind == Tap) && !may_have_taps {
            return false;
        }
        if action.repeat > 0 {
            // A shorter hold comes at the release, which leaves it no time to repeat.
            let is_last = kind == Press || kind == LongPress && !rows.has_longer_hold;
            is_last && duration > 0 && rows.of(Repeat) == row
        } else if kind == LongPress {
            duration > 0
        } else {
            // A press must always get its release, so that cannot ask for a length.
            action.held == 0 || kind == Release && !rows.has(Press)
        }
    }
}
