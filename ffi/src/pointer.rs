//! What can be checked of a pointer from C.
//!
//! An output stays a pointer and is written through, never borrowed: it may be uninitialised.

use core::ptr::NonNull;

use dwell_core::LogError;

use crate::status::{Refusal, Result};

#[inline(always)]
pub(crate) fn required<T>(pointer: *const T) -> Result<NonNull<T>> {
    optional(pointer)?.ok_or(Refusal::Pointer)
}

#[inline(always)]
pub(crate) fn optional<T>(pointer: *const T) -> Result<Option<NonNull<T>>> {
    if pointer.is_aligned() { Ok(NonNull::new(pointer.cast_mut())) } else { Err(Refusal::Pointer) }
}

/// An array whose pointer is checked. Its length is checked later, since other errors rank
/// between the two.
pub(crate) struct Buffer<T> {
    start: Option<NonNull<T>>,
    len: usize,
}

impl<T> Buffer<T> {
    #[inline(always)]
    pub fn new(pointer: *const T, len: usize) -> Result<Self> {
        let start = optional(pointer)?;
        if start.is_none() && len > 0 { Err(Refusal::Pointer) } else { Ok(Self { start, len }) }
    }

    /// Refuses an array that is larger than any object, or runs off the end of memory.
    #[inline(always)]
    pub fn checked(&self) -> Result<NonNull<[T]>> {
        let start = self.start.unwrap_or(NonNull::dangling());
        if self.len > isize::MAX as usize / size_of::<T>()
            || self.len * size_of::<T>() > usize::MAX - start.addr().get()
        {
            return Err(Refusal::Length);
        }
        Ok(NonNull::slice_from_raw_parts(start, self.len))
    }

    /// The array, if it has this length, which is a small one.
    ///
    /// # Safety
    /// As for [`slice`](Self::slice).
    #[inline(always)]
    pub unsafe fn of_length<'a>(&self, len: usize) -> Result<&'a [T]> {
        let start = self.start.filter(|_| self.len == len).ok_or(Refusal::Length)?;
        // SAFETY: the alignment is checked, and the caller vouches for the rest.
        Ok(unsafe { core::slice::from_raw_parts(start.as_ptr(), len) })
    }

    /// # Safety
    /// If its length passes the check, the array is initialised and does not change for `'a`.
    #[inline(always)]
    pub unsafe fn slice<'a>(&self) -> Result<&'a [T]> {
        // SAFETY: alignment and size are checked, and the caller vouches for the rest.
        Ok(unsafe { self.checked()?.as_ref() })
    }
}

/// Writes how far a feed of `len` entries got, if the caller asked.
///
/// # Safety
/// `taken` can be written.
pub(crate) unsafe fn report_taken(
    fed: core::result::Result<(), LogError>,
    len: usize,
    taken: Option<NonNull<usize>>,
) -> Result {
    if let Some(taken) = taken {
        // SAFETY: the caller vouches for `taken`.
        unsafe { taken.write(fed.map_or_else(|error| error.position, |()| len)) };
    }
    fed.map_err(|error| error.cause.into())
}
