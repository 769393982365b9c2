//! Which level is closed. A switch rests at the level that two of these have: its start, its end,
//! and most of its time.

/// Each sign counts up for a rest at the high level, and down for one at the low.
#[derive(Clone, Copy, Default)]
pub struct Signs {
    start: i128,
    end: i128,
    time: i128,
}

impl Signs {
    /// If the signs are level, the start decides.
    pub fn is_closed_low(self) -> bool {
        (2 * (self.start.signum() + self.end.signum() + self.time.signum()) + self.start.signum())
            > 0
    }

    pub fn agree(self) -> bool {
        let signs = [self.start, self.end, self.time];
        signs.iter().all(|&it| it >= 0) || signs.iter().all(|&it| it <= 0)
    }
}

impl std::iter::Sum for Signs {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::default(), |a, b| Self {
            start: a.start + b.start,
            end: a.end + b.end,
            time: a.time + b.time,
        })
    }
}

/// The signs of one line so far.
#[derive(Default)]
pub struct Levels {
    /// The level that it had until its first row, and that row's time.
    first: Option<(i64, i64)>,
    level: i64,
    since: i64,
    time: i64,
    end: i64,
}

impl Levels {
    /// A log's first row is a change, where a capture's only shows how the line stands.
    #[inline]
    pub fn see(&mut self, is_high: Option<bool>, time: i64, is_log: bool) {
        let level = is_high.map_or(0, |is_high| if is_high { 1 } else { -1 });
        self.time += self.level * (time - self.since);
        self.level = level;
        self.since = time;
        if level != 0 {
            self.first.get_or_insert((if is_log { -level } else { level }, time));
            self.end = level;
        }
    }

    /// Takes the first and the last time of the file.
    pub fn signs(&self, start: i64, end: i64) -> Signs {
        let Some((first, from)) = self.first else { return Signs::default() };
        let time = first * (from - start) + self.time + self.level * (end - self.since);
        Signs { start: first.into(), end: self.end.into(), time: time.into() }
    }
}
