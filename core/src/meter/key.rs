//! One key: how an edge passes from its line to its hold and statistics.

use super::hold::{Doubt, Stopwatch};
use super::line::Line;
use super::rules::Rules;
use super::stats::Tally;
use super::timeline::{Time, Timeline};
use super::types::{Burst, BurstKind, Hold, KeyStats, State};

/// A burst that has ended, and the hold that it ended if that was measured.
pub(super) type Report = (Burst, Option<Hold>);

/// How far a key got with an edge. Callbacks run at the end of each burst, so that can take turns.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Progress {
    Done,
    /// Its burst must end, and then it is done.
    EndBurst,
    /// Its burst must end before it can take the edge.
    Blocked,
}

#[derive(Clone, Debug)]
#[repr(C)]
pub(super) struct Key {
    pub line: Line,
    pub stopwatch: Stopwatch,
    tally: Tally,
}

impl Key {
    #[inline(always)]
    pub const fn new() -> Self {
        Self { line: Line::new(), stopwatch: Stopwatch::new(), tally: Tally::new() }
    }

    /// Whether this state is a change or a press, and is dated before the previous change.
    pub fn is_misdated(&self, state: State, time: Time) -> bool {
        time.is_before(self.line.latest_change())
            && (state == State::Down || (state != State::Up) != self.line.is_closed())
    }

    /// `doubt` is for the hold that the edge may begin.
    #[inline(always)]
    pub fn edge(
        &mut self,
        state: State,
        doubt: &mut Doubt,
        timeline: &mut Timeline,
        rules: &Rules,
    ) -> Progress {
        let (closed, in_burst) = (state != State::Up, self.line.in_burst());
        let is_misdated = self.is_misdated(state, timeline.now());
        if is_misdated {
            // After a long sleep or a reset of the clock, all that went before is over.
            timeline.rewind(self.line.latest_change());
            *doubt = if closed { Doubt::Misdated.max(*doubt) } else { Doubt::Partial };
        }
        if in_burst && is_misdated || self.line.is_due(timeline.now(), rules) {
            return Progress::Blocked;
        }
        let is_repeat = closed == self.line.is_closed();
        if is_repeat {
            if in_burst || state == State::StillDown || !(rules.strict || is_misdated) {
                return Progress::Done;
            } else if !closed {
                self.tally.add_unmeasured(); // The key's press was lost.
                return Progress::Done;
            }
            // The key's release was lost, and this is its next press.
            self.stopwatch.doubt(Doubt::Partial);
            *doubt = Doubt::Suspect.max(*doubt);
        } else if in_burst {
            self.tally.add_bounce();
        } else if closed || is_misdated {
            self.stopwatch.doubt(*doubt);
        }
        // A key that was found down must stay so through a dropout, or its hold would be measured.
        let min_pulse = if self.stopwatch.is_found_down() { 0 } else { rules.min_pulse };
        let is_over = self.line.change(timeline.now(), min_pulse) || self.line.wait(rules) == 0;
        match (is_repeat, is_over) {
            (true, _) => Progress::Blocked,
            (false, true) => Progress::EndBurst,
            (false, false) => Progress::Done,
        }
    }

    /// Both ends of a hold are dated at the first edge of their burst, so bounce adds no bias.
    #[inline(always)]
    pub fn end_burst(&mut self, key: u32, timeline: &Timeline, rules: &Rules) -> Report {
        let (start, length) = self.line.finish();
        let kind = self.stopwatch.classify(length, self.line.is_closed(), rules);
        let burst = Burst { start: start.0, length, key, kind };
        if kind == BurstKind::Glitch {
            self.tally.add_glitch();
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
    #[inline(always)]
    pub fn cross_gap(&mut self, now: Time) {
        self.stopwatch.cross_gap(self.line.in_burst());
        self.line.redate(now);
    }

    #[inline(always)]
    pub fn stats(&self, now: Time) -> KeyStats {
        let age = |start| now.elapsed_since(start);
        self.tally.report(self.stopwatch.start().map(age), self.line.burst_start().map(age))
    }

    pub fn clear_stats(&mut self) {
        self.tally = Tally::new();
    }
}
