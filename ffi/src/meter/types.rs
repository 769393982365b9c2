//! The meter's structs and constants, and how they map to `core`'s.

use dwell_core::{Burst, BurstKind, Hold, KeyStats, MeterConfig, State};

use crate::c::c_void;
use crate::config::{self, dwell_clock};
use crate::status::Result;

/// The line is open. This and the next two states have the values that Linux evdev uses.
pub const DWELL_UP: u32 = 0;
/// The line has just closed.
pub const DWELL_DOWN: u32 = 1;
/// The line closed at some earlier time. Use it for auto-repeat, or for a key found down at
/// start-up.
pub const DWELL_STILL_DOWN: u32 = 2;

/// The hold began less than `chatter_gap` after the key's previous hold ended. It is still
/// measured.
pub const DWELL_HOLD_CHATTER: u32 = 1;
/// Part of the hold was not seen well, so it would not be measured if it ended now. Only
/// `dwell_meter_longest_open` shows such a hold.
pub const DWELL_HOLD_PARTIAL: u32 = 2;
/// The hold met a stall of over a 64th of its duration, or began with a misdated `DWELL_DOWN` for a
/// key that was down. It is still measured.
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

/// A meter. You may move it with `memcpy`, but must then stop using the original.
#[repr(C)]
pub struct dwell_meter {
    opaque_pointers: [*mut c_void; 6],
    opaque: [u32; 54],
}

/// A meter's memory for one key. Declare an array of them, and give it to init.
#[repr(C)]
pub struct dwell_key_slot {
    opaque: [u32; 34],
}

/// One edge, for `dwell_meter_feed`.
#[repr(C)]
pub struct dwell_edge {
    /// The clock's reading.
    pub time: u64,
    pub key: u32,
    /// `DWELL_UP`, `DWELL_DOWN` or `DWELL_STILL_DOWN`.
    pub state: u32,
}

/// One hold of a key.
#[repr(C)]
pub struct dwell_hold {
    /// The first edge of the press, in ticks since init.
    pub start: i64,
    /// In ticks.
    pub duration: u64,
    pub key: u32,
    /// Any of `DWELL_HOLD_*`. Later releases may add flags.
    pub flags: u32,
    /// The longest step between readings, from the last before the press to the one that found the
    /// release. It is 0 if `dwell_meter_edge` dated both. In any loop, `duration` is right to within
    /// this, plus a tick and any bounce, and a pause that was missed is shorter than this plus the window.
    pub resolution: u64,
}

impl From<&Hold> for dwell_hold {
    fn from(&Hold { start, duration, key, flags, resolution }: &Hold) -> Self {
        let bit = |set, flag| if set { flag } else { 0 };
        let flags = bit(flags.chatter, DWELL_HOLD_CHATTER)
            | bit(flags.partial, DWELL_HOLD_PARTIAL)
            | bit(flags.suspect, DWELL_HOLD_SUSPECT);
        Self { start, duration, key, flags, resolution }
    }
}

/// One burst of a key's line.
#[repr(C)]
pub struct dwell_burst {
    /// Its first edge, in ticks since init.
    pub start: i64,
    /// The ticks from its first edge to its last: the bounce time, or 0 for a clean edge.
    pub length: u64,
    pub key: u32,
    /// `DWELL_BURST_PRESS`, `_RELEASE` or `_GLITCH`.
    pub kind: u32,
}

impl From<&Burst> for dwell_burst {
    fn from(&Burst { start, length, key, kind, .. }: &Burst) -> Self {
        Self { start, length, key, kind: kind as u32 }
    }
}

/// How a meter is set up. Only the clock is required. Times are in ticks, and 0
/// turns each off.
///
/// Make both windows longer than any bounce, and shorter than any real tap or pause: 5 ms suits
/// good switches, and cheap ones can need 40. A stray contact that outlasts `press_debounce`
/// becomes part of the hold, so widen both windows together.
#[repr(C)]
pub struct dwell_meter_config {
    pub clock: dwell_clock,
    /// `DWELL_TIE_LARGEST_KEY` or `DWELL_TIE_SMALLEST_KEY`.
    pub tie: u32,
    /// How long a line must stay closed to end its burst.
    pub press_debounce: u32,
    /// How long a line must stay open to end its burst.
    pub release_debounce: u32,
    /// A hold is flagged CHATTER if it begins less than this after the key's previous one ended.
    pub chatter_gap: u32,
    pub reserved: [u32; 4],
    /// Gets each measured hold, from inside the call that ends it. It may be NULL. `hold` is valid
    /// only until it returns. It may use the meter's four `const` calls, which already see the key
    /// up and the hold counted. The other calls return BUSY. It must not throw, `longjmp`, init
    /// this meter, or change a buffer that the running call was given.
    pub on_hold: Option<unsafe extern "C" fn(user: *mut c_void, hold: *const dwell_hold)>,
    /// Passed to `on_hold`.
    pub user: *mut c_void,
}

impl dwell_meter_config {
    pub(crate) fn to_core(&self) -> Result<MeterConfig> {
        config::reserved(self.reserved)?;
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
    /// The shortest measured hold, or 0 while there is none.
    pub shortest: u64,
    /// The sum of the measured holds.
    pub total: u64,
    /// How long the key has been down, as of the previous reading, or 0. It finds a stuck key.
    pub held_for: u64,
    /// How long a burst has been in progress, or 0. It finds a noisy line.
    pub unsettled_for: u64,
    /// The number of measured holds.
    pub holds: u32,
    /// The edges that followed the first of a burst, spikes included. A perfect switch has none.
    pub bounces: u32,
    /// The bursts that left the key as it was, such as noise or a tap shorter than the window.
    pub glitches: u32,
    /// The measured holds that were flagged CHATTER.
    pub chatter: u32,
    /// The holds that were not seen well enough to time. They count nowhere else.
    pub unmeasured: u32,
    /// 1 if the key is down after debouncing, and 0 if it is up.
    pub down: u32,
    /// The longest bounce of a press or a release, which is what a data sheet limits. It stops at
    /// `UINT32_MAX`.
    pub longest_bounce: u64,
    /// The shortest time from a measured hold's release to the next press, or 0 while there is
    /// none, so a pause of under a tick reads 1. A few milliseconds mean that the key chatters.
    pub shortest_pause: u64,
    /// The largest `resolution` of a measured hold.
    pub resolution: u64,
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
            longest_bounce: stats.longest_bounce,
            shortest_pause: stats.shortest_pause.map_or(0, |pause| pause.max(1)),
            resolution: stats.resolution,
        }
    }
}
