//! The button's struct and calls.

use dwell_core::Button;

use crate::keypad::{dwell_keypad_config, dwell_keypad_event};
use crate::object::{self, Opaque};
use crate::pointer::required;
use crate::status::{Refusal, dwell_status, status};

/// A button. It points to nothing, so you may copy it.
#[repr(C)]
pub struct dwell_button {
    #[cfg(target_arch = "avr")]
    opaque: [u8; 66],
    #[cfg(not(target_arch = "avr"))]
    opaque: [u32; 17],
}

impl Opaque for dwell_button {
    type Value = Button;
}

/// Starts a button. The config is a keypad's, and is copied.
///
/// Cost: constant.
/// Errors: POINTER, CONFIG (as for `dwell_keypad_init`).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dwell_button_init(
    button: *mut dwell_button,
    config: *const dwell_keypad_config,
) -> dwell_status {
    // SAFETY: the crate's contract, for checked pointers.
    status(|| unsafe {
        let (button, config) = (required(button)?, required(config)?.as_ref());
        object::init(button, Button::new(config.to_core()?)?);
        Ok(())
    })
}

/// Tells the button the level of its line, which is closed unless `closed` is 0. `now` is as for
/// `dwell_keypad_scan`.
///
/// Cost: constant.
/// Errors: POINTER, UNINITIALIZED.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dwell_button_scan(
    button: *mut dwell_button,
    closed: u32,
    now: u32,
) -> dwell_status {
    // SAFETY: the crate's contract, for checked pointers.
    status(|| unsafe { object::get_mut(button).map(|button| button.scan(closed != 0, now)) })
}

/// Takes the next event, whose `key` is 0. Call it after each scan, until it returns EMPTY. A button
/// has no queue, so it keeps only one hold that you have not taken. If it is pressed again
/// meanwhile, its events are flagged MISSED and PARTIAL.
///
/// Cost: constant.
/// Errors: POINTER, UNINITIALIZED, EMPTY (no event is waiting).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dwell_button_next(
    button: *mut dwell_button,
    out: *mut dwell_keypad_event,
) -> dwell_status {
    // SAFETY: the crate's contract, for checked pointers.
    status(|| unsafe {
        let out = required(out)?;
        out.write(object::get_mut(button)?.events().next().ok_or(Refusal::Empty)?.into());
        Ok(())
    })
}

/// Gives how long the button has been held, as `dwell_keypad_held_for` does.
///
/// Cost: constant.
/// Errors: POINTER, UNINITIALIZED, EMPTY (the button is up).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dwell_button_held_for(
    button: *const dwell_button,
    ticks: *mut u32,
) -> dwell_status {
    // SAFETY: the crate's contract.
    unsafe { object::answer(button, ticks, |button| button.held_for().ok_or(Refusal::Empty)) }
}

/// Gives the ticks that you may sleep, as `dwell_keypad_next_due` does.
///
/// Cost: constant.
/// Errors: POINTER, UNINITIALIZED, EMPTY (you may sleep until the line changes).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dwell_button_next_due(
    button: *const dwell_button,
    ticks: *mut u32,
) -> dwell_status {
    // SAFETY: the crate's contract.
    unsafe { object::answer(button, ticks, |button| button.next_due().ok_or(Refusal::Empty)) }
}
