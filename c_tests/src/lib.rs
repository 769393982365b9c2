//! One Rust test for each line of `tests/list.h`.

#![cfg(test)]

use std::ffi::{CStr, c_char};

// Only C calls the library, so Rust must be told to link it.
use dwell as _;

macro_rules! c_test {
    ($(#[$attribute:meta])? $name:ident) => {
        #[test]
        $(#[$attribute])?
        fn $name() {
            unsafe extern "C" {
                safe fn $name() -> *const c_char;
            }
            let failure = $name();
            // SAFETY: a test that fails returns a string that is never freed.
            assert!(failure.is_null(), "{}", unsafe { CStr::from_ptr(failure) }.to_string_lossy());
        }
    };
}

include!(concat!(env!("OUT_DIR"), "/tests.rs"));
