//! The caller's array of opaque C structs, as the storage of a meter's or a keypad's keys.

use core::ptr::NonNull;

#[repr(Rust, packed(4))] // A 64-bit CPU's padding would make the C structs larger on every CPU.
pub(crate) struct Array<T> {
    first: NonNull<T>,
    len: u32,
}

impl<T> Array<T> {
    /// Writes a new `T` for each `C`.
    ///
    /// # Safety
    /// The array can be written, and nobody else uses it for as long as the result is used. Its
    /// length fits a `u32`, as the checks of both configs ensure.
    #[inline(always)]
    pub unsafe fn new<C>(array: NonNull<[C]>, new: impl Fn() -> T) -> Self {
        const { assert!(size_of::<T>() <= size_of::<C>() && align_of::<T>() <= align_of::<C>()) };
        let first = array.cast::<T>();
        // SAFETY: a `T` fits in a `C`, and the caller vouches for the array.
        (0..array.len()).for_each(|at| unsafe { first.add(at).write(new()) });
        Self { first, len: array.len() as u32 }
    }

    fn items(&self) -> NonNull<[T]> {
        NonNull::slice_from_raw_parts(self.first, self.len as usize)
    }
}

impl<T> AsRef<[T]> for Array<T> {
    fn as_ref(&self) -> &[T] {
        // SAFETY: `new` wrote the items, and its caller vouched that they are ours.
        unsafe { self.items().as_ref() }
    }
}

impl<T> AsMut<[T]> for Array<T> {
    fn as_mut(&mut self) -> &mut [T] {
        // SAFETY: as for `as_ref`.
        unsafe { self.items().as_mut() }
    }
}
