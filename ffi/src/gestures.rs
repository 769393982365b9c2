//! The gestures' structs, constants and calls.

use core::ptr::NonNull;

use dwell_core::{Action, Gesture, GestureKind, Gestures, GesturesConfig};

use crate::c::c_void;
use crate::config;
use crate::keypad::{dwell_keypad, flags};
use crate::object::{self, Opaque};
use crate::pointer::{Buffer, required};
use crate::status::{Refusal, dwell_status, status};

/// The `with_key` of a gesture that is no chord.
pub const DWELL_NO_KEY: u32 = u32::MAX;
/// The `action` of a gesture when there is no table.
pub const DWELL_NO_ACTION: u32 = u32::MAX;
/// One or more taps in a row. It comes at the release, unless the key has a row for more taps. Then it
/// comes once `multi_tap` has passed, or another key is pressed. If no row has that many taps, the row
/// for one tap gets them, and `count` says how many.
///
/// If the key has a LONG_PRESS row, or a RELEASE row with a `held`, a tap must be shorter than each such
/// row, and than `long_press`. Otherwise a hold of any length is a tap.
pub const DWELL_GESTURE_TAP: u32 = 0;
/// The key was held for the row's `held`. With rows at 2 s and 10 s, letting go at 3 s gives the first.
/// Holding on gives the second at 10 s, and never the first. A row with `taps` is a hold that follows
/// that many taps, which then give no TAP.
pub const DWELL_GESTURE_LONG_PRESS: u32 = 1;
/// A row with a `repeat` gives these while its hold goes on. Do not use it as the kind of a row.
pub const DWELL_GESTURE_REPEAT: u32 = 2;
/// The key is down. If it is also in a chord, this waits for a partner: for `chord` and a debounce time,
/// or until its release or another key's press. If the partner comes after that, you get the chord as
/// well. That partner's own PRESS comes only if the two turn out to be a roll.
pub const DWELL_GESTURE_PRESS: u32 = 3;
/// The key is up again, and no chord took its press. A PRESS that was given always gets its RELEASE, if
/// the table that is then in use has that row.
pub const DWELL_GESTURE_RELEASE: u32 = 4;
/// A long press that only a key which was down at start-up gives, as for a factory reset. If two such
/// keys share a row of this kind, their own rows come only if either is released before that row comes.
pub const DWELL_GESTURE_BOOT_HOLD: u32 = 5;

const _: () = {
    assert!(DWELL_GESTURE_TAP == GestureKind::Tap as u32);
    assert!(DWELL_GESTURE_LONG_PRESS == GestureKind::LongPress as u32);
    assert!(DWELL_GESTURE_REPEAT == GestureKind::Repeat as u32);
    assert!(DWELL_GESTURE_PRESS == GestureKind::Press as u32);
    assert!(DWELL_GESTURE_RELEASE == GestureKind::Release as u32);
    assert!(DWELL_GESTURE_BOOT_HOLD == GestureKind::BootHold as u32);
    assert!(size_of::<dwell_action>() == size_of::<Action>());
};

/// The gestures of one keypad. You may move it with `memcpy`, but must then stop using the original.
#[repr(C)]
pub struct dwell_gestures {
    opaque_pointers: [*mut c_void; 4],
    #[cfg(target_arch = "avr")]
    opaque: [u8; 46],
    #[cfg(not(target_arch = "avr"))]
    opaque: [u32; 14],
}

#[repr(C)]
pub(crate) struct GesturesAndKeypad {
    gestures: Gestures<'static>,
    keypad: NonNull<dwell_keypad>,
}

impl Opaque for dwell_gestures {
    type Value = GesturesAndKeypad;
}

/// The times that all keys share, in ticks.
#[repr(C)]
pub struct dwell_gestures_config {
    /// The longest pause between the taps of one gesture. With 0, each tap stands alone.
    pub multi_tap: u32,
    /// With no table, the time between repeats after a long press, or 0 for none.
    pub repeat: u32,
    /// The longest time between two presses that are surely a chord. With 0, there are no chords but
    /// those of a table.
    pub chord: u32,
    pub reserved: [u32; 3],
}

/// A row of a table: something that one key or chord does. Leave the fields that you do not need 0.
#[repr(C)]
pub struct dwell_action {
    /// A key, or `DWELL_BOTH(a, b)` for a chord.
    pub key: u32,
    /// `DWELL_GESTURE_TAP`, `_LONG_PRESS`, `_PRESS`, `_RELEASE` or `_BOOT_HOLD`.
    pub kind: u16,
    /// For a TAP, how many, where 0 means 1. For a LONG_PRESS, how many come just before the hold.
    /// It is at most 255.
    pub taps: u16,
    /// How long a LONG_PRESS or a BOOT_HOLD is, or when a PRESS first repeats, where 0 means the
    /// keypad's `long_press`. For a RELEASE, the shortest hold that counts.
    pub held: u32,
    /// The time between the repeats of a PRESS, a LONG_PRESS or a BOOT_HOLD, or 0 for none.
    pub repeat: u32,
    /// If this is not 0, each repeat comes an eighth sooner than the last, down to this.
    pub fastest: u32,
}

/// Something that a finger did, or two.
#[repr(C)]
pub struct dwell_gesture {
    /// The key, or the lower key of a chord.
    pub key: u32,
    /// The higher key of a chord, or `DWELL_NO_KEY`.
    pub with_key: u32,
    /// `DWELL_GESTURE_TAP`, `_LONG_PRESS`, `_REPEAT`, `_PRESS`, `_RELEASE` or `_BOOT_HOLD`. Later
    /// releases may add kinds.
    pub kind: u32,
    /// The taps in a row, or the repeats that this one stands for, or else 1. Taps stop at 255, and
    /// repeats at 65,535.
    pub count: u32,
    /// The length of its latest hold, so far. It is 0 for a PRESS. It is also 0 for a TAP that had to wait
    /// until the next hold had ended, to see whether that was a second tap.
    pub duration: u32,
    /// `DWELL_KEYPAD_PARTIAL` if a stall touched it, and `_AT_START_UP` as for the keypad. `_MISSED`
    /// says that gestures near this one are late or were dropped, since the queue was full or a new
    /// table has no row for them.
    pub flags: u32,
    /// The index of its row, or `DWELL_NO_ACTION`. A REPEAT has that of the row that repeats.
    pub action: u32,
}

impl From<Gesture> for dwell_gesture {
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
            action: gesture.action.map_or(DWELL_NO_ACTION, |index| index as u32),
        }
    }
}

/// Starts looking for gestures on a keypad that has been through init, and must stay in place. The
/// config is copied. From now on, scan and take events only through `gestures`. The keypad's
/// `down`, `held_for`, `longest` and `clear` still work, and the two are one object to an interrupt.
/// Init empties the queue, and keys that are down give nothing more, not even a RELEASE.
///
/// Cost: proportional to the number of keys.
/// Errors: POINTER, UNINITIALIZED (the keypad), CONFIG (a `repeat` with no `long_press`, or a `chord`
/// above `long_press`).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dwell_gestures_init(
    gestures: *mut dwell_gestures,
    config: *const dwell_gestures_config,
    keypad: *mut dwell_keypad,
) -> dwell_status {
    // SAFETY: the crate's contract, for checked pointers. The header asks that the keypad stays.
    status(|| unsafe {
        let (gestures, given) = (required(gestures)?, required(config)?.as_ref());
        let keypad = required(keypad)?;
        let pad = object::get_again(keypad)?;
        config::reserved(given.reserved)?;
        let mut core = GesturesConfig::default();
        core.multi_tap = given.multi_tap;
        core.repeat = given.repeat;
        core.chord = given.chord;
        object::init(gestures, GesturesAndKeypad { gestures: Gestures::new(core, pad)?, keypad });
        Ok(())
    })
}

/// From now on, gives only what these rows list. The table is not copied, so it can be `const`, and must
/// stay in place and unchanged. With a `count` of 0 there is no table.
///
/// A menu may change tables at any time. Setting the table that is in use changes nothing.
/// - Gestures that you have not taken yet were recognised by the old table, and are looked up in the
///   new one. One that has no row there is dropped, and the next is flagged MISSED.
/// - A key that is down goes on under the new table, if it has been down for less than `long_press`,
///   and you have taken no gesture from this press.
/// - Any other key that is down gives only the RELEASE of its PRESS, if the new table has that row. So
///   the hold that opens a menu picks nothing in it.
///
/// Cost: proportional to the number of keys, plus the square of `count`.
/// Errors: POINTER, UNINITIALIZED, LENGTH (over 65,535 rows, or 255 on an AVR), KEY, and CONFIG for these:
/// - an unknown kind, a field that its kind does not use, or `fastest` above `repeat`;
/// - a double tap or a tap-then-hold with no `multi_tap`, or a needed `held` of 0 with no `long_press`;
/// - a `repeat` on any but a key's longest hold, or on both its PRESS and its LONG_PRESS;
/// - a key with both a PRESS row and a RELEASE row that sets `held`;
/// - a chord of a key with itself, or two equal rows;
/// - over 255 taps, or a BOOT_HOLD with `long_press_at_start_up`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dwell_gestures_set_actions(
    gestures: *mut dwell_gestures,
    actions: *const dwell_action,
    count: usize,
) -> dwell_status {
    // SAFETY: the crate's contract, for checked pointers. An `Action` has the fields of a
    // `dwell_action`, and takes any value in each. The header asks that the table and the keypad stay.
    status(|| unsafe {
        let actions = Buffer::new(actions.cast::<Action>(), count)?;
        let this = object::get_mut(gestures)?;
        Ok(this.gestures.set_actions(object::get_again(this.keypad)?, actions.slice()?)?)
    })
}

/// Does a `dwell_keypad_scan`, and queues each gesture that this decides. It may run in an interrupt.
///
/// Cost: that of the keypad's scan, plus a constant. For each key that goes down or up, or for which
/// something is due, it also passes over the table and the keys a few times.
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
        let keypad = object::get_again(this.keypad)?;
        Ok(this.gestures.scan(keypad, rows.of_length(keypad.row_count())?, now)?)
    })
}

/// Takes the oldest gesture. Call it until it returns EMPTY.
///
/// Cost: one pass over the table for each gesture.
/// Errors: POINTER, UNINITIALIZED, EMPTY (no gesture is waiting).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dwell_gestures_next(
    gestures: *mut dwell_gestures,
    out: *mut dwell_gesture,
) -> dwell_status {
    // SAFETY: the crate's contract, for checked pointers. The header asks that the keypad stays.
    status(|| unsafe {
        let (out, this) = (required(out)?, object::get_mut(gestures)?);
        out.write(
            this.gestures.take(object::get_again(this.keypad)?).ok_or(Refusal::Empty)?.into(),
        );
        Ok(())
    })
}

/// Gives the ticks that you may sleep, as `dwell_keypad_next_due` does. It also counts each action
/// that time alone can decide, and is 0 while a gesture waits.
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
            this.gestures.next_due(object::get(this.keypad.as_ptr())?).ok_or(Refusal::Empty)
        })
    }
}
