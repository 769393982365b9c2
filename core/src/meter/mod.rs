//! True hold times from real switches, and statistics on them.
//!
//! Each file owns some of the state, and imports only from those below it:
//!
//! | File        | Owns                                                       |
//! |-------------|------------------------------------------------------------|
//! | `listening` | The calls that report edges and time, and the longest hold |
//! | `active`    | Which keys a call must visit                               |
//! | `slot`      | One key's state machine, with its `stats`                  |
//! | `rules`     | The settings, and their checks                             |
//! | `timeline`  | The clock and the previous reading                         |
//! | `types`     | What callers pass and get                                  |
//!
//! State is in `Cell`s, so that a callback can read the meter in the middle of a call that changes
//! it. No `&mut` exists that such a read could alias, whether it comes from Rust or from C.

mod active;
mod listening;
mod rules;
mod slot;
mod stats;
mod timeline;
mod types;

pub use listening::Listening;
pub use slot::Slot;
pub use types::{Burst, BurstKind, Edge, Flags, Hold, KeyStats, MeterConfig, State};

use crate::{Error, LogError};
use listening::Parts;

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
pub struct Meter<S>(Parts<S>);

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
    /// twice. Slots that a meter has used give meaningless results, but no panic.
    #[inline(always)]
    pub fn with_unused_slots(config: MeterConfig, slots: S, now: u64) -> Result<Self, Error> {
        config.check(slots.as_ref().len(), now)?;
        Ok(Self(Parts::new(&config, slots, now)?))
    }

    /// Sets the noise filter and the stall limit, in ticks. Both start as 0, which turns each off.
    ///
    /// An edge that is undone less than `min_pulse` later is a spike. A spike that began its burst
    /// ends that burst as a glitch, and other spikes only count as bounces.
    ///
    /// With a `max_step`, you promise a reading that often while any key is down or in a burst. A
    /// larger step, forward or back, is a jump. It adds no time and ends every burst, and each hold
    /// that it touches counts as unmeasured.
    ///
    /// # Errors
    /// [`Error::Config`] for a `min_pulse` above either window, or a `max_step` of 1 or of a whole
    /// period of the clock or more.
    pub fn set_limits(&self, min_pulse: u32, max_step: u32) -> Result<(), Error> {
        self.0.check_not_busy()?;
        self.0.rules.set_limits(min_pulse, max_step, self.0.timeline.period())
    }

    /// Keeps these doubtful holds out of the results. It starts off.
    ///
    /// - [`State::Down`] for a key that is down and settled means that its release was lost. That
    ///   hold counts as unmeasured, and the edge begins a new one, which is flagged suspect.
    /// - A closing edge that is dated before the key's previous change, if it is accepted at all,
    ///   begins a hold that counts as unmeasured.
    /// - [`resync`](Self::resync) counts a hold as unmeasured even if its release is pending.
    /// - No hold is chatter because of one that ended before a jump, or in it.
    ///
    /// ```
    /// use dwell_core::{Clock, Meter, MeterConfig, Slot};
    ///
    /// let meter = Meter::new(MeterConfig::new(Clock::NEVER_WRAPS), [Slot::new()], 0)?;
    /// meter.set_strict(true)?;
    /// for (down, now) in [(true, 100), (true, 60_000), (false, 60_080)] {
    ///     meter.edge(0, down, now, |_| {})?;
    /// }
    /// assert_eq!(meter.longest().map(|hold| hold.duration), Some(80));
    /// assert_eq!(meter.stats(0)?.unmeasured, 1);
    /// # Ok::<(), dwell_core::Error>(())
    /// ```
    pub fn set_strict(&self, strict: bool) -> Result<(), Error> {
        self.0.check_not_busy()?;
        self.0.rules.set_strict(strict);
        Ok(())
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
    /// set. It works like an [`edge`](Self::edge) for each key, but flags no hold as suspect. A key
    /// that is closed when first reported was pressed at an unknown time, so that hold is not
    /// measured.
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
        Listening::new(&self.0, on_hold, on_burst)
    }

    /// Forgets the statistics and the longest hold, and nothing else.
    pub fn clear(&self) -> Result<(), Error> {
        self.0.check_not_busy()?;
        self.0.forget_longest();
        self.0.keys.slots().iter().for_each(Slot::clear_stats);
        Ok(())
    }

    /// The longest measured hold. Among equals the tie rule decides, then the first to end.
    pub fn longest(&self) -> Option<Hold> {
        self.0.longest()
    }

    /// The hold so far of the key that has been down longest, if any is down.
    pub fn longest_open(&self) -> Option<Hold> {
        let Parts { rules, keys, timeline, .. } = &self.0;
        let mut longest = None;
        for (key, slot) in keys.active() {
            if let Some(hold) = slot.hold_until(key, timeline.now())
                && rules.beats(&hold, longest)
            {
                longest = Some(hold);
            }
        }
        longest
    }

    /// The statistics of one key.
    ///
    /// # Errors
    /// [`Error::Key`] if it has no slot.
    pub fn stats(&self, key: u32) -> Result<KeyStats, Error> {
        Ok(self.0.keys.slot(key).ok_or(Error::Key)?.stats(self.0.timeline.now()))
    }

    /// The ticks from the previous reading until a [`tick`](Self::tick) is needed. If none is,
    /// the device may sleep for any time, and loses no press.
    pub fn next_due(&self) -> Option<u64> {
        let Parts { rules, keys, timeline, .. } = &self.0;
        if keys.is_idle() {
            return None;
        }
        let mut next = timeline.period().map_or(u64::MAX, |period| period / 2);
        if let Some(max_step) = rules.max_step() {
            next = next.min(max_step / 2);
        }
        if !keys.is_settled() {
            for (_, slot) in keys.active().filter(|(_, slot)| slot.in_burst()) {
                next = next.min(slot.due_in(timeline.now(), rules));
            }
        }
        (next != u64::MAX).then_some(next)
    }

    /// Whether a callback is running, so that calls which change the meter are refused.
    pub fn is_busy(&self) -> bool {
        self.0.check_not_busy().is_err()
    }
}
