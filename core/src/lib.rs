//! Which key was held longest, and for how long?
//!
//! A key is any small integer: a button, a stage of a main loop, an interrupt.
//!
//! - [`slowest_key`] and [`longest_push`] answer for a whole log in one call.
//! - [`Tracker`] gives the same answer live, on a hardware counter that wraps.
//! - [`Meter`] measures real switches, which overlap, bounce and stick.
//!
//! Nothing here allocates, locks, panics or uses floating point.

#![cfg_attr(not(test), no_std)]
#![deny(unsafe_code)]

mod clock;
mod error;
mod log;
mod meter;
mod search;
mod solvers;
mod tie;
mod tracker;

pub use clock::Clock;
pub use error::{Error, LogError};
pub use log::{Event, Longest};
pub use meter::{
    Burst, BurstKind, Edge, Flags, Hold, KeyStats, Listening, Meter, MeterConfig, Slot, State,
};
pub use solvers::{longest_push, slowest_key};
pub use tie::Tie;
pub use tracker::Tracker;
