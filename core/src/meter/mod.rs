//! True hold times from real switches, and statistics on them.
//!
//! This file has the calls, and the one place that calls a callback. `inner` checks each reading
//! against the `timeline`, the loop's `scans` and the `rules`. `active` knows which keys a call must
//! visit. In a `key`, edges go into a `line`, its bursts into a `hold`, and its holds into `stats`.

mod active;
mod hold;
mod inner;
mod key;
mod line;
mod pace;
mod rules;
mod scans;
mod stats;
mod timeline;
mod types;

pub use active::Slot;
pub use types::{Burst, BurstKind, Edge, Flags, Hold, KeyStats, MeterConfig, State};

use core::cell::{RefCell, RefMut};

use crate::packed::Packed;
use crate::{Error, LogError};
use active::Wanted;
use hold::Doubt;
use inner::{Inner, Work};
use key::Key;

/// Measures how long each key is held, though keys overlap, bounce and lose events.
///
/// `S` holds a slot for each key: an array, a `Vec` or a mutable slice, say. You report edges
/// and levels through [`listen`](Self::listen). Each hold says how well it was seen, and one that a
/// lost edge, a stall or a bad reading spoils counts only as unmeasured.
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
/// let mut input = meter.listen(|hold| holds.push(hold.duration), |_burst| {});
/// for (state, now) in [(Down, 100), (Up, 101), (Down, 102), (Up, 300)] {
///     input.edge(2, state, now)?;
/// }
/// input.tick(305)?;
/// assert_eq!(holds, [200]);
/// assert_eq!(meter.stats(2)?.bounces, 2);
/// # Ok::<(), dwell_core::Error>(())
/// ```
///
/// # In a `static`, shared with an interrupt
/// A meter is `Send`, so a mutex can hold it, and not `Sync`, so it needs one.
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
///         Some(meter) => meter.listen(|_| {}, |_| {}).scan(&[pins], now),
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
/// # Errors
/// A refused call changes nothing. Each call that changes the meter gives [`Error::Busy`] from
/// inside a callback. Each that takes `now` gives [`Error::Range`] for a reading that the clock
/// cannot give.
#[derive(Debug)]
// The cell lets a callback read the meter in the middle of a call, from Rust or from C. It is
// borrowed shared while a callback runs, which is what makes the meter busy.
pub struct Meter<S>(RefCell<Inner<S>>);

impl<S: AsRef<[Slot]> + AsMut<[Slot]>> Meter<S> {
    /// Starts a meter at `now`, with every key open and up.
    ///
    /// # Errors
    /// Those of [`MeterConfig::check`].
    #[inline(always)] // The meter is then built in its place, and not on a small stack.
    pub fn new(config: MeterConfig, slots: S, now: u64) -> Result<Self, Error> {
        Ok(Self(RefCell::new(Inner::new(&config, slots, now)?)))
    }

    fn write(&self) -> Result<RefMut<'_, Inner<S>>, Error> {
        self.0.try_borrow_mut().or(Err(Error::Busy))
    }

    /// This cannot fail, since no borrow for writing outlasts a step of a call.
    fn read<T>(&self, ask: impl FnOnce(&Inner<S>) -> Option<T>) -> Option<T> {
        ask(&*self.0.try_borrow().ok()?)
    }

    /// Sets the noise filter and the stall limit, in ticks. Both start as 0.
    ///
    /// An edge that is undone less than `min_pulse` later is a spike. A spike that began its burst
    /// ends that burst as a glitch, and other spikes only count as bounces.
    ///
    /// With a `max_step`, you promise a reading that often while any key is down or in a burst. A
    /// larger step, forward or back, is a gap. It adds no time and ends every burst, and each hold
    /// that it touches counts as unmeasured. With 0, scans are judged by the loop's own pace.
    ///
    /// # Errors
    /// [`Error::Config`] for a `min_pulse` above either window, or a `max_step` of 1 or of a whole
    /// period of the clock or more.
    pub fn set_limits(&self, min_pulse: u32, max_step: u32) -> Result<(), Error> {
        let inner = &mut *self.write()?;
        inner.rules.set_limits(min_pulse, max_step, inner.timeline.clock)
    }

    /// With `false`, says that the source repeats its levels. Otherwise a second [`State::Down`] or
    /// [`State::Up`] for a settled key may follow a lost edge, so that hold goes unmeasured.
    pub fn set_strict(&self, strict: bool) -> Result<(), Error> {
        self.write().map(|mut inner| inner.rules.strict = strict)
    }

    /// The calls that report edges and time. `on_hold` gets each measured hold, and `on_burst` each
    /// press, release and glitch, just before any hold that it ends. Both may read the meter.
    pub fn listen<H: FnMut(&Hold), B: FnMut(&Burst)>(
        &self,
        on_hold: H,
        on_burst: B,
    ) -> Listening<'_, S, H, B> {
        Listening { meter: self, on_hold, on_burst }
    }

    /// Forgets the statistics and the longest hold, and nothing else.
    pub fn clear(&self) -> Result<(), Error> {
        let mut inner = self.write()?;
        inner.longest = None;
        inner.keys.for_each(Key::clear_stats);
        Ok(())
    }

    /// The longest measured hold. Among equals the tie rule decides, then the first to end.
    pub fn longest(&self) -> Option<Hold> {
        self.read(|inner| inner.longest.map(Packed::get))
    }

    /// The hold so far of the key that has been down longest, if any is down.
    pub fn longest_open(&self) -> Option<Hold> {
        self.read(Inner::longest_open)
    }

    /// The statistics of one key.
    ///
    /// # Errors
    /// [`Error::Key`] if it has no slot.
    pub fn stats(&self, key: u32) -> Result<KeyStats, Error> {
        self.read(|inner| Some(inner.keys.get(key)?.stats(inner.timeline.now()))).ok_or(Error::Key)
    }

    /// The ticks from the previous reading until a [`tick`](Listening::tick) is needed. If none
    /// is, the device may sleep for any time, and loses no press.
    pub fn next_due(&self) -> Option<u64> {
        self.read(Inner::next_due)
    }

    /// Whether a callback is running, so that calls which change the meter are refused.
    pub fn is_busy(&self) -> bool {
        self.write().is_err()
    }
}

/// A meter with its callbacks, from [`Meter::listen`].
pub struct Listening<'a, S, H, B> {
    meter: &'a Meter<S>,
    on_hold: H,
    on_burst: B,
}

impl<S: AsRef<[Slot]> + AsMut<[Slot]>, H: FnMut(&Hold), B: FnMut(&Burst)> Listening<'_, S, H, B> {
    /// Reports the state of one key, in constant time. Edges need to be in order per key only.
    ///
    /// # Errors
    /// [`Error::Key`] if it has no slot, [`Error::Range`] for an unknown state, and
    /// [`Error::Order`] for a change that is dated before the key's previous one. On a wrapping
    /// clock or with a `max_step`, a closing edge of that kind is a new press instead.
    pub fn edge(&mut self, key: u32, state: impl TryInto<State>, now: u64) -> Result<(), Error> {
        let mut inner = self.meter.write()?;
        let Ok(state) = state.try_into() else {
            return Err(if inner.keys.get(key).is_some() { Error::Range } else { Error::Key });
        };
        let turn = inner.admit_edge(key, state, now)?;
        drop(inner);
        if turn.is_gap {
            self.visit(&[], Work::Gap);
        } else if turn.ends_own_burst {
            self.end_burst(key);
        }
        if turn.changes {
            let is_seen = !turn.is_gap && state != State::StillDown;
            self.change(key, if is_seen { Doubt::None } else { Doubt::Partial }, false);
        } else if turn.is_misdated {
            self.release(key);
            self.change(key, Doubt::Suspect, false);
        } else {
            let inner = &mut *self.meter.write()?;
            inner.keys.get_mut(key).ok_or(Error::Key)?.repeat(state, &inner.rules);
        }
        Ok(())
    }

    /// Does an [`edge`](Self::edge) for each entry.
    ///
    /// # Errors
    /// It stops at the first entry that `edge` refuses, and keeps those before.
    pub fn feed(
        &mut self,
        edges: impl IntoIterator<Item = Edge<impl TryInto<State>>>,
    ) -> Result<(), LogError> {
        self.meter.write().map_err(|cause| cause.at(0))?;
        for (position, Edge { time, key, state }) in edges.into_iter().enumerate() {
            self.edge(key, state, time).map_err(|cause| cause.at(position))?;
        }
        Ok(())
    }

    /// Reports the level of every key: key `k` is closed if bit `k % 32` of `down_bits[k / 32]` is
    /// set. A key that the first scan finds closed was pressed at an unknown time, so that hold is
    /// not measured. Nor is one that a stall touches, unless the stall is at most an eighth of it. A
    /// reading that is a little behind counts as the previous one.
    ///
    /// # Errors
    /// [`Error::Length`] unless there is one word for each 32 keys, rounded up.
    pub fn scan(&mut self, down_bits: &[u32], now: u64) -> Result<(), Error> {
        let work = self.meter.write()?.admit_scan(down_bits, now)?;
        work.inspect(|&work| self.visit(down_bits, work));
        Ok(())
    }

    /// Says that no line has changed, so a sleep that ends with it is no stall. It ends every burst
    /// that is due, in key order, and ignores a step back. If it overtakes queued edges, it can split one.
    pub fn tick(&mut self, now: u64) -> Result<(), Error> {
        let work = self.meter.write()?.admit_tick(now)?;
        work.inspect(|&work| self.visit(&[], work));
        Ok(())
    }

    /// Ends every burst, due or not, in key order: for the end of a log.
    pub fn flush(&mut self) -> Result<(), Error> {
        self.meter.write()?;
        self.visit(&[], Work::Gap);
        Ok(())
    }

    /// Starts afresh after lost events or a stopped clock. Each hold in progress counts as
    /// unmeasured, even if its release is in a burst, and each key that is still down gets a release
    /// of length 0. Statistics are kept. A step back adds no time.
    pub fn resync(&mut self, now: u64) -> Result<(), Error> {
        let work = self.meter.write()?.admit_resync(now)?;
        self.visit(&[], work);
        while let Some(key) = self.meter.read(|inner| Some(inner.keys.next(Wanted::Active, 0)?.0)) {
            self.release(key);
        }
        Ok(())
    }

    /// Releases a key whose hold ended at an unknown time.
    fn release(&mut self, key: u32) {
        self.change(key, Doubt::Partial, false);
        self.end_burst(key);
    }

    /// Ends each burst that is over, and gives each key any change of its level.
    fn visit(&mut self, levels: &[u32], work: Work) {
        let mut from = 0;
        while let Some((key, changes, is_due)) = self.meter.read(|inner| {
            let (number, key) = inner.keys.next(Wanted::Unsettled(levels), from)?;
            let level = levels.get(number as usize / 32).map(|word| word >> (number % 32) & 1 == 1);
            let changes = level == Some(!key.line.is_closed());
            Some((number, changes, key.line.is_due(inner.timeline.now(), changes, &inner.rules)))
        }) {
            from = key + 1;
            if is_due || work == Work::Gap {
                self.end_burst(key);
            }
            if changes {
                self.change(
                    key,
                    if work == Work::Usual { Doubt::None } else { Doubt::Partial },
                    true,
                );
            }
        }
    }

    /// Changes a key's level at the present time.
    fn change(&mut self, key: u32, doubt: Doubt, by_scan: bool) {
        if self.meter.write().is_ok_and(|mut inner| inner.change(key, doubt, by_scan)) {
            self.end_burst(key);
        }
    }

    fn end_burst(&mut self, key: u32) {
        if let Ok(Some((burst, hold))) = self.meter.write().map(|mut inner| inner.end_burst(key)) {
            let _busy = self.meter.0.try_borrow();
            (self.on_burst)(&burst);
            hold.iter().for_each(&mut self.on_hold);
        }
    }
}
