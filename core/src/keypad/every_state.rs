//! Visits every state that a keypad of one key can reach, with small windows and ages capped.

use std::collections::HashSet;
use std::num::NonZeroU32;

use super::KeypadEventKind::{LongPress, Press, Release};
use super::timeline::Sight;
use super::{Keypad, KeypadConfig, KeypadEventKind, KeypadKey};

/// The durations of waiting holds multiply the states, so a late reader is followed less far.
const OLDEST_UNREAD: u32 = 5;
const LONG_PRESS: u32 = 5;
/// A step that is a gap in every config, and a step back that is not stale.
const GAPS: [u32; 2] = [1 << 31, -9i32 as u32];
const STALE: u32 = u32::MAX;

/// A keypad, and what a caller who watched it knows.
#[derive(Clone, PartialEq, Eq, Hash)]
struct State {
    keypad: Keypad<[KeypadKey; 1]>,
    closed: bool,
    /// The ticks that were seen since the first change of the hold in progress.
    seen: u32,
    /// The longest of the holds whose release waits, and whether there are several.
    ended: Option<(u32, bool)>,
    previous_event: KeypadEventKind,
}

impl State {
    fn is_down(&self) -> bool {
        self.keypad.held_for(0).unwrap().is_some()
    }

    fn is_idle(&self) -> bool {
        self.keypad.active.is_empty()
    }

    fn scan(&self, closed: bool, step: u32) -> Self {
        let mut next = Self { closed, ..self.clone() };
        next.keypad.scan(&[closed.into()], step).unwrap();
        next.keypad.timeline.rebase();
        let ticks = if step <= i32::MAX as u32 && !self.is_idle() { step } else { 0 };
        next.seen += ticks;
        if let Some(hold) = next.keypad.longest() {
            assert!(self.is_down() && hold.duration <= self.seen + u32::from(self.closed) * ticks);
            next.keypad.clear();
            let longest = self.ended.map_or(0, |ended| ended.0).max(hold.duration);
            (next.ended, next.seen) = (Some((longest, self.ended.is_some())), 0);
        }
        if next.is_idle() {
            assert!(!closed, "a closed key was forgotten");
            next.seen = 0;
        }
        assert!(next.keypad.held_for(0).unwrap().is_none_or(|held| held <= next.seen));
        next
    }

    /// Takes one event, and checks it. With none, it checks that none is owed.
    fn take_event(&self) -> Option<Self> {
        let mut next = self.clone();
        let held = self.keypad.held_for(0).unwrap();
        let Some(event) = next.keypad.events().next() else {
            assert!(self.ended.is_none() && self.is_down() == (self.previous_event != Release));
            return None;
        };
        assert_eq!(self.keypad.next_due(), Some(0));
        let so_far = self.ended.map(|ended| ended.0).or(held);
        match (self.previous_event, event.kind) {
            (Release, Press) => assert!(event.duration == 0 && so_far.is_some()),
            (Press, LongPress) => {
                assert!(event.duration >= LONG_PRESS && so_far == Some(event.duration));
                assert!(!event.at_start_up);
            }
            (Press | LongPress, Release) => {
                assert_eq!(next.ended.take(), Some((event.duration, event.missed)));
                // Only a key that was down at start-up is denied its long press.
                let is_denied = self.previous_event == Press && event.duration >= LONG_PRESS;
                assert!(!is_denied || event.at_start_up);
            }
            order => panic!("events out of order: {order:?}"),
        }
        next.previous_event = event.kind;
        Some(next)
    }

    /// For a keypad with no event: nothing happens before `next_due`, and waiting for it is no gap.
    fn check_next_due(&self) {
        // Steps count from the latest reading that was not stale.
        let behind = u32::from(self.keypad.timeline.step().behind);
        let due = self.keypad.next_due().map(|due| due.saturating_sub(behind));
        for early in 0..due.unwrap_or(u32::MAX).min(LONG_PRESS + 1) {
            let next = self.scan(self.closed, early);
            assert!(next.take_event().is_none(), "next_due was late");
            assert!(next.is_idle() == self.is_idle(), "next_due was late");
        }
        assert!(due.is_some() || self.is_idle());
        if let Some(due) = due.filter(|_| self.is_down()) {
            assert_eq!(self.scan(false, due).keypad.timeline.step().sight, Sight::Clear);
        }
        assert!(due != Some(0) || self.scan(false, 0).keypad != self.keypad, "next_due spins");
    }

    /// A line that stays as it is gets reported, however the loop goes on from here.
    fn check_settling(&self, steps: &[u32]) {
        // The longest window is 2, and one more tick wears down the other level's lead.
        for &step in steps.iter().chain(&GAPS).filter(|&&step| step != 0 && step != STALE) {
            let later = (0..3).fold(self.clone(), |state, _| state.scan(self.closed, step));
            assert_eq!(later.is_down(), self.closed, "a still line was not reported");
        }
    }
}

/// Follows each key's story until it is `oldest`, and returns how many states there are.
fn visit_all(config: KeypadConfig, steps: &[u32], oldest: u32) -> usize {
    let keypad = Keypad::new(config, [KeypadKey::new()]).unwrap();
    let start = State { keypad, closed: false, seen: 0, ended: None, previous_event: Release };
    let (mut visited, mut unvisited) = (HashSet::from([start.clone()]), vec![start]);
    while let Some(state) = unvisited.pop() {
        let taken = state.take_event();
        if taken.is_none() {
            state.check_next_due();
        }
        state.check_settling(steps);
        let scans = steps.iter().chain(&GAPS).flat_map(|&step| [(false, step), (true, step)]);
        for next in scans.map(|(closed, step)| state.scan(closed, step)).chain(taken) {
            let oldest = if next.ended.is_some() { OLDEST_UNREAD } else { oldest };
            if next.seen <= oldest && !visited.contains(&next) {
                visited.insert(next.clone());
                unvisited.push(next);
            }
        }
    }
    visited.len()
}

#[test]
fn every_reachable_state_gives_events_in_order_true_and_on_time() {
    // With a window of 2, a step of 19 is late or a gap, as the pace has it, and two of those
    // make a burst noise.
    let runs: [(_, _, &[u32], _); 5] = [
        (0, 0, &[0, 1, 2, STALE], 9),
        (0, 0, &[1, 32], 35),
        (2, 0, &[0, 1, 2, STALE], 6),
        (2, 0, &[4, 19], 40),
        (2, 4, &[2, 4, 5], 10),
    ];
    for every_edge in [false, true] {
        for (debounce, max_gap, steps, oldest) in runs {
            let mut config = KeypadConfig::new(debounce);
            (config.max_gap, config.every_edge) = (NonZeroU32::new(max_gap), every_edge);
            config.long_press = NonZeroU32::new(LONG_PRESS);
            let states = visit_all(config, steps, oldest);
            println!("{config:?}, {steps:?}: {states} states");
            assert!(states > 1000);
        }
    }
}
