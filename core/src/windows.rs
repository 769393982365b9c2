//! The limits, in debounce windows, that the keypad and the meter share.

/// A step of up to this many debounce windows is no stall, however quick the loop is.
pub(crate) const STALL_WINDOWS: u32 = 8;
/// A burst that is longer than this many windows is noise, and hides a key as a stall does.
pub(crate) const NOISE_WINDOWS: u32 = 16;
