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

/// Starts a meter at `now` for the keys 0 to `key_count - 1`, all open and up. The config is
/// copied. `slots` has `key_count` items, which need no initial value, and must stay in place while
/// the meter is used.
///
/// Cost: a step for each key.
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
        config.check(key_count, now)?;
        let meter =
            Meter::with_unused_slots(config, Array::new(slots, || const { Slot::new() }), now)?;
        object::init(m, MeterAndCallbacks::new(meter, Callback::new(given.on_hold, given.user)));
        Ok(())
    })
}

/// Has every burst passed to `on_burst` as it ends: presses, releases and glitches, each with its
/// bounce time. NULL, as after init, turns that off. It has `on_hold`'s rules and sees the same
/// state; for a release that ends a measured hold, it comes first. A key's presses and releases
/// always alternate: unmeasured holds have both, and a resync reports a release of length 0, at
/// its reading, for each key that it drops.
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

/// Sets what the meter believes. Both limits are in ticks; 0, as after init, turns each off.
///
/// `min_pulse` keeps noise out of the times. A change of line that is undone less than
/// `min_pulse` later is a spike. If it began its burst, that ends at once as a glitch; any other
/// spike is forgotten, but for `bounces`. A burst that began with `DWELL_STILL_DOWN` has none.
/// The first contacts of a healthy bounce can pass for spikes, so leave it 0 on a clean line.
///
/// `max_step` keeps a stalled loop or a bad reading from becoming the longest hold. You promise a
/// reading that often while any key is down or in a burst. At such a time, a reading that is
/// further from the previous one, forward or back, is a jump in an edge, feed, scan or tick:
/// - It is accepted, is never ORDER, and adds no time. It costs a step for each key.
/// - Every burst ends. Each hold in progress (even one whose release is pending), each pending
///   press, and each press that the call itself reports becomes PARTIAL, and counts in
///   `unmeasured` when it ends.
///
/// With a `max_step`, a resync also makes those holds PARTIAL before it flushes.
///
/// Cost: constant.
/// Errors: POINTER, UNINITIALIZED, BUSY, CONFIG (a `min_pulse` above either window; a `max_step`
/// of 1, or of the clock's period or more).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dwell_meter_set_limits(
    m: *mut dwell_meter,
    min_pulse: u32,
    max_step: u32,
) -> dwell_status {
    // SAFETY: the crate's contract.
    status(|| unsafe { Ok(to_change(m)?.meter.set_limits(min_pulse, max_step)?) })
}

/// With 1, keeps every hold that the meter has reason to doubt out of `on_hold`, the statistics and
/// `dwell_meter_longest`. Use it wherever edges can be lost or misdated. It is 0 after init.
/// - `DWELL_DOWN` for a key that is down and settled means that its release was lost. That hold
///   counts in `unmeasured`, and `on_burst` gets a release of length 0. The edge then begins a new
///   press, which is debounced as usual and flagged SUSPECT.
/// - A closing edge that is dated before the key's previous change, if it is accepted at all,
///   begins a hold that counts in `unmeasured`.
/// - `dwell_meter_resync` counts a hold in `unmeasured` even if its release is pending.
/// - No hold is flagged CHATTER because of one that ended before a jump, or in it.
///
/// Cost: constant.
/// Errors: POINTER, UNINITIALIZED, BUSY, CONFIG (neither 0 nor 1).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dwell_meter_set_strict(m: *mut dwell_meter, strict: u32) -> dwell_status {
    // SAFETY: the crate's contract.
    status(|| unsafe { Ok(to_change(m)?.meter.set_strict(config::switch(strict)?)?) })
}

/// Tells the meter that `key` is `DWELL_UP`, `DWELL_DOWN` or `DWELL_STILL_DOWN` at `now`. Pass
/// every raw edge, bounce and all. You get the key's hold from the first call that finds its window
/// over: a later edge of that key, a scan or a tick. With a window of 0, that is this call. Edges
/// need to be in order per key only, but each must be within any `max_step` of the previous
/// reading, whatever its key, and on a wrapping clock no more than `period / 16` behind it.
///
/// Cost: constant, for any number of keys.
/// Errors: POINTER, UNINITIALIZED, BUSY, KEY, RANGE, ORDER (a change of line that is dated before
/// the key's previous one. On a wrapping clock or with a `max_step`, a closing one is a new press).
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

/// Does a `dwell_meter_edge` for each entry. It stops at the first one refused, and keeps those
/// before. `taken` (may be NULL) gets the number accepted, unless the error is POINTER,
/// UNINITIALIZED, BUSY or LENGTH. An empty feed is no error.
///
/// Cost: that of an edge each.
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

/// Tells the meter the level of every key: `k` is closed if `down_bits[k / 32] >> (k % 32) & 1`.
/// `words` must be `(key_count + 31) / 32`, and spare bits are ignored. You need no edge or tick.
/// You get each hold whose window is over, in key order. Scan at least twice in each window, or
/// one noisy sample can be a hold. A key that is closed when first reported, after init or resync,
/// was pressed at an unknown time: that hold counts in `unmeasured`. No scan flags a hold SUSPECT.
///
/// Cost: a step for each word, and for each key that changes or is in a burst.
/// Errors: POINTER, UNINITIALIZED, BUSY, LENGTH, RANGE, ORDER (if any key would give it).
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
        Ok(to_change(m)?.listen().scan(down_bits.slice()?, now)?)
    })
}

/// Tells the meter that no line has changed up to `now`. You get each hold whose window is over, in
/// key order. With edges alone, call it regularly or when `dwell_meter_next_due` says. A step back
/// (a stale `now`) is ignored, and is no error. If you queue edges, read the clock, drain the queue
/// and then tick, or a bounce can count as a hold.
///
/// Cost: constant while no key is in a burst; else a step for each word and each active key.
/// Errors: POINTER, UNINITIALIZED, BUSY, RANGE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dwell_meter_tick(m: *mut dwell_meter, now: u64) -> dwell_status {
    // SAFETY: the crate's contract.
    status(|| unsafe { Ok(to_change(m)?.listen().tick(now)?) })
}

/// Gives you the holds that are still waiting for their window, in key order, as if every line
/// stayed put for ever. It is for the end of a log: on a live line, it takes a spike for a press.
///
/// Cost: a step for each word and each active key.
/// Errors: POINTER, UNINITIALIZED, BUSY.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dwell_meter_flush(m: *mut dwell_meter) -> dwell_status {
    // SAFETY: the crate's contract.
    status(|| unsafe { Ok(to_change(m)?.listen().flush()?) })
}

/// Starts afresh after lost events or a stopped clock, so that no hold spans the gap. You get what
/// a flush gives; a hold that is still in progress counts in `unmeasured`. Every key is then as
/// after init, so report those that are held again. Statistics, limits and callbacks are kept. Any
/// reading in range will do; a step back adds no time.
///
/// Cost: a step for each key.
/// Errors: POINTER, UNINITIALIZED, BUSY, RANGE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dwell_meter_resync(m: *mut dwell_meter, now: u64) -> dwell_status {
    // SAFETY: the crate's contract.
    status(|| unsafe { Ok(to_change(m)?.listen().resync(now)?) })
}

/// Forgets the statistics and the longest hold, to start a reporting window. Holds in progress run
/// on.
///
/// Cost: a step for each key.
/// Errors: POINTER, UNINITIALIZED, BUSY.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dwell_meter_clear(m: *mut dwell_meter) -> dwell_status {
    // SAFETY: the crate's contract.
    status(|| unsafe { Ok(to_change(m)?.meter.clear()?) })
}

/// The longest measured hold. Among equals `tie` decides, then the hold that ended first.
///
/// Cost: constant.
/// Errors: POINTER, UNINITIALIZED, EMPTY.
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

/// The longest hold that is still in progress, as far as the previous reading: for a stuck key or
/// a long press. Among equals `tie` decides.
///
/// Cost: a step for each word and each active key.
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

/// The statistics of one key.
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

/// How long you may sleep: the ticks from the previous reading until a `dwell_meter_tick` is
/// needed, if no edge comes first. While a key is active, that is at most half of a wrapping
/// clock's period, and half of any `max_step`. EMPTY means that you may sleep for any time.
/// Durations then stay exact, but `start` lacks the wraps that nobody saw, and the next press can
/// be flagged CHATTER by chance.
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
