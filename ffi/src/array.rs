//! The caller's array of opaque C structs, as the storage of a meter's or a keypad's keys.

use core::ptr::NonNull;

pub(crate) struct Array<T>(NonNull<[T]>);

impl<T> Array<T> {
    /// Writes a new `T` over each `C`.
    ///
    /// # Safety
    /// The array can be written, and nobody else uses it for as long as the result is used.
    #[inline(always)]
    pub unsafe fn new<C>(array: NonNull<[C]>, new: impl Fn() -> T) -> Self {
        const { assert!(size_of::<T>() == size_of::<C>() && align_of::<T>() <= align_of::<C>()) };
        let first = array.cast::<T>();
        for at in 0..array.len() {
            // SAFETY: the two types have one size, and the caller vouches for the array.
            unsafe { first.add(at).write(new()) };
        }
        Self(NonNull::slice_from_raw_parts(first, array.len()))
    }
}

impl<T> AsRef<[T]> for Array<T> {
    fn as_ref(&self) -> &[T] {
        // SAFETY: `new` wrote the items, and its caller vouched that they are ours.
        unsafe { self.0.as_ref() }
    }
}

impl<T> AsMut<[T]> for Array<T> {
    fn as_mut(&mut self) -> &mut [T] {
        // SAFETY: as for `as_ref`.
        unsafe { self.0.as_mut() }
    }
}
