//! The meter's structs and constants, and how they map to `core`'s.

use dwell_core::{Burst, BurstKind, Hold, KeyStats, MeterConfig, State};

use crate::c::c_void;
use crate::config::{self, dwell_clock};
use crate::status::Result;

/// The key was released. The three states have Linux evdev's values.
pub const DWELL_UP: u32 = 0;
/// The key was pressed.
pub const DWELL_DOWN: u32 = 1;
/// Auto-repeat, or the key was found down at start-up.
pub const DWELL_STILL_DOWN: u32 = 2;

/// The hold began less than `chatter_gap` after the key's previous hold ended.
pub const DWELL_HOLD_CHATTER: u32 = 1;
/// The press was not seen, so the true duration is at least this one. Only
/// `dwell_meter_longest_open` shows such a hold. CHATTER and SUSPECT holds are measured.
pub const DWELL_HOLD_PARTIAL: u32 = 2;
/// The key was pressed again while down, so a release may have been lost.
pub const DWELL_HOLD_SUSPECT: u32 = 4;

/// The burst released the key.
pub const DWELL_BURST_RELEASE: u32 = 0;
/// The burst pressed the key.
pub const DWELL_BURST_PRESS: u32 = 1;
/// The burst left the key as it was.
pub const DWELL_BURST_GLITCH: u32 = 2;

const _: () = {
    assert!(DWELL_BURST_RELEASE == BurstKind::Release as u32);
    assert!(DWELL_BURST_PRESS == BurstKind::Press as u32);
    assert!(DWELL_BURST_GLITCH == BurstKind::Glitch as u32);
    assert!(DWELL_UP == State::Up as u32);
    assert!(DWELL_DOWN == State::Down as u32);
    assert!(DWELL_STILL_DOWN == State::StillDown as u32);
};

/// Measures how long real keys are held. It may be moved, but never duplicated.
/// In the costs of its calls, a word is 32 keys, and a key is active while down or in a burst.
#[repr(C)]
pub struct dwell_meter {
    opaque: [u64; 20],
}

/// A meter's memory for one key. Declare an array of them, and give it to init.
#[repr(C)]
pub struct dwell_key_slot {
    opaque: [u64; 10],
}

/// One report of a switch.
#[repr(C)]
pub struct dwell_edge {
    /// The clock's reading.
    pub time: u64,
    pub key: u32,
    /// `DWELL_UP`, `DWELL_DOWN` or `DWELL_STILL_DOWN`.
    pub state: u32,
}

/// The time from a key's settled press to its settled release.
#[repr(C)]
pub struct dwell_hold {
    /// The first edge of the press, in ticks since init.
    pub start: i64,
    /// In ticks.
    pub duration: u64,
    pub key: u32,
    /// Any of `DWELL_HOLD_*`. Later releases may add flags.
    pub flags: u32,
}

impl From<&Hold> for dwell_hold {
    fn from(&Hold { start, duration, key, flags }: &Hold) -> Self {
        let bit = |set, flag| if set { flag } else { 0 };
        let flags = bit(flags.chatter, DWELL_HOLD_CHATTER)
            | bit(flags.partial, DWELL_HOLD_PARTIAL)
            | bit(flags.suspect, DWELL_HOLD_SUSPECT);
        Self { start, duration, key, flags }
    }
}

/// The changes of one key's line, from the first until it has stayed put for its window.
#[repr(C)]
pub struct dwell_burst {
    /// Its first edge, in ticks since init.
    pub start: i64,
    /// The ticks from its first edge to its last: the bounce time, or 0 for a clean edge.
    pub length: u64,
    pub key: u32,
    /// A `DWELL_BURST_*`.
    pub kind: u32,
}

impl From<&Burst> for dwell_burst {
    fn from(&Burst { start, length, key, kind, .. }: &Burst) -> Self {
        Self { start, length, key, kind: kind as u32 }
    }
}

/// A key's line is its raw level, open or closed. The changes of a line gather in a burst, which is
/// due to end once the line has stayed put for its window. Only then does the key count as down or
/// up, but as of the burst's first edge: a longer window delays a report, and changes no duration.
/// Windows and the gap are in ticks, and 0 turns each off. 5 ms suits most switches.
#[repr(C)]
pub struct dwell_meter_config {
    pub clock: dwell_clock,
    /// A `DWELL_TIE_*`.
    pub tie: u32,
    /// The window for a closed line: how long it must stay closed to make a press.
    pub press_debounce: u32,
    /// The window for an open line: how long it must stay open to make a release.
    pub release_debounce: u32,
    /// See `DWELL_HOLD_CHATTER`.
    pub chatter_gap: u32,
    pub reserved: [u32; 4],
    /// Gets each measured hold, from inside the call that ends it, and may be NULL. `hold` lasts
    /// only until it returns. It may use the meter's four `const` calls, which
    /// see the key up and the hold counted; the others return BUSY. It must not throw, `longjmp`,
    /// init this meter or change a buffer that the running call was given.
    pub on_hold: Option<unsafe extern "C" fn(user: *mut c_void, hold: *const dwell_hold)>,
    /// Passed to `on_hold`.
    pub user: *mut c_void,
}

impl dwell_meter_config {
    pub(crate) fn to_core(&self) -> Result<MeterConfig> {
        config::reserved(&self.reserved)?;
        let mut core = MeterConfig::new(config::clock(&self.clock)?);
        core.tie = config::tie(self.tie)?;
        core.press_debounce = self.press_debounce;
        core.release_debounce = self.release_debounce;
        core.chatter_gap = self.chatter_gap;
        Ok(core)
    }
}

/// What a meter knows of one key. Durations are in ticks, and counts stop at `UINT32_MAX`.
#[repr(C)]
pub struct dwell_key_stats {
    /// The longest measured hold, or 0 while there is none.
    pub longest: u64,
    /// The shortest, likewise.
    pub shortest: u64,
    /// The sum of the measured holds.
    pub total: u64,
    /// From the press to the previous reading, or 0 while up. Large for a stuck key.
    pub held_for: u64,
    /// From a pending burst's first edge to the previous reading, or 0. Large for a noisy line.
    pub unsettled_for: u64,
    /// Measured holds.
    pub holds: u32,
    /// Changes of the line after the first of a burst, spikes included: 0 for a perfect switch.
    pub bounces: u32,
    /// Bursts that left the key as it was: spikes, dropouts, and taps shorter than the window.
    pub glitches: u32,
    /// Measured holds flagged CHATTER.
    pub chatter: u32,
    /// Holds whose press or release was not seen. They count nowhere else.
    pub unmeasured: u32,
    /// 1 if the key is down, after debouncing, and else 0.
    pub down: u32,
    pub reserved: [u32; 4],
}

impl From<KeyStats> for dwell_key_stats {
    fn from(stats: KeyStats) -> Self {
        Self {
            longest: stats.longest,
            shortest: stats.shortest,
            total: stats.total,
            held_for: stats.held_for.unwrap_or(0),
            unsettled_for: stats.unsettled_for.unwrap_or(0),
            holds: stats.holds,
            bounces: stats.bounces,
            glitches: stats.glitches,
            chatter: stats.chatter,
            unmeasured: stats.unmeasured,
            down: stats.held_for.is_some().into(),
            reserved: [0; 4],
        }
    }
}
