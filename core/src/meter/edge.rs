//! What a meter is told.

use super::slot::Line;
use crate::Error;

/// What a switch reports. It converts from Linux evdev's values, 0 to 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum State {
    /// Released.
    Up = 0,
    /// Pressed.
    Down = 1,
    /// Auto-repeat, or found down at start-up.
    StillDown = 2,
}

impl State {
    pub(super) fn line(self) -> Line {
        if self == Self::Up { Line::Open } else { Line::Closed }
    }
}

impl TryFrom<u32> for State {
    type Error = Error;

    fn try_from(value: u32) -> Result<Self, Error> {
        match value {
            0 => Ok(Self::Up),
            1 => Ok(Self::Down),
            2 => Ok(Self::StillDown),
            _ => Err(Error::Range),
        }
    }
}

/// One report of a switch, for [`Meter::feed`](super::Meter::feed).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Edge<S = State> {
    /// The clock's reading.
    pub time: u64,
    /// The key that reports.
    pub key: u32,
    /// A [`State`], or a value that converts to one.
    pub state: S,
}
