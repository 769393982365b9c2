//! The meter.

mod calls;
mod slots;
mod storage;
mod types;

pub use calls::*;
pub use types::*;
