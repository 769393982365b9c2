//! One key: how an edge passes from its line to its hold and statistics.

use super::hold::{Doubt, Stopwatch};
use super::line::Line;
use super::rules::Rules;
use super::scans::Sight;
use super::stats::Tally;
use super::timeline::{Time, Timeline};
use super::types::{Burst, BurstKind, Hold, KeyStats, State};

/// A burst that has ended, and the hold that it ended if that was measured.
pub(super) type Report = (Burst, Option<Hold>);

#[derive(Clone, Debug)]
pub(super) struct Key {
    pub line: Line,
    pub stopwatch: Stopwatch,
    tally: Tally,
}

impl Key {
    pub const fn new() -> Self {
        Self { line: Line::new(), stopwatch: Stopwatch::new(), tally: Tally::new() }
    }

    /// Whether this state is a change or a press, and is dated before the previous change.
    pub fn is_misdated(&self, state: State, time: Time) -> bool {
        time.is_before(self.line.latest_change())
            && (state == State::Down || (state != State::Up) != self.line.is_closed())
    }

    /// Takes a state that the line already has. That may be auto-repeat, or follow a lost edge.
    pub fn repeat(&mut self, state: State, rules: &Rules) {
        match state {
            _ if self.line.in_burst() || !rules.strict => {}
            State::Up => self.tally.add_unmeasured(),
            State::Down => self.stopwatch.doubt(Doubt::Partial),
            State::StillDown => {}
        }
    }

    /// Changes the line's level, and tells whether its burst must end at once. `doubt` is for the
    /// hold that this may begin, and `scan` is the step to the scan that found it, if one did.
    pub fn change(
        &mut self,
        doubt: Doubt,
        scan: Option<&Sight>,
        timeline: &mut Timeline,
        rules: &Rules,
    ) -> bool {
        if !self.line.in_burst() {
            self.stopwatch.begin_burst(scan);
        }
        let now = timeline.now();
        if self.line.in_burst() {
            self.tally.add_bounce();
        } else if now.is_before(self.line.latest_change()) {
            // After a long sleep or a reset of the clock, all that went before is over.
            timeline.rewound_from = self.line.latest_change();
            let least = if self.line.is_closed() { Doubt::Partial } else { Doubt::Misdated };
            self.stopwatch.doubt(doubt.max(least));
        } else if !self.line.is_closed() {
            self.stopwatch.doubt(doubt);
        }
        // A key that was found down must stay so through a dropout, or its hold would be measured.
        let min_pulse = if self.stopwatch.is_found_down() { 0 } else { rules.min_pulse };
        self.line.change(now, min_pulse, rules)
    }

    /// Both ends of a hold are dated at the first edge of their burst, so bounce adds no bias.
    pub fn end_burst(&mut self, key: u32, timeline: &Timeline, rules: &Rules) -> Report {
        let (start, length) = self.line.finish();
        let kind = self.stopwatch.classify(length, self.line.is_closed(), rules);
        let burst = Burst { start: start.0, length, key, kind };
        if kind == BurstKind::Glitch {
            self.tally.add_glitch();
            if rules.is_noise(length) && !self.stopwatch.is_down() {
                self.tally.add_unmeasured(); // It may have hidden a whole hold.
            }
            return (burst, None);
        }
        self.tally.add_bounce_time(length);
        if kind == BurstKind::Press {
            self.stopwatch.press(start, rules).inspect(|&pause| self.tally.add_pause(pause));
            return (burst, None);
        }
        let hold = self.stopwatch.release(key, start, timeline);
        match &hold {
            Some(hold) => self.tally.add_hold(hold),
            None => self.tally.add_unmeasured(),
        }
        (burst, hold)
    }

    /// Lets no hold or pause span a gap that has just ended. The key's burst must end next.
    pub fn cross_gap(&mut self, now: Time) {
        self.stopwatch.cross_gap(self.line.in_burst());
        self.line.redate(now);
    }

    pub fn stats(&self, now: Time) -> KeyStats {
        let held_for = self.stopwatch.is_down().then(|| self.stopwatch.hold_until(0, now).duration);
        self.tally.report(held_for, self.line.burst_start().map(|start| now.elapsed_since(start)))
    }

    pub fn clear_stats(&mut self) {
        self.tally = Tally::new();
    }
}
