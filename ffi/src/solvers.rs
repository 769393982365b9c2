//! The two solvers.

use core::mem::offset_of;
use core::ptr::NonNull;

use dwell_core::{Error, Event, LogError, Longest};

use crate::c::c_char;
use crate::pointer::{Buffer, required};
use crate::status::{Result, dwell_status, status};

/// One event of a log: `key` was in use until `time`. It has the layout of `uint32_t[2]`.
#[repr(C)]
pub struct dwell_event {
    pub key: u32,
    pub time: u32,
}

// An array of `dwell_event` is read as a slice of `Event`.
const _: () = assert!(
    size_of::<dwell_event>() == size_of::<Event>()
        && align_of::<dwell_event>() == align_of::<Event>()
        && offset_of!(dwell_event, key) == offset_of!(Event, key)
        && offset_of!(dwell_event, time) == offset_of!(Event, time)
);

/// The longest event of a log.
#[repr(C)]
pub struct dwell_longest {
    /// In ticks.
    pub duration: u64,
    /// How many events came before it.
    pub position: u64,
    pub key: u32,
    pub reserved: u32,
}

impl From<Longest> for dwell_longest {
    fn from(Longest { duration, position, key }: Longest) -> Self {
        Self { duration, position, key, reserved: 0 }
    }
}

/// Finds the longest event of a log. This is LeetCode 1629, "Slowest Key". Event `i` belongs to
/// `keys[i]`, and lasts from `release_times[i - 1]` to `release_times[i]`. The first lasts from
/// time 0. If several are longest, the largest key wins, and then the first position. Keys are
/// unsigned bytes, and need no terminator.
///
/// Cost: one pass over the log.
/// Errors: POINTER, LENGTH, ORDER, EMPTY. ORDER means that a time is smaller than the one before
/// it. Its index is then written to `out->position`, and nothing else is written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dwell_slowest_key(
    release_times: *const u32,
    keys: *const c_char,
    len: usize,
    out: *mut dwell_longest,
) -> dwell_status {
    by_length(
        (release_times, keys),
        len,
        out,
        #[inline(always)]
        // SAFETY: the crate's contract, for checked pointers.
        |(times, keys), len, out| unsafe {
            let (times, keys) = (Buffer::new(times, len)?, Buffer::new(keys.cast(), len)?);
            let out = required(out)?;
            answer(dwell_core::slowest_key(times.slice()?, keys.slice()?), out)
        },
    )
}

/// Finds the longest event of a log. This is LeetCode 3386, "Button with Longest Push Time". It
/// works like `dwell_slowest_key`, except that if several are longest, the smallest key wins.
///
/// Cost: one pass over the log.
/// Errors: as for `dwell_slowest_key`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dwell_longest_push(
    events: *const dwell_event,
    len: usize,
    out: *mut dwell_longest,
) -> dwell_status {
    by_length(
        events,
        len,
        out,
        #[inline(always)]
        // SAFETY: the crate's contract, for checked pointers.
        |events, len, out| unsafe {
            let (events, out) = (Buffer::new(events.cast::<Event>(), len)?, required(out)?);
            answer(dwell_core::longest_push(events.slice()?), out)
        },
    )
}

/// Calls `solve`, which a 64-bit CPU gets twice. In the copy for a few events, most checks of the
/// length fold away, and no registers are saved for the vector kernels. The arguments are passed
/// on, since a closure would capture them in memory.
#[inline(always)]
fn by_length<Log, Out>(
    log: Log,
    len: usize,
    out: Out,
    solve: impl Fn(Log, usize, Out) -> Result,
) -> dwell_status {
    /// The most that `dwell_core` searches without vectors. Another number would only be slower.
    const FEW: usize = 8;

    #[inline(never)]
    fn apart<Log, Out>(
        log: Log,
        len: usize,
        out: Out,
        solve: impl Fn(Log, usize, Out) -> Result,
    ) -> dwell_status {
        status(|| solve(log, len, out))
    }

    if usize::BITS < 64 || (1..=FEW).contains(&len) {
        status(|| solve(log, len, out))
    } else {
        apart(log, len, out, solve)
    }
}

/// # Safety
/// `out` can be written.
#[inline(always)]
unsafe fn answer(
    result: core::result::Result<Longest, LogError>,
    out: NonNull<dwell_longest>,
) -> Result {
    match result {
        // SAFETY: the caller vouches for `out`.
        Ok(longest) => unsafe { out.write(longest.into()) },
        Err(LogError { cause, position }) => {
            if cause == Error::Order {
                // SAFETY: likewise, and assigning to a field borrows nothing.
                unsafe { (*out.as_ptr()).position = position as u64 };
            }
            return Err(cause.into());
        }
    }
    Ok(())
}
