//! The longest event of a whole log, in one call.

use crate::search::log::{Log, SplitLog};
use crate::search::{Leader, Outcome, solve};
use crate::{Event, LogError, Longest};

/// Finds the longest event, where event `i` belongs to `keys[i]` and lasts from the release
/// before it (or time 0) to `release_times[i]`. Among equals the largest key wins, then the
/// first position. This is LeetCode 1629. It takes one pass and constant memory.
///
/// ```
/// let longest = dwell_core::slowest_key(&[9, 29, 49, 50], b"cbcd")?;
/// assert_eq!((longest.key, longest.duration, longest.position), (b'c'.into(), 20, 2));
/// # Ok::<(), dwell_core::LogError>(())
/// ```
///
/// # Errors
/// [`Error::Length`](crate::Error::Length) if the slices differ in length, [`Error::Empty`](crate::Error::Empty) if they are empty, and
/// [`Error::Order`](crate::Error::Order) at the first time that is smaller than the one before.
#[inline(always)]
pub fn slowest_key(release_times: &[u32], keys: &[u8]) -> Result<Longest, LogError> {
    answer::<SplitLog>(solve(SplitLog::new(release_times, keys)?))
}

/// Finds the longest event, where each lasts from the time before it (or 0) to its own. Among
/// equals the smallest key wins, then the first position. This is LeetCode 3386. It takes one
/// pass and constant memory.
///
/// ```
/// use dwell_core::{Event, longest_push};
///
/// let events = [(1, 2), (2, 5), (3, 9), (1, 15)].map(|(key, time)| Event { key, time });
/// let longest = longest_push(&events)?;
/// assert_eq!((longest.key, longest.duration, longest.position), (1, 6, 3));
/// # Ok::<(), dwell_core::LogError>(())
/// ```
///
/// # Errors
/// [`Error::Empty`](crate::Error::Empty) for no events, and [`Error::Order`](crate::Error::Order) at the first time that is smaller than
/// the one before.
#[inline(always)]
pub fn longest_push(events: &[Event]) -> Result<Longest, LogError> {
    answer::<&[Event]>(solve(events))
}

#[inline(always)]
pub(crate) fn answer<L: Log>(outcome: Outcome) -> Result<Longest, LogError> {
    let Leader { score, position } = outcome?;
    Ok(Longest {
        duration: score.duration.into(),
        position: position as u64,
        key: L::TIE.rank(score.rank),
    })
}
