//! What a meter's callers pass and get.

use crate::{Clock, Error, Tie};

/// How a [`Meter`](super::Meter) is set up. Times are in ticks, and 0 turns each off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct MeterConfig {
    /// The counter that readings come from.
    pub clock: Clock,
    /// Which key wins among equal holds.
    pub tie: Tie,
    /// How long a closed line must keep its level to end its burst.
    pub press_debounce: u32,
    /// How long an open line must keep its level to end its burst.
    pub release_debounce: u32,
    /// A hold that begins less than this after the key's previous one ended is chatter.
    pub chatter_gap: u32,
}

impl MeterConfig {
    /// No debounce and no chatter; the largest key wins a tie.
    pub const fn new(clock: Clock) -> Self {
        Self { clock, tie: Tie::LargestKey, press_debounce: 0, release_debounce: 0, chatter_gap: 0 }
    }

    /// Tells whether [`Meter::new`](super::Meter::new) would succeed, before any slot is made.
    ///
    /// # Errors
    /// [`Error::Length`] for no keys or more than a `u32` can number, and [`Error::Range`] if the
    /// clock cannot give `now`.
    pub fn check(&self, keys: usize, now: u64) -> Result<(), Error> {
        if keys == 0 || u32::try_from(keys).is_err() {
            return Err(Error::Length);
        }
        self.clock.read(now).map(drop)
    }
}

/// What a switch reports. A `bool` serves as one, with `true` for down, and so do Linux evdev's
/// values, 0 to 2.
///
/// ```
/// use dwell_core::{Clock, Error, Meter, MeterConfig, Slot};
///
/// let meter = Meter::new(MeterConfig::new(Clock::NEVER_WRAPS), vec![Slot::new(); 104], 0)?;
/// let mut input = meter.listen(|_hold| {}, |_burst| {});
/// input.edge(30, true, 100)?;
/// let value: i32 = 0; // as in an `input_event`
/// input.edge(30, value as u32, 180)?;
/// assert_eq!(meter.stats(30)?.longest, 80);
///
/// assert_eq!(input.edge(30, 3, 200), Err(Error::Range));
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

/// One report of a switch, for [`Listening::feed`](super::Listening::feed).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Edge<S = State> {
    /// The clock's reading.
    pub time: u64,
    /// The key that reports.
    pub key: u32,
    /// A [`State`], or a value that converts to one.
    pub state: S,
}

/// The time from a key's settled press to its settled release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hold {
    /// The first edge of the press, in ticks since the meter was made.
    pub start: i64,
    /// In ticks.
    pub duration: u64,
    /// The longest step between readings, from the last before the press to the one that found the
    /// release, or 0 if both came as edges. `duration` is right to within this, plus a tick and any
    /// bounce. A pause that was missed is shorter than this plus the window.
    pub resolution: u64,
    /// The key that was held.
    pub key: u32,
    /// What was odd about it.
    pub flags: Flags,
}

/// What was odd about a [`Hold`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Flags {
    /// It began less than `chatter_gap` after the key's previous hold ended.
    pub chatter: bool,
    /// Part of it was not seen well, so it would not be measured if it ended now.
    pub partial: bool,
    /// It met a stall of over a 64th of its duration, or began with a misdated repeat of a press.
    pub suspect: bool,
}

/// The changes of one line, from its first until it has kept one level for its window.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Burst {
    /// Its first edge, in ticks since the meter was made.
    pub start: i64,
    /// The ticks from its first edge to its last: the bounce time, or 0 for a clean edge.
    pub length: u64,
    /// Whose line it was.
    pub key: u32,
    /// What it did to the key.
    pub kind: BurstKind,
}

/// What a [`Burst`] did to its key. A key's presses and releases always alternate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BurstKind {
    /// The key is now up.
    Release = 0,
    /// The key is now down.
    Press = 1,
    /// It left the key as it was.
    Glitch = 2,
}

/// What a meter knows of one key. Durations are in ticks, and counts stop at `u32::MAX`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct KeyStats {
    /// The longest measured hold, or 0 while there is none.
    pub longest: u64,
    /// The shortest measured hold, or 0 while there is none.
    pub shortest: u64,
    /// The sum of the measured holds.
    pub total: u64,
    /// The largest [`resolution`](Hold::resolution) of a measured hold.
    pub resolution: u64,
    /// While the key is down: from its press to the previous reading. Large for a stuck key.
    pub held_for: Option<u64>,
    /// During a burst: from its first edge to the previous reading. Large for a noisy line.
    pub unsettled_for: Option<u64>,
    /// Measured holds.
    pub holds: u32,
    /// Changes of the line after the first of a burst.
    pub bounces: u32,
    /// Bursts that left the key as it was.
    pub glitches: u32,
    /// Measured holds that were flagged as chatter.
    pub chatter: u32,
    /// Holds that were not seen well enough to time.
    pub unmeasured: u32,
    /// The longest burst of a press or a release. It stops at `u32::MAX`.
    pub longest_bounce: u64,
    /// The shortest time from a measured hold's release to the next press.
    pub shortest_pause: Option<u64>,
}
