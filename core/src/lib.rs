//! Which key was held longest, and for how long?
//!
//! A key is any small integer: a button, a stage of a main loop, an interrupt.
//!
//! - [`slowest_key`] and [`longest_push`] answer for a whole log in one call.
//! - [`Tracker`] gives the same answer live, on a hardware counter that wraps.
//! - [`Button`] and [`Keypad`] give a product the presses and hold times of switches, which bounce.
//! - [`Gestures`] turns those into the actions of a table: taps, holds, repeats and chords.
//! - [`Meter`] gives a test rig statistics on such switches.
//!
//! Nothing here allocates, locks, panics or uses floating point.

#![cfg_attr(not(test), no_std)]
#![deny(unsafe_code)]

mod bits;
mod button;
mod clock;
mod error;
mod gestures;
#[cfg(feature = "kernels")]
#[doc(hidden)]
pub mod kernels;
mod keypad;
mod meter;
mod packed;
mod search;
mod solvers;
mod switch;
mod tie;
mod tracker;
mod windows;

pub use button::Button;
pub use clock::Clock;
pub use error::{Error, LogError};
pub use gestures::{Action, Gesture, GestureKind, Gestures, GesturesConfig};
pub use keypad::{Keypad, KeypadKey};
pub use meter::{
    Burst, BurstKind, Edge, Flags, Hold, KeyStats, Listening, Meter, MeterConfig, Slot, State,
};
pub use search::log::{Event, Longest};
pub use solvers::{longest_push, slowest_key};
pub use switch::{KeypadConfig, KeypadEvent, KeypadEventKind};
pub use tie::Tie;
pub use tracker::Tracker;
