//! Keeps an object's 64-bit fields from raising its alignment.

/// A value that is aligned to 4 bytes at most. Many heaps for 32-bit CPUs give no more than that,
/// though a `u64` asks for 8.
#[derive(Clone, Copy, Debug)]
#[repr(C, packed(4))]
pub(crate) struct Packed<T: Copy>(T);

impl<T: Copy> Packed<T> {
    pub const fn new(value: T) -> Self {
        Self(value)
    }

    pub const fn get(self) -> T {
        self.0
    }
}
