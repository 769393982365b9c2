//! What a `dwell_meter` holds: `core`'s meter, and C's callbacks.

use core::cell::Cell;

use dwell_core::{Burst, Hold, Listening, Meter, Slot};

use super::types::{dwell_burst, dwell_hold, dwell_meter};
use crate::array::Array;
use crate::c::c_void;
use crate::object::{self, Opaque};
use crate::status::{Refusal, Result};

type Slots = Array<Slot>;
pub(crate) type CoreMeter = Meter<Slots>;

/// After init it is only ever borrowed shared, so a callback may read it through a pointer of its own.
pub(crate) struct MeterAndCallbacks {
    pub meter: CoreMeter,
    on_hold: Callback<dwell_hold>,
    pub on_burst: Cell<Callback<dwell_burst>>,
}

impl Opaque for dwell_meter {
    type Value = MeterAndCallbacks;
}

impl MeterAndCallbacks {
    pub fn new(meter: CoreMeter, on_hold: Callback<dwell_hold>) -> Self {
        let nobody = Callback { function: None, user: core::ptr::null_mut() };
        Self { meter, on_hold, on_burst: Cell::new(nobody) }
    }

    pub fn listen(&self) -> Listening<'_, Slots, impl FnMut(&Hold), impl FnMut(&Burst)> {
        self.meter.listen(|hold| self.on_hold.call(hold), |burst| self.on_burst.get().call(burst))
    }
}

/// The meter, for a call that changes it. BUSY is checked here because it ranks above the LENGTH
/// of a buffer.
///
/// # Safety
/// As for `object::get`.
pub(crate) unsafe fn to_change<'a>(m: *mut dwell_meter) -> Result<&'a MeterAndCallbacks> {
    // SAFETY: the caller vouches for `m`.
    let this: &MeterAndCallbacks = unsafe { object::get(m)? };
    if this.meter.is_busy() { Err(Refusal::Busy) } else { Ok(this) }
}

type Function<T> = Option<unsafe extern "C" fn(*mut c_void, *const T)>;

pub(crate) struct Callback<T> {
    function: Function<T>,
    user: *mut c_void,
}

// A derive would ask the same of `T`.
impl<T> Copy for Callback<T> {}
impl<T> Clone for Callback<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Callback<T> {
    /// # Safety
    /// `function` takes this `user`, and returns normally.
    pub unsafe fn new(function: Function<T>, user: *mut c_void) -> Self {
        Self { function, user }
    }

    fn call(self, event: impl Into<T>) {
        if let Some(function) = self.function {
            // SAFETY: the caller of `new` vouched for it.
            unsafe { function(self.user, &event.into()) }
        }
    }
}
