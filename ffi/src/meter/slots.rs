//! The caller's array of `dwell_key_slot`, as a meter's storage.

use core::ptr::NonNull;

use dwell_core::Slot;

use super::types::dwell_key_slot;

const _: () = assert!(
    size_of::<Slot>() == size_of::<dwell_key_slot>()
        && align_of::<Slot>() <= align_of::<dwell_key_slot>()
);

pub(crate) struct Slots(NonNull<[Slot]>);

impl Slots {
    /// # Safety
    /// The array can be written, and nobody else uses it for as long as the result is used.
    pub unsafe fn new(array: NonNull<[dwell_key_slot]>) -> Self {
        let first = array.cast::<Slot>();
        for key in 0..array.len() {
            // SAFETY: the two types have one size, and the caller vouches for the array.
            unsafe { first.add(key).write(const { Slot::new() }) };
        }
        Self(NonNull::slice_from_raw_parts(first, array.len()))
    }
}

impl AsRef<[Slot]> for Slots {
    fn as_ref(&self) -> &[Slot] {
        // SAFETY: `new` wrote the slots, and its caller vouched that they are ours.
        unsafe { self.0.as_ref() }
    }
}
