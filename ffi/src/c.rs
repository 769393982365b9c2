//! C's types: `libc`'s on a hosted system, and `core`'s where there is no C library to describe.

#[cfg(not(any(unix, windows)))]
pub(crate) use core::ffi::{c_char, c_void};
#[cfg(any(unix, windows))]
pub(crate) use libc::{c_char, c_void};
