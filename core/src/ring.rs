//! The order of a queue whose places lie elsewhere.

/// Which places of a queue are in use. Each call that needs it is told how many there are.
#[derive(Clone, Debug)]
#[cfg_attr(test, derive(PartialEq, Eq, Hash))]
pub(crate) struct Ring {
    first: u16,
    len: u16,
}

impl Ring {
    pub const EMPTY: Self = Self { first: 0, len: 0 };

    pub fn len(&self) -> usize {
        self.len.into()
    }

    /// Takes a place for a new item, if one is free.
    pub fn push(&mut self, places: usize) -> Option<usize> {
        if self.len() == places {
            return None;
        }
        self.len += 1;
        self.last(places)
    }

    /// The place of the newest item.
    pub fn last(&self, places: usize) -> Option<usize> {
        let place = usize::from(self.first + self.len.checked_sub(1)?);
        Some(if place < places { place } else { place - places })
    }

    /// Frees the place of the oldest item.
    pub fn pop(&mut self, places: usize) -> Option<usize> {
        self.len = self.len.checked_sub(1)?;
        let place = usize::from(self.first);
        self.first = if place + 1 < places { self.first + 1 } else { 0 };
        Some(place)
    }
}
