//! The keypad.

mod calls;
mod types;

pub use calls::*;
pub use types::*;
