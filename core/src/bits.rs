//! Sets of flags that take one byte, where a `bool` for each would double the size of a key.

/// Declares a set, and a constant for each of its flags.
macro_rules! bits {
    ($(#[$about:meta])* $vis:vis struct $name:ident { $($(#[$doc:meta])* $flag:ident = $bit:expr,)* }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        $vis struct $name(u8);

        #[allow(dead_code, reason = "no set needs every operation")]
        impl $name {
            pub const NONE: Self = Self(0);
            $($(#[$doc])* pub const $flag: Self = Self(1 << $bit);)*

            /// Whether it has any of these.
            pub fn has(self, flags: Self) -> bool {
                self.0 & flags.0 != 0
            }

            pub fn only(self, flags: Self) -> Self {
                Self(self.0 & flags.0)
            }

            pub fn set(&mut self, flags: Self) {
                self.0 |= flags.0;
            }

            pub fn clear(&mut self, flags: Self) {
                self.0 &= !flags.0;
            }

            pub fn flip(&mut self, flags: Self) {
                self.0 ^= flags.0;
            }

            /// Clears all the others.
            pub fn keep(&mut self, flags: Self) {
                self.0 &= flags.0;
            }
        }

        impl core::ops::BitOr for $name {
            type Output = Self;

            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }
    };
}

pub(crate) use bits;
