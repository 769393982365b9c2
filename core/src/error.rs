//! Why a call is refused.

use core::fmt;

/// Why a call was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
// It takes a whole word, because small cores need many byte moves to unpack a shared one.
#[repr(u32)]
pub enum Error {
    /// The log has no event.
    Empty,
    /// A slice has the wrong length.
    Length,
    /// Time went backwards.
    Order,
    /// A reading that this clock cannot give, or an unknown state.
    Range,
    /// A clock or a setting is invalid.
    Config,
    /// The keypad or meter has no such key.
    Key,
    /// A call that changes a meter was made from inside its callback.
    Busy,
}

/// Why a log was refused, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LogError {
    /// What was wrong.
    pub cause: Error,
    /// The index of the first entry refused, or 0 if the log was refused as a whole.
    pub position: usize,
}

impl Error {
    pub(crate) fn at(self, position: usize) -> LogError {
        LogError { cause: self, position }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Empty => "nothing to report",
            Self::Length => "wrong length",
            Self::Order => "time went backwards",
            Self::Range => "reading or state out of range",
            Self::Config => "invalid config",
            Self::Key => "no slot for this key",
            Self::Busy => "called from inside a callback",
        })
    }
}

impl fmt::Display for LogError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} at position {}", self.cause, self.position)
    }
}

impl core::error::Error for Error {}
impl core::error::Error for LogError {}
