//! The gestures' structs, constants and calls.

use dwell_core::{Gesture, GestureKind, Gestures, GesturesConfig};

use crate::config;
use crate::keypad::{dwell_keypad, flags};
use crate::object::{self, Opaque};
use crate::pointer::{Buffer, required};
use crate::status::{Refusal, dwell_status, status};

/// The `with_key` of a gesture that is no chord.
pub const DWELL_NO_KEY: u32 = u32::MAX;
/// One or more taps in a row. `count` says how many.
pub const DWELL_GESTURE_TAP: u32 = 0;
/// The hold has reached the keypad's `long_press`. `count` is 1.
pub const DWELL_GESTURE_LONG_PRESS: u32 = 1;
/// The hold has gone on after its long press. `count` is the repeats that this one stands for.
pub const DWELL_GESTURE_REPEAT: u32 = 2;

const _: () = {
    assert!(DWELL_GESTURE_TAP == GestureKind::Tap as u32);
    assert!(DWELL_GESTURE_LONG_PRESS == GestureKind::LongPress as u32);
    assert!(DWELL_GESTURE_REPEAT == GestureKind::Repeat as u32);
};

/// The gestures of one keypad. You may move it with `memcpy`, but must then stop using the original.
#[repr(C)]
pub struct dwell_gestures {
    opaque: [u64; 20],
}

#[repr(C)]
pub(crate) struct GesturesAndKeypad {
    gestures: Gestures,
    keypad: *mut dwell_keypad,
}

impl Opaque for dwell_gestures {
    type Value = GesturesAndKeypad;
}

/// Which gestures to look for, beside single taps and the keypad's long presses. Times are in ticks,
/// and 0 turns each off.
#[repr(C)]
pub struct dwell_gestures_config {
    /// The longest pause between the taps of one gesture. Every tap is told this much later.
    pub multi_tap: u32,
    /// The time between repeats, after a long press.
    pub repeat: u32,
    /// The longest time between the presses of two keys that act as one.
    pub chord: u32,
    pub reserved: [u32; 3],
}

/// Something that a finger did, or two.
#[repr(C)]
pub struct dwell_gesture {
    /// The key, or the lower key of a chord.
    pub key: u32,
    /// The higher key of a chord, or `DWELL_NO_KEY`.
    pub with_key: u32,
    /// `DWELL_GESTURE_TAP`, `_LONG_PRESS` or `_REPEAT`. Later releases may add kinds.
    pub kind: u32,
    /// It stops at 65,535.
    pub count: u32,
    /// The length of the latest hold, so far.
    pub duration: u32,
    /// The keypad's flags for that hold. Here `DWELL_KEYPAD_MISSED` says that gestures which came
    /// after this one were dropped, because 8 were waiting.
    pub flags: u32,
}

impl From<Gesture> for dwell_gesture {
    #[inline(always)]
    fn from(gesture: Gesture) -> Self {
        let Gesture { key, with_key, kind, count, duration, .. } = gesture;
        let flags = flags(gesture.partial, gesture.missed, gesture.at_start_up);
        Self {
            key,
            with_key: with_key.unwrap_or(DWELL_NO_KEY),
            kind: kind as u32,
            count,
            duration,
            flags,
        }
    }
}

/// Starts looking for gestures on a keypad that has been through init, and must stay in place. The
/// config is copied. From now on, scan and take events only through `gestures`. The keypad's
/// `down`, `held_for`, `longest` and `clear` still work, and the two are one object to an interrupt.
///
/// Cost: constant.
/// Errors: POINTER, UNINITIALIZED (the keypad), CONFIG.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dwell_gestures_init(
    gestures: *mut dwell_gestures,
    config: *const dwell_gestures_config,
    keypad: *mut dwell_keypad,
) -> dwell_status {
    // SAFETY: the crate's contract, for checked pointers. The header asks that the keypad stays.
    status(|| unsafe {
        let (gestures, given) = (required(gestures)?, required(config)?.as_ref());
        object::get(keypad)?;
        config::reserved(given.reserved)?;
        let mut core = GesturesConfig::default();
        (core.multi_tap, core.repeat, core.chord) = (given.multi_tap, given.repeat, given.chord);
        object::init(gestures, GesturesAndKeypad { gestures: Gestures::new(core), keypad });
        Ok(())
    })
}

/// Does a `dwell_keypad_scan`, and queues each gesture that this decides. It may run in an interrupt.
///
/// Cost: that of the keypad's scan, plus its events and any repeats.
/// Errors: those of `dwell_keypad_scan`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dwell_gestures_scan(
    gestures: *mut dwell_gestures,
    rows: *const u32,
    row_count: usize,
    now: u32,
) -> dwell_status {
    // SAFETY: the crate's contract, for checked pointers. The header asks that the keypad stays.
    status(|| unsafe {
        let (rows, this) = (Buffer::new(rows, row_count)?, object::get_mut(gestures)?);
        Ok(this.gestures.scan(object::get_mut(this.keypad)?, rows.slice()?, now)?)
    })
}

/// Takes the oldest gesture. Call it until it returns EMPTY.
///
/// Cost: constant.
/// Errors: POINTER, UNINITIALIZED, EMPTY (no gesture is waiting).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dwell_gestures_next(
    gestures: *mut dwell_gestures,
    out: *mut dwell_gesture,
) -> dwell_status {
    // SAFETY: the crate's contract, for checked pointers.
    status(|| unsafe {
        let out = required(out)?;
        out.write(object::get_mut(gestures)?.gestures.take().ok_or(Refusal::Empty)?.into());
        Ok(())
    })
}

/// Gives the ticks that you may sleep, as `dwell_keypad_next_due` does. It also counts the end of a
/// run of taps and the next repeat, and is 0 while a gesture waits.
///
/// Cost: that of `dwell_keypad_next_due`.
/// Errors: POINTER, UNINITIALIZED, EMPTY (you may sleep until a line changes).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dwell_gestures_next_due(
    gestures: *const dwell_gestures,
    ticks: *mut u32,
) -> dwell_status {
    // SAFETY: the crate's contract. The header asks that the keypad stays.
    unsafe {
        object::answer(gestures, ticks, |this| {
            this.gestures.next_due(object::get(this.keypad)?).ok_or(Refusal::Empty)
        })
    }
}
