//! One switch: a line goes in, and out come whether it is down, the time held and one alarm.
//!
//! The `timeline` decides, by the `rules`, how much of each step is believed. A `contact` takes
//! that step and a level. Whoever turns its news into events is called a teller, and `plain` is
//! the one that a button and a keypad share. Nothing here uses 64-bit arithmetic or divides, since
//! it must suit an 8-bit CPU.

mod contact;
#[cfg(test)]
mod every_state;
mod flags;
pub(crate) mod plain;
mod rules;
mod timeline;
mod types;

pub use types::{KeypadConfig, KeypadEvent, KeypadEventKind};

pub(crate) use contact::Contact;
pub(crate) use flags::Flags;
pub(crate) use timeline::Timeline;

/// A time that never comes, since no hold is known to be this long.
pub(crate) const NEVER: u32 = u32::MAX;
