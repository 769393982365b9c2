//! Statuses, and how `core`'s errors map to them.

use dwell_core::Error;

use crate::c::c_char;

/// `DWELL_OK`, or a negative `DWELL_ERROR_*`. Later releases may add errors.
pub type dwell_status = i32;

/// The call succeeded.
pub const DWELL_OK: dwell_status = 0;
/// There is nothing to report.
pub const DWELL_ERROR_EMPTY: dwell_status = -1;
/// A pointer is NULL or misaligned.
pub const DWELL_ERROR_POINTER: dwell_status = -2;
/// A count of keys, rows or words is wrong, or a length overflows the address space.
pub const DWELL_ERROR_LENGTH: dwell_status = -3;
/// Time went backwards.
pub const DWELL_ERROR_ORDER: dwell_status = -4;
/// A reading is outside the clock's range, or an edge has an unknown state.
pub const DWELL_ERROR_RANGE: dwell_status = -5;
/// The keypad or meter has no such key.
pub const DWELL_ERROR_KEY: dwell_status = -6;
/// A setting is invalid, or a reserved field is not zero.
pub const DWELL_ERROR_CONFIG: dwell_status = -7;
/// The object is all zero, so no init has succeeded on it. Dwell cannot detect other garbage.
pub const DWELL_ERROR_UNINITIALIZED: dwell_status = -8;
/// A call that changes a meter was made from inside its `on_hold` or `on_burst`.
pub const DWELL_ERROR_BUSY: dwell_status = -9;

/// Returns a few words of English for any status. The text is static, and never NULL.
#[unsafe(no_mangle)]
pub extern "C" fn dwell_status_text(status: dwell_status) -> *const c_char {
    let text = match status {
        DWELL_OK => c"ok",
        DWELL_ERROR_EMPTY => c"nothing to report",
        DWELL_ERROR_POINTER => c"NULL or misaligned pointer",
        DWELL_ERROR_LENGTH => c"wrong length",
        DWELL_ERROR_ORDER => c"time went backwards",
        DWELL_ERROR_RANGE => c"reading or state out of range",
        DWELL_ERROR_KEY => c"no slot for this key",
        DWELL_ERROR_CONFIG => c"invalid config",
        DWELL_ERROR_UNINITIALIZED => c"not initialized",
        DWELL_ERROR_BUSY => c"called from inside a callback",
        _ => c"unknown status",
    };
    text.as_ptr()
}

/// A status other than `DWELL_OK`. No variant is 0, so a `Result` converts to a status for free.
#[repr(i8)]
pub(crate) enum Refusal {
    Empty = DWELL_ERROR_EMPTY as i8,
    Pointer = DWELL_ERROR_POINTER as i8,
    Length = DWELL_ERROR_LENGTH as i8,
    Order = DWELL_ERROR_ORDER as i8,
    Range = DWELL_ERROR_RANGE as i8,
    Key = DWELL_ERROR_KEY as i8,
    Config = DWELL_ERROR_CONFIG as i8,
    Uninitialized = DWELL_ERROR_UNINITIALIZED as i8,
    Busy = DWELL_ERROR_BUSY as i8,
}

pub(crate) type Result<T = ()> = core::result::Result<T, Refusal>;

impl From<Error> for Refusal {
    #[inline(always)]
    fn from(error: Error) -> Self {
        match error {
            Error::Empty => Self::Empty,
            Error::Length => Self::Length,
            Error::Order => Self::Order,
            Error::Range => Self::Range,
            Error::Key => Self::Key,
            Error::Busy => Self::Busy,
            Error::Config => Self::Config,
        }
    }
}

/// Runs the body of an exported function, so that it can use `?`.
#[inline(always)]
pub(crate) fn status(body: impl FnOnce() -> Result) -> dwell_status {
    match body() {
        Ok(()) => DWELL_OK,
        Err(refusal) => refusal as dwell_status,
    }
}
