//! A Rust value that lives in an opaque C struct.

use core::mem::MaybeUninit;
use core::ptr::NonNull;

use crate::pointer::required;
use crate::status::{Refusal, Result, dwell_status, status};

/// A C struct that is only storage for a `Value`.
pub(crate) trait Opaque: Sized {
    type Value;
}

#[repr(C)]
struct Storage<T> {
    /// This becomes `READY` once `value` is written, so that zeroed memory can be detected.
    mark: u16,
    value: MaybeUninit<T>,
}

const READY: u16 = u16::from_be_bytes(*b"DW");

fn storage<C: Opaque>(object: NonNull<C>) -> NonNull<Storage<C::Value>> {
    const {
        assert!(size_of::<Storage<C::Value>>() <= size_of::<C>());
        assert!(align_of::<Storage<C::Value>>() <= align_of::<C>());
    }
    object.cast()
}

/// # Safety
/// `object` can be written.
pub(crate) unsafe fn init<C: Opaque>(object: NonNull<C>, value: C::Value) {
    // SAFETY: the storage fits in `C`, and the caller vouches for that.
    unsafe { storage(object).write(Storage { mark: READY, value: MaybeUninit::new(value) }) }
}

/// Checks the pointer, and then the mark. Check other pointers first, since POINTER is the error
/// that callers must get before UNINITIALIZED.
///
/// # Safety
/// `object` is zeroed or has been through `init`, and nobody holds it as `&mut` for `'a`.
#[inline(always)]
pub(crate) unsafe fn get<'a, C: Opaque>(object: *const C) -> Result<&'a C::Value> {
    // SAFETY: the caller vouches for the memory, and the mark for the value.
    unsafe { Ok((*ready(object)?).value.assume_init_ref()) }
}

/// # Safety
/// As for [`get`], and nobody else uses `object` for `'a`.
#[inline(always)]
pub(crate) unsafe fn get_mut<'a, C: Opaque>(object: *mut C) -> Result<&'a mut C::Value> {
    // SAFETY: the caller vouches for the memory, and the mark for the value.
    unsafe { Ok((*ready(object)?).value.assume_init_mut()) }
}

/// Checks only the mark, for a pointer that has been checked.
///
/// # Safety
/// As for [`get_mut`].
#[inline(always)]
pub(crate) unsafe fn get_again<'a, C: Opaque>(object: NonNull<C>) -> Result<&'a mut C::Value> {
    // SAFETY: the caller vouches for the memory, and the mark for the value.
    unsafe { Ok((*marked(object)?).value.assume_init_mut()) }
}

/// The body of a call that only reads an object: it writes what `ask` finds there.
///
/// # Safety
/// As for [`get`], and `out` can be written if it is aligned and not null.
#[inline(always)]
pub(crate) unsafe fn answer<C: Opaque, T>(
    object: *const C,
    out: *mut T,
    ask: impl FnOnce(&C::Value) -> Result<T>,
) -> dwell_status {
    // SAFETY: the caller vouches for both pointers, once they are checked.
    status(|| unsafe {
        let out = required(out)?;
        out.write(ask(get(object)?)?);
        Ok(())
    })
}

/// # Safety
/// `object` can be read, if it is aligned and not null.
#[inline(always)]
unsafe fn ready<C: Opaque>(object: *const C) -> Result<*mut Storage<C::Value>> {
    // SAFETY: the pointer is checked, and the caller vouches for the rest.
    unsafe { marked(required(object)?) }
}

/// # Safety
/// `object` can be read.
#[inline(always)]
unsafe fn marked<C: Opaque>(object: NonNull<C>) -> Result<*mut Storage<C::Value>> {
    let storage = storage(object).as_ptr();
    // SAFETY: the storage fits in `C`, and the caller vouches for that.
    if unsafe { (*storage).mark } == READY { Ok(storage) } else { Err(Refusal::Uninitialized) }
}
