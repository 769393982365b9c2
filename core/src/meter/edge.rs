//! What a meter is told.

use super::slot::Line;
use crate::Error;

/// What a switch reports. A `bool` serves as one, with `true` for down, and so do Linux evdev's
/// values, 0 to 2.
///
/// ```
/// use dwell_core::{Clock, Error, Meter, MeterConfig, Slot};
///
/// let meter = Meter::new(MeterConfig::new(Clock::NEVER_WRAPS), vec![Slot::new(); 104], 0)?;
/// meter.edge(30, true, 100, |_| {})?;
/// let value: i32 = 0; // as in an `input_event`
/// meter.edge(30, value as u32, 180, |_| {})?;
/// assert_eq!(meter.stats(30)?.longest, 80);
///
/// assert_eq!(meter.edge(30, 3, 200, |_| {}), Err(Error::Range));
/// # Ok::<(), Error>(())
/// ```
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

impl From<bool> for State {
    fn from(down: bool) -> Self {
        if down { Self::Down } else { Self::Up }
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
