//! The solvers on one kernel, by its name. This serves Dwell's benchmark, and may change at any time.
//!
//! Each call returns `None` if the CPU lacks that kernel, or the log is too short for it.

use crate::search::log::SplitLog;
use crate::search::solve_by;
use crate::solvers::answer;
use crate::{Event, LogError, Longest};

#[inline(always)]
pub fn slowest_key(kernel: &str, times: &[u32], keys: &[u8]) -> Option<Result<Longest, LogError>> {
    solve_by(kernel, SplitLog::new(times, keys).ok()?).map(answer::<SplitLog>)
}

#[inline(always)]
pub fn longest_push(kernel: &str, events: &[Event]) -> Option<Result<Longest, LogError>> {
    solve_by(kernel, events).map(answer::<&[Event]>)
}
