//! The keypad's calls.

use dwell_core::{Keypad, KeypadKey};

use super::types::*;
use crate::array::Array;
use crate::object::{self, Opaque};
use crate::pointer::{Buffer, required};
use crate::status::{Refusal, dwell_status, status};

impl Opaque for dwell_keypad {
    type Value = Keypad<Array<KeypadKey>>;
}

/// Starts a keypad for the keys 0 to `key_count - 1`. The config is copied. `keys` has `key_count`
/// items, which need no initial value, and must stay in place while the keypad is used.
///
/// Cost: proportional to the number of keys.
/// Errors: POINTER, CONFIG (a field is out of range, or `max_gap` is not 0 and is below
/// `debounce`), LENGTH (no keys, more than 32 rows of them, or over 240 keys on an AVR).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dwell_keypad_init(
    keypad: *mut dwell_keypad,
    config: *const dwell_keypad_config,
    keys: *mut dwell_keypad_key,
    key_count: usize,
) -> dwell_status {
    // SAFETY: the crate's contract, for checked pointers. The header asks that the keys stay.
    status(|| unsafe {
        let (keypad, config) = (required(keypad)?, required(config)?.as_ref());
        let keys = Buffer::new(keys, key_count)?;
        let config = config.to_core()?;
        config.check(key_count)?; // A refused call must not write the keys.
        let keys = Array::new(keys.checked()?, KeypadKey::new);
        object::init(keypad, Keypad::new(config, keys)?);
        Ok(())
    })
}

/// Tells the keypad the level of every line. Key `k` is closed if bit `k % columns` of
/// `rows[k / columns]` is set, so you pass a matrix as you read it. Spare bits are ignored.
/// Unless `debounce` is 0, a burst ends only at a scan that finds the line unchanged, so one noisy
/// sample is never a press.
///
/// `now` is a reading of any counter that runs up and wraps at 2^32, such as `millis()`. No reading
/// is refused. One that is up to `debounce` behind the previous reading counts as that one.
///
/// Cost: proportional to the number of rows, plus the keys from the first to the last that is in use. For
/// each event that it finds, it looks at those keys once more.
/// Errors: POINTER, UNINITIALIZED, LENGTH (`row_count` is not the number of rows that the keys
/// fill).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dwell_keypad_scan(
    keypad: *mut dwell_keypad,
    rows: *const u32,
    row_count: usize,
    now: u32,
) -> dwell_status {
    // SAFETY: the crate's contract, for checked pointers.
    status(|| unsafe {
        let (rows, keypad) = (Buffer::new(rows, row_count)?, object::get_mut(keypad)?);
        Ok(keypad.scan(rows.of_length(keypad.row_count())?, now)?)
    })
}

/// Takes the next event. Call it until it returns EMPTY. A key gives a PRESS, at most one
/// LONG_PRESS and a RELEASE, always in that order.
///
/// Events come in the order in which they happened, unless their edges are within `debounce` of each
/// other. The lowest key is first among those of one moment.
///
/// At least `key_count + 8` events can wait. If the queue is full, its last event is flagged MISSED.
/// Once there is room, a scan gives the events that bring each key up to date, with the same flag. Whole
/// holds can be lost, but each key's presses and releases still alternate, and no key is left down.
///
/// Cost: constant.
/// Errors: POINTER, UNINITIALIZED, EMPTY (no event is waiting).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dwell_keypad_next(
    keypad: *mut dwell_keypad,
    out: *mut dwell_keypad_event,
) -> dwell_status {
    // SAFETY: the crate's contract, for checked pointers.
    status(|| unsafe {
        let out = required(out)?;
        out.write(object::get_mut(keypad)?.events().map(Into::into).next().ok_or(Refusal::Empty)?);
        Ok(())
    })
}

/// Gives the keys that are down after debouncing, as of the previous scan, for a GUI's read callback
/// or a USB report. `rows` is laid out as for `dwell_keypad_scan`, and its spare bits are 0.
///
/// Cost: proportional to the number of keys.
/// Errors: POINTER, UNINITIALIZED, LENGTH (`row_count` is not the number of rows that the keys
/// fill).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dwell_keypad_down(
    keypad: *const dwell_keypad,
    rows: *mut u32,
    row_count: usize,
) -> dwell_status {
    // SAFETY: the crate's contract, for checked pointers. There are `row_count` items to write.
    status(|| unsafe {
        let rows = Buffer::new(rows, row_count)?;
        let down = object::get(keypad)?.down();
        if down.len() != row_count {
            return Err(Refusal::Length);
        }
        let first = rows.checked()?.cast::<u32>();
        down.enumerate().for_each(|(row, bits)| first.add(row).write(bits));
        Ok(())
    })
}

/// Gives how long `key` has been held, as of the previous scan. A release that is still settling
/// does not count.
///
/// Cost: constant.
/// Errors: POINTER, UNINITIALIZED, KEY, EMPTY (the key is up).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dwell_keypad_held_for(
    keypad: *const dwell_keypad,
    key: u32,
    ticks: *mut u32,
) -> dwell_status {
    // SAFETY: the crate's contract.
    unsafe { object::answer(keypad, ticks, |keypad| keypad.held_for(key)?.ok_or(Refusal::Empty)) }
}

/// Gives the RELEASE of the longest hold since init or clear, which may be PARTIAL. Among equals
/// the largest key wins, then the first.
///
/// Cost: constant.
/// Errors: POINTER, UNINITIALIZED, EMPTY (no hold has ended).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dwell_keypad_longest(
    keypad: *const dwell_keypad,
    out: *mut dwell_keypad_event,
) -> dwell_status {
    // SAFETY: the crate's contract.
    unsafe {
        object::answer(keypad, out, |keypad| Ok(keypad.longest().ok_or(Refusal::Empty)?.into()))
    }
}

/// Forgets the longest hold. Holds in progress and waiting events are kept.
///
/// Cost: constant.
/// Errors: POINTER, UNINITIALIZED.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dwell_keypad_clear(keypad: *mut dwell_keypad) -> dwell_status {
    // SAFETY: the crate's contract, for checked pointers.
    status(|| unsafe { object::get_mut(keypad).map(Keypad::clear) })
}

/// Gives the ticks that you may sleep, counted from the previous scan, if no line changes. A caller
/// who scans then, and at each edge, gets every event on time. Set `every_edge`, or the sleep is a stall.
/// It is 0 while an event waits, and before the first scan.
///
/// Cost: constant while all keys are up and settled, and otherwise proportional to their number.
/// Errors: POINTER, UNINITIALIZED, EMPTY (you may sleep until a line changes).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dwell_keypad_next_due(
    keypad: *const dwell_keypad,
    ticks: *mut u32,
) -> dwell_status {
    // SAFETY: the crate's contract.
    unsafe { object::answer(keypad, ticks, |keypad| keypad.next_due().ok_or(Refusal::Empty)) }
}
