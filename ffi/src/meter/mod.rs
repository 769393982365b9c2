//! The meter.

mod calls;
mod storage;
mod types;

pub use calls::*;
pub use types::*;
