//! What the gestures remember of a key or a chord. A keypad's key only lends it room.

/// One press of a key or a chord, as far as it has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Stroke {
    pub stage: Stage,
    pub press: Press,
    /// The taps just before this hold, once a later press has ended their run.
    pub kept_taps: u8,
}

impl Stroke {
    pub const NONE: Self = Self { stage: Stage::Out, press: Press::None, kept_taps: 0 };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Stage {
    /// The key is up, or was down before the table was set.
    Out,
    /// It was down at start-up, so it gives only its press and release.
    LeftOver,
    /// It may yet be a tap or a long press.
    Open,
    /// It has given its long press.
    Long,
    /// A chord has taken it.
    Taken,
}

/// What has become of its row for a press.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Press {
    None,
    Waiting,
    /// It is owed a release. If the key is up, that release found no room.
    Given,
}
