//! The meter's calls.

use dwell_core::{Edge, Meter, Slot};

use super::storage::{Callback, CoreMeter, MeterAndCallbacks, to_change};
use super::types::*;
use crate::array::Array;
use crate::c::c_void;
use crate::pointer::{Buffer, optional, report_taken, required};
use crate::status::{Refusal, Result, dwell_status, status};
use crate::{config, object};

/// Writes what `ask` finds in the meter.
///
/// # Safety
/// The crate's contract.
unsafe fn answer<T>(
    m: *const dwell_meter,
    out: *mut T,
    ask: impl FnOnce(&CoreMeter) -> Result<T>,
) -> dwell_status {
    // SAFETY: the caller vouches for the pointers.
    unsafe { object::answer(m, out, |this| ask(&this.meter)) }
}

/// Starts a meter at `now` for the keys 0 to `key_count - 1`, which are all up. The config is
/// copied. `slots` has `key_count` items, which need no initial value, and must stay in place while
/// the meter is used.
///
/// Cost: proportional to the number of keys.
/// Errors: POINTER, CONFIG, LENGTH (no keys, or more than `UINT32_MAX`), RANGE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dwell_meter_init(
    m: *mut dwell_meter,
    config: *const dwell_meter_config,
    slots: *mut dwell_key_slot,
    key_count: usize,
    now: u64,
) -> dwell_status {
    // SAFETY: the crate's contract, for checked pointers. The header asks that the slots stay.
    status(|| unsafe {
        let (m, given) = (required(m)?, required(config)?.as_ref());
        let slots = Buffer::new(slots, key_count)?;
        let (config, slots) = (given.to_core()?, slots.checked()?);
        config.check(key_count, now)?; // A refused call must not write the slots.
        let meter = Meter::new(config, Array::new(slots, Slot::new), now)?;
        object::init(m, MeterAndCallbacks::new(meter, Callback::new(given.on_hold, given.user)));
        Ok(())
    })
}

/// Registers a callback for each debounced press, release or glitch, with its bounce time. NULL, as
/// after init, turns it off. It follows the rules of `on_hold`, and is called just before it when a
/// release ends a measured hold.
///
/// A key's presses and releases always alternate, even for holds that are not measured. For each
/// key that a resync finds down, you get a release of length 0 at the resync's reading.
///
/// Cost: constant.
/// Errors: POINTER, UNINITIALIZED, BUSY.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dwell_meter_set_on_burst(
    m: *mut dwell_meter,
    on_burst: Option<unsafe extern "C" fn(user: *mut c_void, burst: *const dwell_burst)>,
    user: *mut c_void,
) -> dwell_status {
    // SAFETY: the crate's contract. The header asks that `on_burst` takes this `user`.
    status(|| unsafe {
        to_change(m)?.on_burst.set(Callback::new(on_burst, user));
        Ok(())
    })
}

/// Sets the noise filter and the stall limit. Both are in ticks, and are 0 after init.
///
/// `min_pulse` is the noise filter, and 0 turns it off. An edge that is undone less than `min_pulse`
/// later is a spike. A spike that began its burst ends that burst at once, as a glitch. Other spikes
/// only increment `bounces`. A burst that began with `DWELL_STILL_DOWN` is not filtered. The first
/// contacts of a healthy bounce can look like spikes, so leave this 0 on a clean line.
///
/// `max_step` replaces the limit that `dwell_meter_scan` works out for itself, and applies to edges
/// and ticks too. You promise a reading at least that often while any key is active. A larger step
/// at such a time, forward or back, is a gap.
///
/// Cost: constant.
/// Errors: POINTER, UNINITIALIZED, BUSY, CONFIG (`min_pulse` is above either window, or `max_step`
/// is 1, or is the clock's period or more).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dwell_meter_set_limits(
    m: *mut dwell_meter,
    min_pulse: u32,
    max_step: u32,
) -> dwell_status {
    // SAFETY: the crate's contract.
    status(|| unsafe { Ok(to_change(m)?.meter.set_limits(min_pulse, max_step)?) })
}

/// Says what a second `DWELL_DOWN` or `DWELL_UP` in a row means. With 1, as after init, an edge may have
/// been lost. So if the key was settled, a hold counts in `unmeasured`, and after a second `DWELL_DOWN`
/// nothing is measured up to the next `DWELL_UP`. With 0, your source just repeats its levels, so the
/// second is ignored.
///
/// Cost: constant.
/// Errors: POINTER, UNINITIALIZED, BUSY, CONFIG (neither 0 nor 1).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dwell_meter_set_strict(m: *mut dwell_meter, strict: u32) -> dwell_status {
    // SAFETY: the crate's contract.
    status(|| unsafe { Ok(to_change(m)?.meter.set_strict(config::switch(strict)?)?) })
}

/// Tells the meter that `key` is `DWELL_UP`, `DWELL_DOWN` or `DWELL_STILL_DOWN` at `now`. Pass
/// every raw edge, bounces included. You get a hold from the first call that finds its window over:
/// a later edge of that key, a scan or a tick. With a window of 0, that is this call.
///
/// Each key's edges must be in order, but different keys' need not be. Even so, a reading must be
/// within any `max_step` of the previous one, and no further behind it than `dwell_clock` allows.
///
/// Cost: constant, for any number of keys, except that a gap visits every key.
/// Errors: POINTER, UNINITIALIZED, BUSY, KEY, RANGE, ORDER (a change or a press, dated before the
/// key's previous change). On a wrapping clock or with a `max_step`, a closing edge never gives
/// ORDER. It begins a new hold, which is measured unless it lasts past that previous change.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dwell_meter_edge(
    m: *mut dwell_meter,
    key: u32,
    state: u32,
    now: u64,
) -> dwell_status {
    // SAFETY: the crate's contract.
    status(|| unsafe { Ok(to_change(m)?.listen().edge(key, state, now)?) })
}

/// Calls `dwell_meter_edge` for each entry, and `len` may be 0. It stops at the first entry that is
/// refused, and keeps those before it. If `taken` is not NULL, it gets the number accepted, unless
/// the error is POINTER, UNINITIALIZED, BUSY or LENGTH.
///
/// Cost: proportional to `len`.
/// Errors: those of `dwell_meter_edge`, and LENGTH.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dwell_meter_feed(
    m: *mut dwell_meter,
    edges: *const dwell_edge,
    len: usize,
    taken: *mut usize,
) -> dwell_status {
    // SAFETY: the crate's contract, for checked pointers.
    status(|| unsafe {
        let (edges, taken) = (Buffer::new(edges, len)?, optional(taken)?);
        let mut meter = to_change(m)?.listen();
        let edges =
            edges.slice()?.iter().map(|&dwell_edge { time, key, state }| Edge { time, key, state });
        report_taken(meter.feed(edges), len, taken)
    })
}

/// Tells the meter the level of every line. Key `k` is closed if bit `k % 32` of `down_bits[k /
/// 32]` is set. `words` must be `(key_count + 31) / 32`, and spare bits are ignored. You get each
/// hold whose window is over, in key order, so you need not call edge or tick.
///
/// With windows of 5 ms, in a quick loop, a step of over 40 ms is a stall. In general it is a step of
/// over 8 times the larger window, and over twice your loop's usual longest. A hold that a stall touches
/// is unmeasured, even if only its release was still settling, unless the hold is at least 8 times as
/// long as its `resolution`. Nothing is a stall until 12 of 16 scans have found no change, so a log with
/// a row at each change is exact.
///
/// If you sleep until an edge, call `dwell_meter_tick` as you wake, or that sleep is a stall. Do not
/// tick at any other time, since a tick says that nothing changed while you were not scanning.
///
/// While any key is active, a step back of a stall's size is a gap, and a smaller one counts as the
/// previous reading.
///
/// If scans are a window or more apart, one noisy sample can become a hold. A key that is closed at
/// the first scan after init or resync was pressed at an unknown time, so that hold is not measured.
///
/// Cost: proportional to `words`, plus the keys that are active. A gap visits every key.
/// Errors: POINTER, UNINITIALIZED, BUSY, LENGTH, RANGE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dwell_meter_scan(
    m: *mut dwell_meter,
    down_bits: *const u32,
    words: usize,
    now: u64,
) -> dwell_status {
    // SAFETY: the crate's contract, for checked pointers.
    status(|| unsafe {
        let down_bits = Buffer::new(down_bits, words)?;
        let (this, down_bits) = (to_change(m)?, down_bits.slice()?);
        Ok(this.listen().scan(down_bits, now)?)
    })
}

/// Tells the meter that no line has changed up to `now`, so it also ends a step between scans. You
/// get each hold whose window is over, in key order. If you report edges, call this regularly, or
/// when `dwell_meter_next_due` says. A reading that is a step back is ignored, and is no error. If
/// you queue edges, first read the clock, then empty the queue, and then tick. Otherwise a bounce
/// can count as a hold.
///
/// Cost: constant while no key is in a burst. Otherwise it is proportional to the number of all
/// keys divided by 32, plus the number that are in a burst. A gap visits every key.
/// Errors: POINTER, UNINITIALIZED, BUSY, RANGE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dwell_meter_tick(m: *mut dwell_meter, now: u64) -> dwell_status {
    // SAFETY: the crate's contract.
    status(|| unsafe { Ok(to_change(m)?.listen().tick(now)?) })
}

/// Ends every burst without waiting for its window, and gives you the resulting holds in key order.
/// Use it at the end of a log. On a live line, it can take a spike for a press.
///
/// Cost: as for a tick during a burst.
/// Errors: POINTER, UNINITIALIZED, BUSY.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dwell_meter_flush(m: *mut dwell_meter) -> dwell_status {
    // SAFETY: the crate's contract.
    status(|| unsafe { Ok(to_change(m)?.listen().flush()?) })
}

/// Starts afresh after you lost events or the clock stopped, so that no hold spans that time. Each
/// hold in progress counts in `unmeasured`, even if its release is in a burst. Every key is then up,
/// as after init, so report again those that are held. Statistics, settings and callbacks are kept.
/// `now` may be any reading, and a step back adds no time.
///
/// Cost: proportional to the number of keys.
/// Errors: POINTER, UNINITIALIZED, BUSY, RANGE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dwell_meter_resync(m: *mut dwell_meter, now: u64) -> dwell_status {
    // SAFETY: the crate's contract.
    status(|| unsafe { Ok(to_change(m)?.listen().resync(now)?) })
}

/// Forgets the statistics and the longest hold, to start a new reporting period. Holds in progress
/// are kept.
///
/// Cost: proportional to the number of keys.
/// Errors: POINTER, UNINITIALIZED, BUSY.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dwell_meter_clear(m: *mut dwell_meter) -> dwell_status {
    // SAFETY: the crate's contract.
    status(|| unsafe { Ok(to_change(m)?.meter.clear()?) })
}

/// Gives the longest measured hold. If several are longest, `tie` decides, and then the first to
/// end wins.
///
/// Cost: constant.
/// Errors: POINTER, UNINITIALIZED, EMPTY (no hold has been measured).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dwell_meter_longest(
    m: *const dwell_meter,
    out: *mut dwell_hold,
) -> dwell_status {
    // SAFETY: the crate's contract.
    unsafe {
        answer(m, out, |meter| meter.longest().as_ref().map(Into::into).ok_or(Refusal::Empty))
    }
}

/// Gives the longest hold that is still in progress, as of the previous reading. Use it to find a
/// stuck key or a long press. If several are longest, `tie` decides.
///
/// Cost: proportional to the number of all keys divided by 32, plus the number of active ones.
/// Errors: POINTER, UNINITIALIZED, EMPTY (no key is down).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dwell_meter_longest_open(
    m: *const dwell_meter,
    out: *mut dwell_hold,
) -> dwell_status {
    // SAFETY: the crate's contract.
    unsafe {
        answer(m, out, |meter| meter.longest_open().as_ref().map(Into::into).ok_or(Refusal::Empty))
    }
}

/// Gives the statistics of one key.
///
/// Cost: constant.
/// Errors: POINTER, UNINITIALIZED, KEY.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dwell_meter_stats(
    m: *const dwell_meter,
    key: u32,
    out: *mut dwell_key_stats,
) -> dwell_status {
    // SAFETY: the crate's contract.
    unsafe { answer(m, out, |meter| Ok(meter.stats(key)?.into())) }
}

/// Gives the ticks that you may sleep, counted from the previous reading, if no edge comes. After
/// that, call `dwell_meter_tick`. While a key is active, it is at most half of a wrapping clock's
/// period, and half of the longest step that is no stall or gap.
///
/// After EMPTY you may sleep for any time, and durations stay exact. But if the clock wraps
/// meanwhile, later `start` times lack those wraps, and the next press can be flagged CHATTER by
/// chance.
///
/// Cost: as for `dwell_meter_tick`.
/// Errors: POINTER, UNINITIALIZED, EMPTY (no tick is needed).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dwell_meter_next_due(
    m: *const dwell_meter,
    ticks: *mut u64,
) -> dwell_status {
    // SAFETY: the crate's contract.
    unsafe { answer(m, ticks, |meter| meter.next_due().ok_or(Refusal::Empty)) }
}
