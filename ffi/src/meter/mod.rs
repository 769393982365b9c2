//! The meter.

mod calls;
mod slots;
mod types;

pub use calls::*;
pub use types::*;
