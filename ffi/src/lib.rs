//! Dwell's C ABI. Each function checks its pointers, calls `dwell_core` and writes the result.
//!
//! The doc comments of public items become `include/dwell.h`, so they speak C.
//!
//! # Safety
//! Every function has one contract, the header's. A pointer that is aligned and not null points
//! to as many items as the call says. Outputs overlap nothing. Nobody else uses an object, or
//! changes an input, during a call.

#![no_std]
#![allow(non_camel_case_types, missing_docs, clippy::missing_safety_doc)]

#[cfg(feature = "std")]
extern crate std;

#[cfg(all(target_arch = "arm", target_os = "none"))]
mod aeabi;
mod array;
mod c;
mod object;
#[cfg(not(feature = "std"))]
mod panic;
mod pointer;

// Each of these is a section of `dwell.h.in`.
mod button;
mod config;
mod gestures;
mod keypad;
mod meter;
mod solvers;
mod status;
mod tracker;
mod version;

pub use button::*;
pub use config::*;
pub use gestures::*;
pub use keypad::*;
pub use meter::*;
pub use solvers::*;
pub use status::*;
pub use tracker::*;
pub use version::*;
