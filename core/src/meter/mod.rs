//! True hold times from real switches: the meter, and what it holds.
//!
//! State is in `Cell`s, so that a callback can read the meter in the middle of a call that changes
//! it. No `&mut` exists that such a read could alias, whether it comes from Rust or from C.

mod active;
mod burst;
mod changes;
mod config;
mod edge;
mod hold;
mod key;
mod limits;
mod listening;
mod longest;
mod queries;
mod slot;
mod stats;
mod timeline;

pub use burst::{Burst, BurstKind};
pub use config::MeterConfig;
pub use edge::{Edge, State};
pub use hold::{Flags, Hold};
pub use listening::Listening;
pub use slot::Slot;
pub use stats::KeyStats;

use core::cell::Cell;

use crate::{Clock, Error, LogError, Tie};
use active::Activity;
use timeline::{Moment, Time};

/// Measures how long each key is held, though keys overlap, bounce and lose events.
///
/// `S` holds a slot for each key: an array, a `Vec` or a mutable slice, say. Calls that
/// can end a hold pass it to their `on_hold`, which may read the meter.
///
/// ```
/// use dwell_core::State::{Down, Up};
/// use dwell_core::{Clock, Meter, MeterConfig, Slot};
///
/// let mut config = MeterConfig::new(Clock::wrapping(u32::MAX.into())?);
/// (config.press_debounce, config.release_debounce) = (5, 5);
/// let meter = Meter::new(config, [const { Slot::new() }; 4], 0)?;
///
/// let mut holds = Vec::new();
/// for (state, now) in [(Down, 100), (Up, 101), (Down, 102), (Up, 300)] {
///     meter.edge(2, state, now, |hold| holds.push(hold.duration))?;
/// }
/// meter.tick(305, |hold| holds.push(hold.duration))?;
/// assert_eq!(holds, [200]);
/// assert_eq!(meter.stats(2)?.bounces, 2);
/// # Ok::<(), dwell_core::Error>(())
/// ```
///
/// # In a `static`, shared with an interrupt
/// A meter is `Send`, so a mutex can hold it. Its calls take `&self`, so it needs no `RefCell`.
///
/// ```
/// use core::cell::OnceCell;
/// use critical_section::Mutex;
/// use dwell_core::{Clock, Error, Meter, MeterConfig, Slot};
///
/// static METER: Mutex<OnceCell<Meter<[Slot; 4]>>> = Mutex::new(OnceCell::new());
///
/// fn timer_interrupt(pins: u32, now: u64) -> Result<(), Error> {
///     critical_section::with(|cs| match METER.borrow(cs).get() {
///         Some(meter) => meter.scan(&[pins], now, |_| {}),
///         None => Ok(()),
///     })
/// }
///
/// let meter = Meter::new(MeterConfig::new(Clock::wrapping(0xFFFF)?), Default::default(), 0)?;
/// critical_section::with(|cs| _ = METER.borrow(cs).set(meter));
/// # for (pins, now) in [(0, 0), (0b100, 10), (0, 90)] { timer_interrupt(pins, now)?; }
///
/// let longest = critical_section::with(|cs| METER.borrow(cs).get()?.longest());
/// assert_eq!(longest.map(|hold| (hold.key, hold.duration)), Some((2, 80)));
/// # Ok::<(), Error>(())
/// ```
///
/// It is not `Sync`, so the compiler refuses a `static` with no mutex:
///
/// ```compile_fail,E0277
/// use dwell_core::{Meter, Slot};
///
/// static METER: Option<Meter<[Slot; 4]>> = None;
/// ```
///
/// # Errors
/// A refused call changes nothing. Each call that changes the meter gives [`Error::Busy`] from
/// inside a callback, or once one has panicked. Each that takes `now` gives [`Error::Range`] for a
/// reading that the clock cannot give.
#[derive(Debug)]
// In this order, since a Cortex-M0 loads only the first 32 bytes in one instruction.
#[repr(C)]
pub struct Meter<S> {
    /// Set while a callback runs.
    busy: Cell<bool>,
    /// Whether a scan has told of every key, since the meter was made or resynced.
    scanned: Cell<bool>,
    /// Whether a step back was ever accepted, so that a change may be dated after `previous`.
    stepped_back: Cell<bool>,
    // The config is taken apart, since its padding would not fit in the C ABI's bytes.
    tie: Tie,
    press_debounce: u32,
    release_debounce: u32,
    chatter_gap: u32,
    min_pulse: Cell<u32>,
    max_step: Cell<u32>,
    activity: Activity,
    slots: S,
    clock: Clock,
    /// The last reading that was accepted.
    previous: Cell<Moment>,
    longest: Cell<Option<Hold>>,
}

impl<S: AsRef<[Slot]>> Meter<S> {
    /// Starts a meter at `now`, with every key open and up.
    ///
    /// # Errors
    /// Those of [`MeterConfig::check`].
    #[inline(always)]
    pub fn new(config: MeterConfig, mut slots: S, now: u64) -> Result<Self, Error>
    where
        S: AsMut<[Slot]>,
    {
        config.check(slots.as_ref().len(), now)?;
        slots.as_mut().fill_with(|| const { Slot::new() });
        Self::with_unused_slots(config, slots, now)
    }

    /// [`new`](Self::new) for slots that come straight from [`Slot::new`], so that none is written
    /// twice. Slots that a meter has used give meaningless results.
    #[inline(always)]
    pub fn with_unused_slots(config: MeterConfig, slots: S, now: u64) -> Result<Self, Error> {
        config.check(slots.as_ref().len(), now)?;
        let MeterConfig { clock, tie, press_debounce, release_debounce, chatter_gap } = config;
        Ok(Self {
            busy: Cell::new(false),
            scanned: Cell::new(false),
            stepped_back: Cell::new(false),
            tie,
            press_debounce,
            release_debounce,
            chatter_gap,
            min_pulse: Cell::new(0),
            max_step: Cell::new(0),
            activity: Activity::default(),
            slots,
            clock,
            previous: Cell::new(Moment { reading: clock.read(now)?, time: Time(0) }),
            longest: Cell::new(None),
        })
    }

    /// Reports the state of one key, in constant time. Edges need to be in order per key only.
    ///
    /// # Errors
    /// [`Error::Key`] if it has no slot, [`Error::Range`] for an unknown state, and
    /// [`Error::Order`] for a change that is dated before the key's previous one. On a wrapping
    /// clock or with a `max_step`, a closing edge of that kind is a new press instead.
    pub fn edge(
        &self,
        key: u32,
        state: impl TryInto<State>,
        now: u64,
        on_hold: impl FnMut(&Hold),
    ) -> Result<(), Error> {
        self.listen(on_hold, |_| {}).edge(key, state, now)
    }

    /// Does an [`edge`](Self::edge) for each entry.
    ///
    /// # Errors
    /// It stops at the first entry that `edge` refuses, and keeps those before.
    pub fn feed(
        &self,
        edges: impl IntoIterator<Item = Edge<impl TryInto<State>>>,
        on_hold: impl FnMut(&Hold),
    ) -> Result<(), LogError> {
        self.listen(on_hold, |_| {}).feed(edges)
    }

    /// Reports the level of every key: key `k` is closed if bit `k % 32` of `down_bits[k / 32]` is
    /// set. It does what [`edge`](Self::edge) does for each, except that it flags nothing suspect,
    /// and that a key not yet reported is [`State::StillDown`] if closed, and counts nothing if
    /// open. It visits only the keys that change or are in a burst.
    ///
    /// # Errors
    /// [`Error::Length`] unless there is one word for each 32 keys, rounded up, and
    /// [`Error::Order`] if `edge` would give that for any key.
    pub fn scan(
        &self,
        down_bits: &[u32],
        now: u64,
        on_hold: impl FnMut(&Hold),
    ) -> Result<(), Error> {
        self.listen(on_hold, |_| {}).scan(down_bits, now)
    }

    /// Ends every burst that is due, in key order. A step back is taken for a stale reading, and
    /// ignored. A tick that overtakes queued edges can split a burst.
    pub fn tick(&self, now: u64, on_hold: impl FnMut(&Hold)) -> Result<(), Error> {
        self.listen(on_hold, |_| {}).tick(now)
    }

    /// Ends every burst, due or not, in key order: for the end of a log.
    pub fn flush(&self, on_hold: impl FnMut(&Hold)) -> Result<(), Error> {
        self.listen(on_hold, |_| {}).flush()
    }

    /// Starts afresh after lost events or a stopped clock: flushes, drops holds in progress as
    /// unmeasured, and sets every key open and up. Statistics are kept. A step back adds no time.
    pub fn resync(&self, now: u64, on_hold: impl FnMut(&Hold)) -> Result<(), Error> {
        self.listen(on_hold, |_| {}).resync(now)
    }

    /// The same calls, with a second callback that gets every burst as it ends: presses for a user
    /// interface, and bounce times for a test rig.
    ///
    /// ```
    /// use dwell_core::{BurstKind, Clock, Meter, MeterConfig, Slot};
    ///
    /// let meter = Meter::new(MeterConfig::new(Clock::NEVER_WRAPS), [Slot::new()], 0)?;
    /// let mut kinds = Vec::new();
    /// let mut keypad = meter.listen(|_hold| {}, |burst| kinds.push(burst.kind));
    /// for (down_bits, now) in [(0, 0), (1, 10), (0, 90)] {
    ///     keypad.scan(&[down_bits], now)?;
    /// }
    /// assert_eq!(kinds, [BurstKind::Press, BurstKind::Release]);
    /// # Ok::<(), dwell_core::Error>(())
    /// ```
    pub fn listen<H: FnMut(&Hold), B: FnMut(&Burst)>(
        &self,
        on_hold: H,
        on_burst: B,
    ) -> Listening<'_, S, H, B> {
        Listening { meter: self, on_hold, on_burst }
    }

    /// Forgets the statistics and the longest hold, and nothing else.
    pub fn clear(&self) -> Result<(), Error> {
        self.check_not_busy()?;
        self.longest.set(None);
        for slot in self.slots() {
            slot.tally.clear();
        }
        Ok(())
    }

    fn check_not_busy(&self) -> Result<(), Error> {
        if self.is_busy() { Err(Error::Busy) } else { Ok(()) }
    }

    fn slots(&self) -> &[Slot] {
        self.slots.as_ref()
    }

    fn slot(&self, key: u32) -> Result<&Slot, Error> {
        usize::try_from(key).ok().and_then(|key| self.slots().get(key)).ok_or(Error::Key)
    }
}
