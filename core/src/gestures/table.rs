//! Finds the rows of a table, and refuses those that can never come.

use super::keys::Keys;
use super::types::GestureKind::{self, LongPress, Press, Release, Tap};
use super::types::{Action, GesturesConfig};
use crate::Error;
use crate::pace::sooner;

/// A row that was found.
#[derive(Clone, Copy)]
pub(super) struct Row {
    pub index: u16,
    pub held: u32,
}

pub(super) struct Table<'a> {
    pub config: &'a GesturesConfig,
    listed: &'a [Action],
    /// With no list, every key and chord has these rows.
    usual: [Action; 2],
    pub long_press: Option<u32>,
}

impl<'a> Table<'a> {
    pub fn new(listed: &'a [Action], config: &'a GesturesConfig, long_press: Option<u32>) -> Self {
        let usual = [Action::tap(0), Action::long_press(0).repeat(config.repeat)];
        Self { config, listed, usual, long_press }
    }

    pub fn is_listed(&self) -> bool {
        !self.listed.is_empty()
    }

    fn all(&self) -> &[Action] {
        match self.long_press {
            _ if self.is_listed() => self.listed,
            Some(_) => &self.usual,
            None => &self.usual[..1],
        }
    }

    pub fn get(&self, index: u16) -> Option<&Action> {
        self.all().get(usize::from(index))
    }

    fn applies(&self, action: &Action, keys: Keys) -> bool {
        !self.is_listed() || action.keys() == keys
    }

    /// A row's `held`, where 0 can stand for the keypad's long press.
    fn held(&self, action: &Action) -> u32 {
        let needs_time = action.is(LongPress) || action.repeat > 0;
        if action.held == 0 && needs_time { self.long_press.unwrap_or(0) } else { action.held }
    }

    /// Of the rows for this gesture, the one with the longest `held` up to a limit.
    pub fn find(&self, keys: Keys, kind: GestureKind, taps: u16, limit: u32) -> Option<Row> {
        let mut best: Option<Row> = None;
        for (index, action) in self.all().iter().enumerate() {
            if action.is(kind) && action.tap_count() == taps && self.applies(action, keys) {
                let held = self.held(action);
                if held <= limit && best.is_none_or(|best| best.held < held) {
                    best = Some(Row { index: index as u16, held });
                }
            }
        }
        best
    }

    /// The shortest hold that is no tap. A key with no row for a hold taps however long it is held.
    pub fn tap_limit(&self, keys: Keys) -> Option<u32> {
        let mut limit = None;
        for action in self.all() {
            let is_hold = action.is(LongPress) || action.is(Release) && action.held > 0;
            if is_hold && self.applies(action, keys) {
                limit = sooner(limit.or(self.long_press), Some(self.held(action)));
            }
        }
        limit
    }

    /// Whether a row could still match if another press followed this many taps.
    pub fn wants_more(&self, keys: Keys, taps: u16) -> bool {
        if !self.is_listed() {
            return self.config.multi_tap > 0 && !keys.is_chord();
        }
        let wants = |action: &Action| action.taps > taps || action.taps == taps && !action.is(Tap);
        self.listed.iter().any(|action| wants(action) && action.keys() == keys)
    }

    /// Whether two keys can form a chord.
    pub fn pairs(&self, a: u16, b: u16) -> bool {
        if !self.is_listed() {
            return self.config.chord > 0;
        }
        self.listed.iter().any(|action| action.keys() == Keys::both(a, b))
    }

    /// Whether a key has a row together with another.
    pub fn is_in_chord(&self, key: u16) -> bool {
        self.listed.iter().any(|action| action.names_two_keys() && action.keys().contains(key))
    }

    pub fn check(&self, key_count: u16) -> Result<(), Error> {
        if u16::try_from(self.listed.len()).is_err() {
            return Err(Error::Length);
        }
        for action in self.listed {
            let clashes =
                |other: &Action| !core::ptr::eq(action, other) && self.clashes(action, other);
            if !self.can_come(action) || self.listed.iter().any(clashes) {
                return Err(Error::Config);
            }
        }
        if self.listed.iter().any(|action| action.keys().high >= key_count) {
            return Err(Error::Key);
        }
        Ok(())
    }

    /// Whether a row can come, and each field that it sets has an effect.
    fn can_come(&self, action: &Action) -> bool {
        let Action { taps, repeat, fastest, .. } = *action;
        let (is_timed, has_runs) = (self.held(action) > 0, self.config.multi_tap > 0);
        let suits_its_kind = if action.is(Tap) {
            !is_timed && repeat == 0 && (taps <= 1 || has_runs)
        } else if action.is(LongPress) {
            is_timed && (taps == 0 || has_runs)
        } else if action.is(Press) {
            is_timed == (repeat > 0) && taps == 0
        } else {
            action.is(Release) && repeat == 0 && taps == 0
        };
        suits_its_kind && fastest <= repeat && action.names_two_keys() == action.keys().is_chord()
    }

    /// Whether one row keeps another from doing what it says.
    fn clashes(&self, row: &Action, other: &Action) -> bool {
        if row.keys() != other.keys() {
            return false;
        }
        if row.is_like(other) && row.tap_count() == other.tap_count() {
            // A shorter hold comes at the release, which leaves it no time to repeat.
            let (held, longer) = (self.held(row), self.held(other));
            return row.is(Press) || held == longer || held < longer && row.repeat > 0;
        }
        // Only one row of a hold can repeat, and a press must always get its release.
        row.is(Press) && (row.repeat > 0 && other.repeat > 0 || other.is(Release) && other.held > 0)
    }
}
