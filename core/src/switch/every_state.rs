//! Visits every state that a button can reach, with small windows and ages capped.

use std::collections::HashSet;
use std::num::NonZeroU32;

use super::KeypadEventKind::{LongPress, Press, Release};
use super::timeline::Step;
use super::{Contact, KeypadConfig, KeypadEventKind};
use crate::Button;

const LONG_PRESS: u32 = 5;
/// A step that is a stall in every config, and a step back that is not stale.
const FAULTS: [u32; 2] = [1 << 31, -9i32 as u32];
const STALE: u32 = u32::MAX;

/// A button, and what a caller who watched it knows.
#[derive(Clone, PartialEq, Eq, Hash)]
struct State {
    button: Button,
    closed: bool,
    /// The ticks that were seen since the first change of the hold in progress.
    seen: u32,
    previous_event: KeypadEventKind,
}

impl State {
    fn is_down(&self) -> bool {
        self.button.held_for().is_some()
    }

    fn is_idle(&self) -> bool {
        !self.button.contact.is_active()
    }

    /// Scans, and checks the events that this gives.
    fn scan(&self, closed: bool, step: u32) -> Self {
        let mut next = Self { closed, ..self.clone() };
        next.button.scan(closed, step);
        next.button.timeline.rebase();
        next.seen += if step <= i32::MAX as u32 && !self.is_idle() { step } else { 0 };
        assert!(!next.button.contact.has_news() || next.button.next_due() == Some(0));
        for event in next.button.events() {
            assert!(event.duration <= next.seen && !event.missed);
            match (next.previous_event, event.kind) {
                (Release, Press) => assert_eq!(event.duration, 0),
                (Press, LongPress) => assert!(event.duration >= LONG_PRESS && !event.at_start_up),
                // Only a key that was down at start-up is denied its long press.
                (Press, Release) => assert!(event.duration < LONG_PRESS || event.at_start_up),
                (LongPress, Release) => assert!(event.duration >= LONG_PRESS),
                order => panic!("events out of order: {order:?}"),
            }
            next.previous_event = event.kind;
        }
        assert_eq!(next.is_down(), next.previous_event != Release);
        assert!(next.button.held_for().is_none_or(|held| held <= next.seen));
        if next.is_idle() {
            assert!(!closed, "a closed key was forgotten");
            next.button.contact = Contact::new();
        }
        if next.is_idle() || self.is_down() && !next.is_down() {
            next.seen = 0;
        }
        next
    }

    /// Nothing happens before `next_due`, and waiting for it is no stall.
    fn check_next_due(&self) {
        // Steps count from the latest reading that was not stale.
        let behind = self.button.timeline.clone().rebase();
        let due = self.button.next_due().map(|due| due.saturating_sub(behind));
        for early in 0..due.unwrap_or(u32::MAX).min(LONG_PRESS + 1) {
            let next = self.scan(self.closed, early);
            assert!(next.previous_event == self.previous_event, "next_due was late");
            assert!(next.is_idle() == self.is_idle(), "next_due was late");
        }
        assert!(due.is_some() || self.is_idle());
        if let Some(due) = due.filter(|_| self.is_down()) {
            assert!(self.scan(false, due).button.timeline.step == Step::Seen);
        }
        assert!(due != Some(0) || self.scan(false, 0).button != self.button, "next_due spins");
    }

    /// A line that stays as it is gets reported, however the loop goes on from here.
    fn check_settling(&self, steps: &[u32]) {
        // The longest window is 2, and one more tick wears down the other level's lead.
        for &step in steps.iter().chain(&FAULTS).filter(|&&step| step != 0 && step != STALE) {
            let later = (0..3).fold(self.clone(), |state, _| state.scan(self.closed, step));
            assert_eq!(later.is_down(), self.closed, "a still line was not reported");
        }
    }
}

/// Follows each key's story until it is `oldest`, and returns how many states there are.
fn visit_all(config: KeypadConfig, steps: &[u32], oldest: u32) -> usize {
    let button = Button::new(config).unwrap();
    let start = State { button, closed: false, seen: 0, previous_event: Release };
    let (mut visited, mut unvisited) = (HashSet::from([start.clone()]), vec![start]);
    while let Some(state) = unvisited.pop() {
        state.check_next_due();
        state.check_settling(steps);
        let scans = steps.iter().chain(&FAULTS).flat_map(|&step| [(false, step), (true, step)]);
        for next in scans.map(|(closed, step)| state.scan(closed, step)) {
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
    // With a window of 2, a step of 19 is a stall or not, as the pace has it, and two of those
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
            assert!(states > 100);
        }
    }
}
