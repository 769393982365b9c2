//! The tracker.

use dwell_core::{Event, Tracker};

use crate::c::c_char;
use crate::config::{self, dwell_clock};
use crate::object::{self, Opaque};
use crate::pointer::{Buffer, optional, report_taken, required};
use crate::solvers::{dwell_event, dwell_longest};
use crate::status::{Refusal, dwell_status, status};

/// How a tracker is set up.
#[repr(C)]
pub struct dwell_tracker_config {
    pub clock: dwell_clock,
    /// `DWELL_TIE_LARGEST_KEY` or `DWELL_TIE_SMALLEST_KEY`.
    pub tie: u32,
    pub reserved: [u32; 3],
}

/// A tracker. You may copy it, to keep a snapshot.
#[repr(C)]
pub struct dwell_tracker {
    opaque: [u32; 24],
}

impl Opaque for dwell_tracker {
    type Value = Tracker;
}

/// Starts a tracker, and begins its first interval at `now`. The config is copied.
///
/// Cost: constant.
/// Errors: POINTER, CONFIG, RANGE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dwell_tracker_init(
    t: *mut dwell_tracker,
    config: *const dwell_tracker_config,
    now: u64,
) -> dwell_status {
    // SAFETY: the crate's contract, for checked pointers.
    status(|| unsafe {
        let (t, config) = (required(t)?, required(config)?.as_ref());
        config::reserved(config.reserved)?;
        let (clock, tie) = (config::clock(&config.clock)?, config::tie(config.tie)?);
        object::init(t, Tracker::new(clock, tie, now)?);
        Ok(())
    })
}

/// Ends the interval in progress at `now`, counts it as an event of `key`, and begins the next. If
/// `duration` is not NULL, it gets the interval's length.
///
/// Cost: constant, with no division.
/// Errors: POINTER, UNINITIALIZED, RANGE, ORDER (a step back). After an error the interval runs on,
/// so the next record would include it. Record again with a fresh reading, or restart with one.
/// Never restart with the reading that was refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dwell_tracker_record(
    t: *mut dwell_tracker,
    key: u32,
    now: u64,
    duration: *mut u64,
) -> dwell_status {
    // SAFETY: the crate's contract, for checked pointers.
    status(|| unsafe {
        let duration = optional(duration)?;
        let ticks = object::get_mut(t)?.record(key, now)?;
        if let Some(duration) = duration {
            duration.write(ticks);
        }
        Ok(())
    })
}

/// Gives the tracker a reading without ending the interval. If an interval can last over half of the
/// clock's period, call this twice in each period. The counter's own reload interrupt is too slow
/// for that. A reading that is a step back is ignored, and is no error.
///
/// Cost: constant, with no division.
/// Errors: POINTER, UNINITIALIZED, RANGE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dwell_tracker_tick(t: *mut dwell_tracker, now: u64) -> dwell_status {
    // SAFETY: the crate's contract, for checked pointers.
    status(|| unsafe { Ok(object::get_mut(t)?.tick(now)?) })
}

/// Discards the interval in progress, and begins another at `now`, which may be any reading. Use it
/// to leave out idle time, or after the clock was reset.
///
/// Cost: constant.
/// Errors: POINTER, UNINITIALIZED, RANGE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dwell_tracker_restart(t: *mut dwell_tracker, now: u64) -> dwell_status {
    // SAFETY: the crate's contract, for checked pointers.
    status(|| unsafe { Ok(object::get_mut(t)?.restart(now)?) })
}

/// Forgets the longest event, and counts positions from 0 again. Use it to start a new reporting
/// period. The interval in progress is kept, and counts in full when it ends.
///
/// Cost: constant.
/// Errors: POINTER, UNINITIALIZED.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dwell_tracker_clear(t: *mut dwell_tracker) -> dwell_status {
    // SAFETY: the crate's contract, for checked pointers.
    status(|| unsafe { object::get_mut(t).map(Tracker::clear) })
}

/// Calls `dwell_tracker_record` for each time and key. Keys are unsigned bytes, and `len` may be 0.
/// It stops at the first event that is refused, and keeps those before it. If `taken` is not NULL,
/// it gets the number accepted, unless the error is POINTER, UNINITIALIZED or LENGTH.
///
/// Cost: about one pass over the accepted events. With AVX2 or NEON it takes many at a time.
/// Errors: POINTER, UNINITIALIZED, LENGTH, RANGE, ORDER.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dwell_tracker_feed_keys(
    t: *mut dwell_tracker,
    times: *const u32,
    keys: *const c_char,
    len: usize,
    taken: *mut usize,
) -> dwell_status {
    // SAFETY: the crate's contract, for checked pointers.
    status(|| unsafe {
        let (times, keys) = (Buffer::new(times, len)?, Buffer::new(keys.cast(), len)?);
        let taken = optional(taken)?;
        report_taken(object::get_mut(t)?.feed_keys(times.slice()?, keys.slice()?), len, taken)
    })
}

/// Works like `dwell_tracker_feed_keys`, for an array of events.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dwell_tracker_feed_events(
    t: *mut dwell_tracker,
    events: *const dwell_event,
    len: usize,
    taken: *mut usize,
) -> dwell_status {
    // SAFETY: the crate's contract, for checked pointers.
    status(|| unsafe {
        let events = Buffer::new(events.cast::<Event>(), len)?;
        let taken = optional(taken)?;
        report_taken(object::get_mut(t)?.feed_events(events.slice()?), len, taken)
    })
}

/// Works like `dwell_tracker_feed_keys`, for 64-bit times and 32-bit keys.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dwell_tracker_feed_u64(
    t: *mut dwell_tracker,
    times: *const u64,
    keys: *const u32,
    len: usize,
    taken: *mut usize,
) -> dwell_status {
    // SAFETY: the crate's contract, for checked pointers.
    status(|| unsafe {
        let (times, keys) = (Buffer::new(times, len)?, Buffer::new(keys, len)?);
        let taken = optional(taken)?;
        report_taken(object::get_mut(t)?.feed_u64(times.slice()?, keys.slice()?), len, taken)
    })
}

/// Gives the longest event so far. If several are longest, `tie` decides, and then the first wins.
/// `position` counts the events that were accepted since init or clear.
///
/// Cost: constant.
/// Errors: POINTER, UNINITIALIZED, EMPTY (no interval has ended).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dwell_tracker_longest(
    t: *const dwell_tracker,
    out: *mut dwell_longest,
) -> dwell_status {
    // SAFETY: the crate's contract.
    unsafe { object::answer(t, out, |tracker| Ok(tracker.longest().ok_or(Refusal::Empty)?.into())) }
}
